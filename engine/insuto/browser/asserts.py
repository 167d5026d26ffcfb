"""Watches an example's `assert` statements, since one that cannot fail is no claim."""

import ast
from inspect import isgenerator, isroutine
from types import CodeType
from typing import Any

_WATCHER = "__asserted__"
_ALWAYS_TRUE = {
    ast.Tuple: "a tuple; drop the parentheses around the test and its message",
    ast.List: "a list; use `all(...)`",
    ast.ListComp: "a list, whatever it holds; use `all(...)` or `any(...)`",
    ast.Set: "a set; use `all(...)`",
    ast.Dict: "a dictionary; compare it with something",
    ast.JoinedStr: "a string; compare it with something",
}


class Asserts:
    def __init__(self, namespace: dict[str, Any]) -> None:
        namespace[_WATCHER] = self._watch
        self._unreached: set[int] = set()
        self._has_tested = False
        self._failed: set[int] = set()
        self._empty: dict[int, str] = {}

    def compile(self, source: str, filename: str, mode: str, lines_before: int) -> CodeType:
        """With its asserts on, whatever PYTHONOPTIMIZE says."""
        tree: Any = source
        if "assert" in source:
            tree = ast.parse(source, filename, mode)
            for node in ast.walk(tree):
                if isinstance(node, ast.Assert):
                    self._instrument(node, lines_before + node.lineno)
            ast.fix_missing_locations(tree)
        code: CodeType = compile(tree, filename, mode, dont_inherit=True, optimize=0)
        return code

    def collect(self, *, has_raised: bool) -> tuple[bool, dict[int, str]]:
        """Since the last call: whether any tested something, and those that could not fail."""
        caught = "this `assert` failed, and its error was caught; let it through"
        empty = self._empty | dict.fromkeys(() if has_raised else self._failed, caught)
        has_tested = self._has_tested
        self._has_tested, self._failed, self._empty = False, set(), {}
        return has_tested, empty

    def unreached(self) -> dict[int, str]:
        wrong = "this `assert` is never reached; make the example run it, or remove it"
        return dict.fromkeys(sorted(self._unreached), wrong)

    def _instrument(self, node: ast.Assert, line: int) -> None:
        if what := _always_true(node.test):
            self._empty[line] = f"this `assert` tests {what}"
        # A test of no names says nothing of the game, and `assert False` is meant to be missed.
        if any(isinstance(each, ast.Name) for each in ast.walk(node.test)):
            self._unreached.add(line)
            node.test = ast.Call(
                ast.Name(_WATCHER, ast.Load()), [node.test, ast.Constant(line)], []
            )

    def _watch(self, result: object, line: int) -> bool:
        self._unreached.discard(line)
        self._has_tested = True
        if isroutine(result):
            self._empty[line] = "this `assert` tests a function, which is always true; call it"
        elif isgenerator(result) or isinstance(result, map | filter | zip):
            self._empty[line] = "this `assert` tests an iterator, which is always true; use `all`"
        if not (holds := bool(result)):
            self._failed.add(line)
        return holds


def _always_true(test: ast.expr) -> str | None:
    match test:
        case ast.BoolOp(op=ast.Or(), values=values):
            literals = (each.value for each in values if isinstance(each, ast.Constant))
            if any(literals) or any(map(_always_true, values)):
                return "alternatives, one of which is always true; remove it"
        case ast.ListComp(generators=loops) if any(loop.ifs for loop in loops):
            return None  # It asks whether there is any.
    return _ALWAYS_TRUE.get(type(test))
