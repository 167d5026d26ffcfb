"""One ability being told: the language's messages, and what has been said so far."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import reduce, singledispatch
from typing import Literal

from insuto.core import Words
from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.cards import Card
from insuto.games.wars_tcg.telling.grammar import fill


@dataclass
class Teller:
    card: Card
    words: Words
    occasion: v.On | None = None
    """What is being answered, or has set the ability off."""
    mentioned: dict[v.Which, v.Cards] = field(default_factory=dict)
    """What each name stands for, so that it is "that ship" and not just "that card"."""
    target: v.Cards | None = None
    """While it is yet to be introduced, at its first mention."""
    tested: v.Which | None = None
    """The card that a condition has just been about."""
    shown: Literal["one", "many", "earlier", "paid"] = "one"
    """How to point to what was last revealed."""
    x: v.Number = v.X
    """What to say for X."""
    both_reveal: bool = False
    """Whether there are two destinies to tell apart."""
    asides: list[str] = field(default_factory=list)
    """Small print, which would clutter its own clause and so follows the whole ability."""

    def say(self, key: str, /, *hints: str, **parts: object) -> str:
        """The message `key-hint` for the first hint that has one, or else `key` itself.

        The parts are told in the order given.
        """
        key = next((f"{key}-{each}" for each in hints if self.has(f"{key}-{each}")), key)
        said = {name: told(part, self) for name, part in parts.items()}
        return fill(self.words.messages[f"text.{key}"], said, self.words.language)

    def has(self, key: str) -> bool:
        return f"text.{key}" in self.words.messages

    def joined(self, key: str, parts: Iterable[str]) -> str:
        return reduce(lambda first, second: self.say(key, first=first, second=second), parts)

    def aside(self, key: str, /, **parts: object) -> None:
        self.asides.append(self.say(f"aside.{key}", **parts))


@singledispatch
def told(part: object, teller: Teller) -> str:
    """Any part of card text in words. Numbers, and words already said, stand as they are."""
    return "" if part is None else str(part)


@told.register
def _plainly(part: v.Part, teller: Teller) -> str:
    """A word with no telling of its own is the message of its name, filled in with its fields."""
    return teller.say(f"word.{name_of(part)}", **vars(part))


def name_of(part: object) -> str:
    return type(part).__name__.lower()
