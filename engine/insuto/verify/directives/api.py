"""What `@api` shows: a module's public names, as its source describes them."""

import ast
import inspect
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from itertools import zip_longest
from types import ModuleType


@dataclass(frozen=True)
class Entry:
    name: str
    signature: str
    """What follows the name in the source."""
    doc: str
    members: tuple["Entry", ...] = ()


def public_names(module: str) -> list[Entry]:
    """Those in its `__all__`."""
    imported = import_module(module)
    return [_find(imported, name) for name in sorted(imported.__all__, key=str.casefold)]


def _find(module: ModuleType, name: str) -> Entry:
    """Follow the imports to the definition. Only the source has the docstring of a constant."""
    body = _parsed(inspect.getsource(module))
    if entry := next((each for each in _entries(body) if each.name == name), None):
        return entry
    for node in (each for each in body if isinstance(each, ast.ImportFrom)):
        for alias in (each for each in node.names if (each.asname or each.name) == name):
            source = import_module("." * node.level + (node.module or ""), module.__package__)
            return _find(source, alias.name)
    raise LookupError(f"{module.__name__} does not define `{name}`")


@cache
def _parsed(source: str) -> list[ast.stmt]:
    return ast.parse(source).body


def _entries(body: list[ast.stmt]) -> Iterator[Entry]:
    for node, after in zip_longest(body, body[1:]):
        match node:
            case ast.ClassDef(name=name, bases=bases):
                signature = f"({', '.join(map(ast.unparse, bases))})" if bases else ""
                members = (each for each in _entries(node.body) if _is_public(each.name))
                yield Entry(name, signature, ast.get_docstring(node) or "", tuple(members))
            case ast.FunctionDef(name=name):
                yield Entry(name, _signature(node), ast.get_docstring(node) or "")
            case ast.AnnAssign(target=ast.Name(name)) | ast.Assign(targets=[ast.Name(name)]):
                yield Entry(name, ast.unparse(node).removeprefix(name), _string(after))


def _signature(function: ast.FunctionDef) -> str:
    result = ast.unparse(function.returns) if function.returns else ""
    if any(ast.unparse(each).endswith("property") for each in function.decorator_list):
        return result and f": {result}"
    return f"({ast.unparse(function.args)})" + (result and f" -> {result}")


def _string(node: ast.stmt | None) -> str:
    match node:
        case ast.Expr(ast.Constant(str(text))):
            return inspect.cleandoc(text)
    return ""


def _is_public(name: str) -> bool:
    return name == "__init__" or not name.startswith("_")
