"""Follows a binding's target to the value that it names."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from insuto.pages.faults import brief, short, suggest
from insuto.verify.examples.running import Run
from insuto.verify.figures.calls import Unresolved, call
from insuto.verify.game import Game

_ABSENT = object()


def resolve(target: str, game: Game) -> object:
    """The value of `CONSTANT.path`, of `example:path` or of `function(...)`."""
    if "(" in target:
        return call(target, game)
    example, colon, path = target.rpartition(":")
    first, *rest = path.split(".")
    if colon:
        value, rest = _result(_run(example, game), first, rest)
    elif first in (constants := game.box.ruleset.constants):
        value = constants[first]
    else:
        mend = "; name an upper-case constant of the game's rules"
        hint = suggest(first, constants) or (
            mend if game.has_engine else f"; add it to {short(game.source)}"
        )
        raise Unresolved(f"the engine has no constant `{first}`{hint}")
    for index, segment in enumerate(rest):
        value = _step(value, segment, ".".join([first, *rest[:index]]))
    return value


def targets_by_value(game: Game) -> dict[object, list[str]]:
    """The constants that hold each number, to suggest for a bare figure. Tables come after."""
    found: dict[object, list[str]] = {}
    level = list(game.box.ruleset.constants.items())
    for _ in range(3):
        for target, value in level:
            if type(value) in (int, float):
                found.setdefault(value, []).append(target)
        tables = ((target, each) for target, each in level if isinstance(each, Mapping))
        level = [
            (f"{name}.{key}", each[key])
            for name, each in tables
            for key in each
            if isinstance(key, str | int)
        ]
    return found


def _run(example: str, game: Game) -> Run:
    if not example:
        raise Unresolved("`{:name}` works only inside a directive; write `{example-name:name}`")
    if example not in game.examples:
        raise Unresolved(f"there is no example `{example}`{suggest(example, game.examples)}")
    return game.run(example)


def _result(run: Run, first: str, rest: list[str]) -> tuple[object, list[str]]:
    """A variable that the example left behind, or else the values of something that it told."""
    if first in run.session.namespace:
        return run.session.namespace[first], rest
    story = list(run.story())
    told = [each.values for each in story if each.kind == first]
    if not told:
        kinds = sorted({each.kind for each in story})
        hint = (
            suggest(first, [*run.session.namespace, *kinds])
            or f"; it tells {', '.join(kinds) or 'none'}"
        )
        raise Unresolved(f"`{run.path.stem}` has no variable or event `{first}`{hint}")
    return (told, rest) if rest and _is_index(rest[0]) else (told[0], rest)


def _step(value: Any, segment: str, reached: str) -> object:
    try:
        attribute = _ABSENT if segment.startswith("_") else getattr(value, segment, _ABSENT)
    except Exception as error:
        raise Unresolved(f"`{reached}.{segment}` raises {error!r}") from None
    if isinstance(value, Mapping):
        # A key such as `items` must not lose to the method of that name.
        for key in value if attribute is _ABSENT or callable(attribute) else ():
            if str(key) == segment:
                return value[key]
    if attribute is not _ABSENT:
        return attribute
    with suppress(LookupError, TypeError):
        return value[segment]
    if isinstance(value, Sequence) and _is_index(segment):
        if -len(value) <= int(segment) < len(value):
            return value[int(segment)]
        raise Unresolved(f"`{reached}` has only {len(value)}, counted from 0")
    names = list(map(str, value)) if isinstance(value, Mapping) else dir(value)
    names = [name for name in names if not name.startswith("_")]
    listed = f"; it has {', '.join(names)}" if 0 < len(names) <= 12 else ""
    raise Unresolved(f"`{reached}` has no `{brief(segment)}`{suggest(segment, names) or listed}")


def _is_index(segment: str) -> bool:
    return re.fullmatch(r"-?\d{1,18}", segment) is not None
