"""The small wrong changes that can be made to a game's rules."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

_LONGEST_QUOTE = 70
_OPERATORS: dict[type[ast.AST], tuple[Any, str]] = {
    ast.Lt: (ast.LtE, "< -> <="),
    ast.LtE: (ast.Lt, "<= -> <"),
    ast.Gt: (ast.GtE, "> -> >="),
    ast.GtE: (ast.Gt, ">= -> >"),
    ast.Eq: (ast.NotEq, "== -> !="),
    ast.NotEq: (ast.Eq, "!= -> =="),
    ast.Add: (ast.Sub, "+ -> -"),
    ast.Sub: (ast.Add, "- -> +"),
    ast.And: (ast.Or, "and -> or"),
    ast.Or: (ast.And, "or -> and"),
}
_PAIRS = ("at_least", "more_than"), ("at_most", "less_than"), ("round_up", "round_down")
_FUNCTIONS = {one: other for pair in _PAIRS for one, other in (pair, pair[::-1])}
_EXTREMES = {"min": "max", "max": "min"}


@dataclass(frozen=True, order=True)
class Mutation:
    path: Path
    line: int
    node: int
    """Its place among the module's nodes, as `ast.walk` gives them."""
    constant: str
    """The name of the constant whose definition it is in, if it is in one."""

    def tree(self) -> ast.Module:
        """The module with the change made."""
        tree = parse(self.path)
        node = list(ast.walk(tree))[self.node]
        _mutate(node)
        if isinstance(node, ast.Name) and node.id in _FUNCTIONS:
            _import_from_core(tree, node.id)
        return tree

    def describe(self) -> str:
        """The code before and after, with as much around it as is quick to read."""
        nodes = list(ast.walk(parse(self.path)))
        node = nodes[self.node]
        parent = next(each for each in nodes if node in ast.iter_child_nodes(each))
        quoted = parent if isinstance(node, ast.Constant | ast.Name) else node
        before, (old, new) = ast.unparse(quoted), _mutate(node).split(" -> ")
        if len(before) <= _LONGEST_QUOTE and "\n" not in before:
            return f"`{before}` -> `{ast.unparse(quoted)}`"
        return f"`{old}` -> `{new}`, in what starts at column {getattr(node, 'col_offset', 0) + 1}"


def mutations(path: Path) -> Iterator[Mutation]:
    """All that a module offers."""
    tree = parse(path)
    places = {node: place for place, node in enumerate(ast.walk(tree))}
    for statement in tree.body:
        match statement:
            case ast.Assign(targets=[ast.Name(id=name)]) | ast.AnnAssign(target=ast.Name(id=name)):
                constant = name
            case _:
                constant = ""
        for node in _running(statement):
            if _mutate(node):
                yield Mutation(path, getattr(node, "lineno", 1), places[node], constant)


def parse(path: Path) -> ast.Module:
    return ast.parse(path.read_bytes(), path)


def _running(node: ast.AST) -> Iterator[ast.AST]:
    """Annotations and asserts decide nothing in a game."""
    if isinstance(node, ast.Assert):
        return
    yield node
    annotations = getattr(node, "annotation", None), getattr(node, "returns", None)
    for child in ast.iter_child_nodes(node):
        if child not in annotations:
            yield from _running(child)


def _mutate(node: ast.AST) -> str:
    """Change it in place and say how, or else say nothing."""
    match node:
        case ast.Constant(value=int(old) | float(old)) if not isinstance(old, bool):
            node.value = old + 1
            return f"{old} -> {node.value}"
        case ast.Name(id=name, ctx=ast.Load()) if name in _FUNCTIONS | _EXTREMES:
            node.id = (_FUNCTIONS | _EXTREMES)[name]
            return f"{name} -> {node.id}"
        case ast.Compare(ops=[first, *_]) if type(first) in _OPERATORS:
            swapped, change = _OPERATORS[type(first)]
            node.ops[0] = swapped()
            return change
        case ast.BinOp(op=op) | ast.AugAssign(op=op) | ast.BoolOp(op=op) if type(op) in _OPERATORS:
            swapped, change = _OPERATORS[type(op)]
            node.op = swapped()
            return change
    return ""


def _import_from_core(tree: ast.Module, name: str) -> None:
    """At the top, but for the imports that have to come first."""
    futures = [
        at for at, each in enumerate(tree.body) if getattr(each, "module", "") == "__future__"
    ]
    statement = ast.ImportFrom("insuto.core", [ast.alias(name)], 0)
    tree.body.insert(max(futures, default=-1) + 1, statement)
