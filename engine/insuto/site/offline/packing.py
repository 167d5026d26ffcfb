"""The lists of files that a browser must keep, to use a game with no signal."""

import re
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from insuto.browser.service import to_json
from insuto.pages.outline import SEARCH
from insuto.pages.project import Project
from insuto.site.offline.app import FOLDER
from insuto.site.runtime import mermaid, pyodide
from insuto.site.static import ASSETS
from insuto.verify.directives import images

VERSION = 1
RUNTIME = (pyodide.FOLDER, pyodide.CDN)
NEVER_KEPT = re.compile(
    r"""(?x) (.*/)?\. | .*\.map$ | sitemap\.xml | 404\.html
    | assets/javascripts/(lunr|workers)/  # The theme's own search, which is not used.
    """
)


class File(NamedTuple):
    sha256: str
    size: int


def write_packing_lists(project: Project, folder: Path) -> None:
    """List each game's files in the finished site, and name the build after all of them."""
    paths = (path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())
    files = {path: _describe(folder / path) for path in sorted(paths) if not NEVER_KEPT.match(path)}
    if any(path.startswith(f"{ASSETS}/engine/") for path in files):
        files |= _runtime_elsewhere(folder)
    build = sha256(to_json(files).encode()).hexdigest()[:16]
    sizes = {}
    for game in project.games:
        packed = {path: file for path, file in files.items() if _is_needed(path, game, project)}
        if mermaid.SCRIPT in packed and not _has_flowchart(folder, packed):
            del packed[mermaid.SCRIPT]
        if not any(path.startswith(f"{ASSETS}/engine/") for path in packed):
            packed = {path: file for path, file in packed.items() if not path.startswith(RUNTIME)}
        sizes[game] = sum(file.size for file in packed.values())
        content = {"version": VERSION, "game": game, "build": build, "files": packed}
        _write(folder / FOLDER / "packing" / "games" / f"{game}.json", content)
    edition = {"version": VERSION, "build": build, "sizes": sizes}
    _write(folder / FOLDER / "packing" / "edition.json", edition)


def _is_needed(path: str, game: str, project: Project) -> bool:
    """All is, but other games' pages and data, and pages such as a manual's."""
    top, *inner = PurePosixPath(path).parts
    if top in project.languages and len(inner) > 1:
        return inner[0] in (game, PurePosixPath(SEARCH).stem) or not (
            inner[0] in project.games or path.endswith(".html")
        )
    owners = {part.partition(".")[0] for part in inner} & project.games.keys()
    is_data = path.endswith((".json", ".zip")) or (
        path.startswith(ASSETS) and images.FOLDER in inner
    )
    return game in owners or not (owners and is_data)


def _has_flowchart(folder: Path, paths: Iterable[str]) -> bool:
    pages = (folder / path for path in paths if path.endswith(".html"))
    return any(mermaid.is_used_by(page.read_text("utf-8", "replace")) for page in pages)


def _runtime_elsewhere(folder: Path) -> dict[str, File]:
    """Pyodide's files, if the site loads them from the CDN."""
    if (folder / pyodide.FOLDER).is_dir():
        return {}
    return {
        pyodide.CDN + name: File(digest, pyodide.SIZES.get(name, 0))
        for name, digest in pyodide.HASHES.items()
    }


def _describe(path: Path) -> File:
    content = path.read_bytes()
    return File(sha256(content).hexdigest(), len(content))


def _write(path: Path, value: object) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(to_json(value).encode())
