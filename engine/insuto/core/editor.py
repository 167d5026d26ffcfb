"""What a reader may change in a position. A game declares its dials, and gets the Try it page."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, is_dataclass, replace
from functools import partial
from typing import Any, Generic, TypeAlias, TypeVar

from insuto.core.frames import Choice
from insuto.core.table import Table
from insuto.core.words import verbatim

P = TypeVar("P")

Path: TypeAlias = tuple[Choice, ...]
"""A part of a position, and then the keys that lead into it."""
Menu: TypeAlias = Iterable[Choice] | Mapping[Any, Any]
"""Numbers or ids. As a mapping, each comes with what the position writes for it."""

BLANK = verbatim("—")
"""The choice that stands for nothing."""


@dataclass(frozen=True)
class Dial(Generic[P]):
    """One thing to change. The message `editor.<name>` labels it, with `about` as {0}, {1}…"""

    name: str
    about: Sequence[Choice]
    value: Choice
    choices: Sequence[Choice]
    turn: Callable[[Any], P]
    """From a choice to the changed position."""

    def then(self, mend: Callable[[P], P]) -> "Dial[P]":
        """The same dial, with whatever else must change along with it."""
        return replace(self, turn=lambda choice: mend(self.turn(choice)))


@dataclass(frozen=True)
class Editor(Generic[P]):
    """How a game's positions are set up by touch."""

    game: type[Table[Any]]
    """Its `at` takes the parts of a position as keywords."""
    plain: P
    """Where the page starts: a frozen dataclass of plain data, with a default for every part."""
    describe: Callable[[Any], P | None]
    """The position nearest to a state, if any is near. Where it is not exact, the page keeps the
    state itself until the reader changes something, and warns of that."""
    panels: Callable[[P], Mapping[str, Iterable[Dial[P]]]]
    """The dials in groups, each labelled by the message `panels.<name>`. The position may be an
    impossible one."""
    has_odds: bool = True
    """False if chance only stands in for results whose likelihood the engine does not know."""

    def table(self, position: P) -> Table[Any]:
        table: Table[Any] = self.game.at(**vars(position))  # type: ignore[attr-defined]
        return table


def dial(position: P, *path: Choice, choices: Menu, default: object = None) -> Dial[P]:
    """A dial for the value at a path, such as `"money", "blue"`. A missing key means `default`."""
    menu, value = _written(choices), _read(position, path, default)
    if value not in menu.values():
        menu[BLANK if value is None else value] = value
    chosen = next(choice for choice in menu if menu[choice] == value)
    put = partial(altered, position, path, default=default)
    return Dial(str(path[0]), path[1:], chosen, list(menu), lambda choice: put(menu[choice]))


def slots(
    position: P, *path: Choice, choices: Menu, default: Sequence[object] = ()
) -> Iterator[Dial[P]]:
    """For the list at a path, a dial to change or remove each item, and one to add another."""
    menu, items = _written(choices), _read(position, path, default)
    names = {item: choice for choice, item in menu.items()}

    def turn(place: int, choice: Choice) -> P:
        new = () if choice == BLANK else (menu[choice],)
        return altered(position, path, (*items[:place], *new, *items[place + 1 :]), default)

    for place, chosen in enumerate((*(names.get(item, item) for item in items), BLANK)):
        about = (*path[1:], place + 1)
        yield Dial(str(path[0]), about, chosen, [BLANK, *menu], partial(turn, place))


def altered(position: P, path: Path, value: object, default: object = None) -> P:
    """The position with another value at a path. A key whose value is `default` is left out."""
    changed: P = _put(position, path, value, default)
    return changed


def _put(whole: Any, path: Path, value: object, default: object) -> Any:
    if not path:
        return value
    key, inner = path[0], _put(_read(whole, path[:1], {}), path[1:], value, default)
    if is_dataclass(whole):
        return replace(whole, **{str(key): inner})  # type: ignore[type-var]
    if inner in (default, {}):
        return {other: each for other, each in whole.items() if other != key}
    return {**whole, key: inner}


def _read(whole: Any, path: Path, default: object) -> Any:
    for key in path:
        parts: Any = vars(whole) if is_dataclass(whole) else whole
        if key not in parts:
            return default
        whole = parts[key]
    return whole


def _written(choices: Menu) -> dict[Any, Any]:
    return dict(choices) if isinstance(choices, Mapping) else {each: each for each in choices}
