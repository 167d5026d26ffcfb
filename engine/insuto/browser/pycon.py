"""Writes what a reader has tried as an example file, with the engine's answers as its results."""

import sys
from ast import literal_eval
from collections.abc import Iterator
from typing import Any

from insuto.core import BaseState, Table
from insuto.core.address import Line, parts_of, write
from insuto.core.editor import Editor

__all__ = ["as_example"]

_WIDTH = 100


def as_example(editor: Editor[Any], start: Any, table: Table[Any]) -> str:
    lines = list(_opening(editor, start, table))
    if table.moves:
        lines += _call("game.choose", [repr(move.choice) for move in table.moves])
    if table.first_refused:
        lines += _call("game.choose", [repr(table.first_refused[-1])])
        lines += ["Traceback (most recent call last):"]
        lines += [f"insuto.core.IllegalMove: {table.refusals[0][1].rule}"]
    else:
        if story := [f"{each.rule} {each.values}" for each in table.story()]:
            lines += [">>> for each in game.story():", "...     print(each.rule, each.values)"]
        lines += [*story, ">>> game.actor, game.winners", repr((table.actor, table.winners))]
    return "\n".join(lines) + "\n"


def _opening(editor: Editor[Any], start: Any, table: Table[Any]) -> Iterator[str]:
    game, ruleset = editor.game.__name__, table.ruleset
    if not isinstance(start, BaseState) and _is_literal(parts := parts_of(start)):
        yield f">>> from {_home(editor.game, ruleset.package)} import {game}"
        yield from _call(f"game = {game}.at", [f"{name}={parts[name]!r}" for name in parts])
        return
    module = editor.game.__module__
    name = next(name for name, each in vars(sys.modules[module]).items() if each is ruleset)
    yield ">>> from insuto.core import state_at"
    yield f">>> from {module} import {name}, {game}"
    yield f">>> state = state_at({name}, {write(ruleset, Line(table.position))!r})"
    yield f">>> game = {game}({name}, position=state)"


def _home(game: type, package: str) -> str:
    return package if vars(sys.modules[package]).get(game.__name__) is game else game.__module__


def _call(function: str, arguments: list[str]) -> list[str]:
    if len(line := f">>> {function}({', '.join(arguments)})") <= _WIDTH:
        return [line]
    return [f">>> {function}(", *(f"...     {each}," for each in arguments), "... )"]


def _is_literal(value: object) -> bool:
    try:
        return bool(literal_eval(repr(value)) == value)
    except (ValueError, SyntaxError):
        return False
