"""The folder that a site is built into. Nothing in it is lost unless a build put it there."""

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from insuto.core import BadInput

MARKER = "insuto-site.json"


def mark_as_site(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / MARKER).write_text(json.dumps({"generator": "insuto", "version": 1}), "utf-8")


def require_replaceable(folder: Path) -> None:
    """Refuse anything but a built site, an empty folder or a free name."""
    if not folder.exists():
        return
    if not folder.is_dir():
        raise BadInput(f"{folder}: this is a file; name a folder to build the site in")
    if _contents(folder) and not (folder / MARKER).is_file():
        raise BadInput(
            f"{folder}: this folder is not a built site, and building would empty it; "
            "name another folder, or empty this one yourself"
        )


@contextmanager
def replacing(folder: Path) -> Iterator[Path]:
    """Gives an empty folder to build in, whose contents replace the old site if all goes well."""
    require_replaceable(folder)
    is_new = not folder.exists()
    folder.mkdir(parents=True, exist_ok=True)
    try:
        # Inside the folder, so that the swap is a few renames on one file system.
        with TemporaryDirectory(prefix=".building-", dir=folder) as name:
            new, old = Path(name, "new"), Path(name, "old")
            new.mkdir()
            yield new
            _move_contents(folder, old)
            _move_contents(new, folder)
    finally:
        if is_new:
            with suppress(OSError):
                folder.rmdir()  # Only an empty folder goes, as after a failure.


def _contents(folder: Path) -> list[Path]:
    """Hidden entries, such as `.git`, are no part of a site: MkDocs leaves them alone too."""
    return [entry for entry in folder.iterdir() if not entry.name.startswith(".")]


def _move_contents(source: Path, target: Path) -> None:
    target.mkdir(exist_ok=True)
    for entry in _contents(source):
        shutil.move(entry, target)
