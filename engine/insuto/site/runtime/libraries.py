"""Other people's packages that go to the browser, and whether they can."""

import ast
import sys
from collections.abc import Iterable, Iterator
from importlib.machinery import EXTENSION_SUFFIXES
from importlib.metadata import distributions
from importlib.util import find_spec
from pathlib import Path

_NOT_IN_THE_BROWSER = {"curses", "lzma", "multiprocessing", "sqlite3", "ssl", "tkinter", "turtle"}
"""The parts of the standard library that Pyodide leaves out."""


def libraries_of(sources: Iterable[str]) -> list[str] | None:
    """The packages that some code needs, and those that they need, if all are pure Python."""
    wanted = [name for source in sources for name in _imports(ast.walk(ast.parse(source)))]
    found: set[str] = set()
    while wanted:
        if (name := wanted.pop()) in _NOT_IN_THE_BROWSER:
            return None
        if name in found or name in sys.stdlib_module_names or name == "insuto":
            continue
        found.add(name)
        if (files := _files(name)) is None:
            return None
        # What a library imports only in a function, or only if it can, it can do without.
        wanted += (each for path in files for each in _imports(ast.parse(path.read_bytes()).body))
    return sorted(found)


def licences(package: str, folder: Path) -> Iterator[tuple[str, Path]]:
    """A copy of a package must carry them."""
    beside = distributions(path=[str(folder.parent)])
    holders = (each for each in beside if any(f.parts[0] == package for f in each.files or ()))
    for each in list(distributions(name=package)) or holders:
        for file in each.files or ():
            if file.name.startswith(("LICEN", "COPYING")):
                yield f"{package}/{file.name}", Path(file.locate())


def _files(package: str) -> list[Path] | None:
    """Its modules that have been imported, unless it has compiled code."""
    if (spec := find_spec(package)) is None:
        return None
    folders = map(Path, spec.submodule_search_locations or ())
    names = (spec.origin or "", *(path.name for folder in folders for path in folder.rglob("*")))
    if any(name.endswith(tuple(EXTENSION_SUFFIXES)) for name in names):
        return None
    loaded = (each for name, each in sys.modules.items() if name.partition(".")[0] == package)
    return [Path(file) for each in loaded if (file := getattr(each, "__file__", None))]


def _imports(nodes: Iterable[ast.AST]) -> Iterator[str]:
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (each.name.partition(".")[0] for each in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module.partition(".")[0]
