"""Finds out, from its source, whether an engine still uses a constant that a page is bound to."""

import ast
import sys
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

from insuto.core import Ruleset, round_down, round_up

_CODE = ""
"""The reader of a name that is read anywhere but in a constant's definition."""


class Constants:
    def __init__(self, ruleset: Ruleset[Any], folder: Path) -> None:
        self._ruleset = ruleset
        self._modules = [_Module(path) for path in sorted(folder.rglob("*.py"))]
        self._verdicts: dict[str, bool] = {}

    def is_read(self, name: str) -> bool:
        """Whether code uses it, or it is worked out from nothing but constants that count."""
        if name not in self._verdicts:
            self._verdicts[name] = False  # in case of a circle
            self._verdicts[name] = self._is_used(name, set()) or self._is_derived(name)
        return self._verdicts[name]

    def is_divisor(self, name: str) -> bool:
        roundings = {"round_up", "round_down", "divmod", "Fraction"}
        constants = self._ruleset.constants.items()
        roundings |= {key for key, value in constants if value is round_up or value is round_down}
        for node in (node for each in self._mentioning(name) for node in ast.walk(each.tree)):
            match node:
                case (
                    ast.BinOp(op=ast.Div() | ast.FloorDiv(), right=divisor)
                    | ast.AugAssign(op=ast.Div() | ast.FloorDiv(), value=divisor)
                ) if _name(divisor) == name:
                    return True
                case ast.Call(func=call, args=[_, divisor]) if _name(divisor) == name:
                    if _name(call) in roundings:
                        return True
        return False

    def _is_used(self, name: str, seen: set[str]) -> bool:
        seen.add(name)
        readers = (each for module in self._mentioning(name) for each in module.readers[name])
        return id(self._ruleset.constants.get(name)) in self._registered or any(
            reader == _CODE or (reader not in seen and self._is_used(reader, seen))
            for reader in readers
        )

    def _is_derived(self, name: str) -> bool:
        """A total that only the pages need follows the engine, if it has no figure of its own."""
        found = [
            each.definitions[name] for each in self._mentioning(name) if name in each.definitions
        ]
        nodes = [node for definition in found for node in ast.walk(definition)]
        sources = {each for each in map(_name, nodes) if each.isupper() and len(each) > 1}
        has_figure = any(type(getattr(node, "value", None)) in (int, float) for node in nodes)
        return bool(sources) and not has_figure and all(map(self.is_read, sources))

    def _mentioning(self, name: str) -> Iterator["_Module"]:
        return (module for module in self._modules if name.encode() in module.source)

    @cached_property
    def _registered(self) -> set[int]:
        """The engine's objects that sign up to a list or a table as they are made, as cards do."""
        package = f"{self._ruleset.package}."
        modules = [
            each for name, each in list(sys.modules.items()) if f"{name}.".startswith(package)
        ]
        return {
            id(member)
            for module in modules
            for name, held in vars(module).items()
            if isinstance(held, dict | list | set) and not name.startswith("__")
            for member in (held.values() if isinstance(held, Mapping) else held)
            if f"{type(member).__module__}.".startswith(package)
        }


class _Module:
    """Parsing is slow, so it waits until a name is sought that the source mentions."""

    def __init__(self, path: Path) -> None:
        self.source = path.read_bytes()

    @cached_property
    def tree(self) -> ast.Module:
        try:
            return ast.parse(self.source)
        except (SyntaxError, ValueError):  # The engine has loaded, so this file is no part of it.
            return ast.Module([], [])

    @cached_property
    def definitions(self) -> dict[str, ast.expr]:
        return {name: value for name, value in map(_definition, self.tree.body) if name != _CODE}

    @cached_property
    def readers(self) -> defaultdict[str, set[str]]:
        """For each name, the constants that are made from it, and whether code reads it."""
        readers, originals = defaultdict[str, set[str]](set), dict[str, str]()
        for reader, statement in map(_definition, self.tree.body):
            for node in ast.walk(statement):
                if isinstance(node, ast.alias) and node.asname:
                    originals[node.asname] = node.name
                elif isinstance(node, ast.Name | ast.Attribute) and type(node.ctx) is ast.Load:
                    readers[originals.get(name := _name(node), name)].add(reader)
        return readers


def _definition(statement: ast.stmt) -> tuple[str, Any]:
    """A constant's name and its expression, or else the statement as code. A box counts as code."""
    match statement:
        case (
            ast.Assign(targets=[ast.Name(id=name)], value=value)
            | ast.AnnAssign(target=ast.Name(id=name), value=ast.expr() as value)
        ) if name.isupper() and _name(getattr(value, "func", value)) != "Box":
            return name, value
    return _CODE, statement


def _name(node: ast.AST) -> str:
    return node.id if isinstance(node, ast.Name) else getattr(node, "attr", "")
