"""The zip that a browser runs a game from. It holds what the engine needs, and nothing else.

A package's folder may also hold an author's notes, which must not be published.
"""

import ast
import os
import re
import sys
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from functools import cache
from importlib import import_module
from importlib.util import resolve_name
from pathlib import Path
from typing import Any

from insuto.site.runtime.archive import zip_of
from insuto.site.runtime.libraries import licences

_OWN = ("insuto.core", "insuto.browser")
_WORDS = "words/*/[!.]*.toml"
_HOLE = re.compile(r"\{[^{}]*\}|%[sd]")
_FILE_NAME = re.compile(r"[^/\\\n]+\.\w+$")
_opened: set[str] = set()


@cache
def watch_reading() -> None:
    """From now on, note each file that this process opens."""

    def note(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open" and isinstance(arguments[0], str | os.PathLike):
            _opened.add(os.path.abspath(arguments[0]))  # noqa: PTH100 (Path would open files)

    sys.addaudithook(note)


def bundle(*modules: str) -> bytes:
    """Some packages and modules, zipped with the core. Equal sources give equal bytes."""
    files = dict(_decoder())
    for name in _OWN:
        folder = _folder(name)
        files |= _named(name, folder, [*folder.rglob("[!.]*.py"), *folder.glob(_WORDS)])
    for steps in (name.split(".") for name in (*_OWN, *modules)):
        for depth in range(len(steps)):
            module = import_module(name := ".".join(steps[: depth + 1]))
            if file := module.__file__:
                ending = "/__init__.py" if hasattr(module, "__path__") else ".py"
                files[name.replace(".", "/") + ending] = Path(file)
    for package in (name for name in modules if hasattr(sys.modules[name], "__path__")):
        files |= _named(package, folder := _folder(package), _needed(package, folder))
        files |= {} if package.startswith("insuto.") else licences(package, folder)
    return zip_of({name: files[name].read_bytes() for name in sorted(files)})


def _needed(package: str, folder: Path) -> Iterator[Path]:
    """Its modules that were imported or that those import, and the files that they read or name."""
    sources = {_module(package, folder, path): path for path in folder.rglob("[!.]*.py")}
    wanted, names = [name for name in sources if name in sys.modules], set[str]()
    while wanted:
        if path := sources.pop(module := wanted.pop(), None):
            yield path
            parent = module if path.stem == "__init__" else module.rpartition(".")[0]
            wanted.append(module.rpartition(".")[0])
            for node in ast.walk(ast.parse(path.read_bytes())):
                if isinstance(node, ast.Import | ast.ImportFrom):
                    wanted += _imported(node, parent)
                elif isinstance(node, ast.Constant | ast.JoinedStr):
                    names.update(_FILE_NAME.findall(_HOLE.sub("*", _string(node))))
    yield from folder.glob(_WORDS)
    opened = {os.path.realpath(each) for each in _opened if not each.endswith(".pyc")}
    for path in folder.rglob("*"):
        is_named = not path.name.startswith(".") and any(fnmatchcase(path.name, n) for n in names)
        is_data = path.suffix not in (".py", ".pyc") and path.is_file()
        if is_data and (is_named or str(path.resolve()) in opened):
            yield path


def _imported(node: ast.AST, package: str) -> list[str]:
    match node:
        case ast.Import(names=names):
            return [each.name for each in names]
        case ast.ImportFrom(module=module, names=names, level=level) if (
            level <= package.count(".") + 1
        ):
            source = resolve_name("." * level + (module or ""), package)
            return [source, *(f"{source}.{each.name}" for each in names)]
    return []


def _string(node: ast.AST) -> str:
    """A string in the code, with `*` for what is filled in as it runs."""
    match node:
        case ast.Constant(value=str(text)) if len(text) < 256:
            return text
        case ast.JoinedStr(values=parts):
            return "".join(_string(each) or "*" for each in parts)
    return ""


def _folder(package: str) -> Path:
    return Path(next(iter(import_module(package).__path__)))


def _module(package: str, folder: Path, path: Path) -> str:
    steps = path.relative_to(folder).with_suffix("").parts
    return ".".join((package, *steps)).removesuffix(".__init__")


def _named(package: str, folder: Path, paths: Iterable[Path]) -> dict[str, Path]:
    return {
        "/".join((*package.split("."), *path.relative_to(folder).parts)): path for path in paths
    }


def _decoder() -> Iterator[tuple[str, Path]]:
    """charset-normalizer, which `core.text` needs: its sources and licence, and no binary."""
    package = Path(str(import_module("charset_normalizer").__file__)).parent
    yield from ((f"{package.name}/{path.name}", path) for path in package.glob("*.py"))
    yield from licences(package.name, package)
