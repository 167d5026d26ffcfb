"""The parts of speech."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final, Literal, TypeAlias, TypeVar

_T = TypeVar("_T")

Who: TypeAlias = Literal["you", "opponent", "anyone"]
YOU: Final = "you"
OPPONENT: Final = "opponent"
ANYONE: Final = "anyone"

Test: TypeAlias = Literal["<", "<=", "==", ">=", ">"]


class Part:
    """Any piece of card text. Each is a frozen dataclass, so a game can be saved mid-card."""


@dataclass(frozen=True)
class Which(Part):
    """Some cards, in play or in a pile."""


@dataclass(frozen=True)
class Trait(Part):
    """What may be true of one card."""


@dataclass(frozen=True)
class Amount(Part):
    """A number that is read off the table."""


@dataclass(frozen=True)
class Condition(Part):
    """What may be true of the table."""


@dataclass(frozen=True)
class Effect(Part):
    """Something that is done, as a cost or as a result."""


@dataclass(frozen=True)
class Ability(Part):
    """One sentence or so of a card's text."""


Number: TypeAlias = int | Amount
Effects: TypeAlias = Effect | tuple[Effect, ...]
Abilities: TypeAlias = Ability | tuple[Ability, ...]


def listed(some: _T | tuple[_T, ...]) -> tuple[_T, ...]:
    """Wherever several may be written, one may be written alone."""
    return some if isinstance(some, tuple) else (some,)


def parts_of(text: object) -> Iterator[Part]:
    """Every part of some text, however deep it lies."""
    if isinstance(text, tuple):
        for each in text:
            yield from parts_of(each)
    elif isinstance(text, Part):
        yield text
        yield from parts_of(tuple(vars(text).values()))
