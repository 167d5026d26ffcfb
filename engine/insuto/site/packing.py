"""The lists of files that a browser must keep, to use a game with no signal."""

import re
from hashlib import sha256
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from insuto.site import runtime
from insuto.site.files import ASSETS, compact_json
from insuto.site.model import Site
from insuto.site.offline import FOLDER
from insuto.site.runtime_files import RUNTIME_FOLDER
from insuto.site.search import PAGE

VERSION = 1
NEVER_KEPT = re.compile(
    r"""(?x) (.*/)?\. | .*\.map$ | sitemap\.xml | 404\.html
    | assets/javascripts/(lunr|workers)/  # The theme's own search, which is not used.
    """
)


class File(NamedTuple):
    sha256: str
    size: int


def write_packing_lists(site: Site, folder: Path) -> None:
    """List each game's files in the finished site, and name the build after all of them."""
    paths = (path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())
    wanted = (path for path in sorted(paths) if not NEVER_KEPT.match(path))
    # A build that reuses its folder finds the last one's lists there.
    files = {
        path: _describe(folder / path)
        for path in wanted
        if not path.startswith(f"{FOLDER}/packing/")
    }
    if any(path.startswith(f"{ASSETS}/engine/") for path in files):
        files |= _runtime_elsewhere(folder)
    build = sha256(compact_json(files)).hexdigest()[:16]
    sizes = {}
    for game in site.games:
        packed = {path: file for path, file in files.items() if _is_needed(path, game, site)}
        sizes[game] = sum(file.size for file in packed.values())
        content = {"version": VERSION, "game": game, "build": build, "files": packed}
        _write(folder / FOLDER / "packing" / "games" / f"{game}.json", content)
    edition = {"version": VERSION, "build": build, "sizes": sizes}
    _write(folder / FOLDER / "packing" / "edition.json", edition)


def _is_needed(path: str, game: str, site: Site) -> bool:
    """All is, but other games' pages and data, and pages such as a manual's."""
    top, *inner = PurePosixPath(path).parts
    if top in site.interface and len(inner) > 1:
        return inner[0] in (game, PurePosixPath(PAGE).stem) or not (
            inner[0] in site.games or path.endswith(".html")
        )
    owners = {part.partition(".")[0] for part in inner} & site.games.keys()
    return game in owners or not (owners and path.endswith((".json", ".zip")))


def _runtime_elsewhere(folder: Path) -> dict[str, File]:
    """Pyodide's files, if the site loads them from the CDN."""
    if (folder / RUNTIME_FOLDER).is_dir():
        return {}
    return {
        runtime.CDN + name: File(digest, runtime.SIZES.get(name, 0))
        for name, digest in runtime.HASHES.items()
    }


def _describe(path: Path) -> File:
    content = path.read_bytes()
    return File(sha256(content).hexdigest(), len(content))


def _write(path: Path, value: object) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(compact_json(value))
