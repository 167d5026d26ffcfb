"""The folder that a site is built into. A build changes only the files that a build put there."""

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from tempfile import mkdtemp

from insuto.core import BadInput

RECORD = "insuto-site.json"
VERSION = 2
_SCRATCH = ".building-"

Files = set[tuple[str, str]]
"""Each one's path in the site, with its SHA-256."""


@contextmanager
def publishing(folder: Path) -> Iterator[Path]:
    """Gives an empty folder to build in, whose files replace the last build's if all goes well."""
    built = _last_build(folder)
    is_new = not folder.exists()
    folder.mkdir(parents=True, exist_ok=True)
    for left in folder.glob(f"{_SCRATCH}*"):  # by a build that was killed
        shutil.rmtree(left, ignore_errors=True)
    # Inside the folder, so that publishing is only renaming, on one file system.
    scratch = Path(mkdtemp(prefix=_SCRATCH, dir=folder))
    try:
        (scratch / "site").mkdir()
        yield (scratch / "site").resolve()
        _publish(scratch, folder, built)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
        if is_new:
            with suppress(OSError):
                folder.rmdir()  # Only an empty folder goes, as after a failure.


def _last_build(folder: Path) -> Files | None:
    """None if it kept no list, as version 1 did not."""
    if folder.is_file():
        raise BadInput(f"{folder}: this is a file; name a folder to build the site in")
    if not (folder / RECORD).is_file():
        if any(folder.glob("[!.]*")):
            raise BadInput(
                f"{folder}: this folder is not a built site; "
                "name another folder, or empty this one yourself"
            )
        return set()
    with suppress(ValueError, TypeError):
        match json.loads((folder / RECORD).read_bytes()):
            case {"version": 1}:
                return None
            case {"version": 2, "files": list(files)}:
                return {(str(path), str(digest)) for path, digest in files}
    raise BadInput(
        f"{folder / RECORD}: this list of the last build's files is damaged, or is from a newer "
        "Insuto; name another folder, or empty this one yourself"
    )


def _publish(scratch: Path, folder: Path, built: Files | None) -> None:
    source = scratch / "site"
    paths = (path.relative_to(source).as_posix() for path in source.rglob("*") if path.is_file())
    new = {path: _digest(source, path) for path in paths if path != RECORD}
    present = {path: _digest(folder, path) for path in {*new, *dict(built or ())}}
    ours = {
        path: digest
        for path, digest in present.items()
        if digest and (built is None or (path, digest) in built or new.get(path) == digest)
    }
    if taken := sorted({each for path in new for each in _in_the_way(folder, path, ours)}):
        raise BadInput(
            f"{folder / taken[0]}: the site has a file at this address, but no build wrote what is "
            f"there now; move it into the docs folder to publish it, or delete it"
            + (f" (and likewise {len(taken) - 1} more)" if taken[1:] else "")
        )
    # Both builds are on record meanwhile, so that the next can finish if this one is killed.
    _record(scratch, folder, {*ours.items(), *new.items()})
    for path in ours.keys() - new.keys():
        (folder / path).unlink()
        with suppress(OSError):
            for parent in Path(path).parents[:-1]:
                (folder / parent).rmdir()
    for path in new:
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (source / path).replace(folder / path)
    _record(scratch, folder, set(new.items()))


def _in_the_way(folder: Path, path: str, ours: dict[str, str]) -> Iterator[str]:
    """Someone else's file or link, where the site needs a file or a folder."""
    for each in (Path(path), *Path(path).parents[:-1]):
        there, name = folder / each, each.as_posix()
        is_taken = there.exists() if name == path else there.is_file()
        if there.is_symlink() or (is_taken and name not in ours):
            yield name


def _digest(folder: Path, path: str) -> str:
    """Empty for all but a plain file inside the folder."""
    file = folder.resolve() / path
    is_plain = file.is_file() and file.resolve() == file and file.is_relative_to(folder.resolve())
    return sha256(file.read_bytes()).hexdigest() if is_plain else ""


def _record(scratch: Path, folder: Path, files: Files) -> None:
    content = {"generator": "insuto", "version": VERSION, "files": sorted(files)}
    (scratch / RECORD).write_text(json.dumps(content), "utf-8")
    (scratch / RECORD).replace(folder / RECORD)
