"""What an engine raises. An illegal move and malformed input are different errors."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from difflib import get_close_matches
from typing import Literal, Self, TypeVar

from insuto.core.rules import Refusal, Value

K = TypeVar("K")
V = TypeVar("V")


class IllegalMove(Exception):
    """A well-formed choice that the rules forbid. It prints as the rule's id."""

    # Examples spell out this name, so it must be the public one.
    __module__ = "insuto.core"

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal

    def __str__(self) -> str:
        return self.refusal.rule


class BadInput(ValueError):
    """Input that means nothing in the game, such as a country that does not exist."""

    __module__ = "insuto.core"


class Defect(str):
    """What is impossible in a position. The text is for an author. A reader who sets the position
    up gets the message `defects.<kind>` instead."""

    kind: str
    values: Mapping[str, Value]

    def __new__(cls, text: str, kind: str = "", /, **values: Value) -> Self:
        defect = super().__new__(cls, text)
        defect.kind, defect.values = kind, values
        return defect


class BadPosition(BadInput):
    """A hand-written position that cannot occur, with every defect found."""

    __module__ = "insuto.core"

    def __init__(self, defects: Iterable[str]) -> None:
        self.defects = tuple(defects)
        super().__init__(self.defects)

    def __str__(self) -> str:
        return "; ".join(self.defects)


class BadRecord(BadInput):
    """A saved game that cannot be opened. A page words its `cause` in the reader's language."""

    __module__ = "insuto.core"

    def __init__(
        self, message: str, cause: Literal["damaged", "foreign", "other-game", "newer"] = "damaged"
    ) -> None:
        super().__init__(message)
        self.cause = cause


def did_you_mean(word: object, known: Iterable[object]) -> str:
    """A suggestion to append to a message, or nothing when no known word is near."""
    nearest = get_close_matches(str(word).lower(), [str(each) for each in known], n=1)
    return f" (did you mean {nearest[0]!r}?)" if nearest else ""


def unknown(kind: str, names: Iterable[object], known: Collection[object]) -> Iterator[str]:
    """A position's defect for each name that is not known, which suggests the nearest."""
    for name in names:
        if name not in known:
            yield f"there is no {kind} {name!r}{did_you_mean(name, known)}"


def look_up(kind: str, name: K, known: Mapping[K, V]) -> V:
    """`known[name]`, or else an error that suggests the nearest name."""
    if name not in known:
        raise BadInput(*unknown(kind, [name], known))
    return known[name]
