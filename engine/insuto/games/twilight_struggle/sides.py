"""The two superpowers."""

from typing import Final, Literal, TypeAlias, TypeVar

from insuto.core import FrozenMap

Side: TypeAlias = Literal["us", "ussr"]
US: Final = "us"
USSR: Final = "ussr"
SIDES: Final[tuple[Side, Side]] = (USSR, US)
"""In the order of play."""

T = TypeVar("T")


def enemy(side: Side) -> Side:
    return USSR if side == US else US


def both(value: T) -> FrozenMap[Side, T]:
    return FrozenMap(dict.fromkeys(SIDES, value))
