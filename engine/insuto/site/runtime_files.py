"""What the browser fetches when it first needs an engine: Pyodide, the game, and a manifest."""

import sys
from collections.abc import Iterator
from hashlib import sha256
from importlib import import_module
from importlib.metadata import distribution
from pathlib import Path

from insuto.browser.service import to_json
from insuto.site import runtime
from insuto.site.archive import zip_of
from insuto.site.files import ASSETS
from insuto.site.model import Site
from insuto.verify import Directive

NEEDS_ENGINE = ("example", "exercise", "calculator", "checker", "play", "replay")
RUNTIME_FOLDER = f"{ASSETS}/pyodide-{runtime.VERSION}/"


def runtime_files(site: Site) -> Iterator[tuple[str, bytes | Path]]:
    """Each file's path in the site, with its content or the file to copy."""
    games = [
        game
        for game in site.games.values()
        if any(each.name in NEEDS_ENGINE for page in game.pages for each in page.all(Directive))
    ]
    if folder := runtime.find_runtime() if games else None:
        yield from ((RUNTIME_FOLDER + name, folder / name) for name in runtime.HASHES)
        yield f"{RUNTIME_FOLDER}NOTICE.txt", runtime.NOTICE.encode()
    for game in games:
        box = site.project.games[game.id]
        zipped = bundle(game.box.ruleset.package, box.partition(":")[0])
        # A name that changes with the engine keeps a cached one from meeting newer pages.
        path = f"{ASSETS}/engine/{game.id}.{sha256(zipped).hexdigest()[:12]}.zip"
        yield path, zipped
        for language in site.interface:
            manifest = {
                "runtime": RUNTIME_FOLDER if folder else runtime.CDN,
                "sizes": runtime.SIZES,
                "bundle": path,
                "bundleSize": len(zipped),
                "box": box,
                "links": site.rules(game.id, language),
            }
            yield f"{ASSETS}/engine/{game.id}.{language}.json", to_json(manifest).encode()


def bundle(*modules: str) -> bytes:
    """A game's modules and packages, zipped with the core. Equal sources give equal bytes."""
    files = dict(_decoder()) | {
        name: path
        for module in ("insuto.core", "insuto.browser", *modules)
        for name, path in _files(module)
    }
    return zip_of({name: files[name].read_bytes() for name in sorted(files)})


def _decoder() -> Iterator[tuple[str, Path]]:
    """charset-normalizer, which `core.text` needs: its sources and licence, and no binary."""
    package = Path(str(import_module("charset_normalizer").__file__)).parent
    yield from ((f"{package.name}/{path.name}", path) for path in package.glob("*.py"))
    for file in distribution("charset-normalizer").files or ():
        if file.name == "LICENSE":
            yield f"{package.name}/LICENSE", Path(file.locate())


def _files(name: str) -> Iterator[tuple[str, Path]]:
    """A module, or a package with its data, and the `__init__.py` of each package above it."""
    module = import_module(name)
    steps = name.split(".")
    for depth in range(1, len(steps)):
        if file := sys.modules[".".join(steps[:depth])].__file__:
            yield "/".join((*steps[:depth], "__init__.py")), Path(file)
    if not hasattr(module, "__path__"):
        yield f"{'/'.join(steps)}.py", Path(str(module.__file__))
    for folder in map(Path, getattr(module, "__path__", ())):
        for path in folder.rglob("*"):
            inner = path.relative_to(folder).parts
            if path.is_file() and not any(each.startswith((".", "__pycache__")) for each in inner):
                yield "/".join((*steps, *inner)), path
