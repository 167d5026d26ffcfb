"""Numbers that are read off the table, and conditions."""

from dataclasses import dataclass
from typing import Literal

from insuto.games.wars_tcg.vocabulary.parts import (
    YOU,
    Amount,
    Condition,
    Number,
    Test,
    Trait,
    Which,
    Who,
)
from insuto.games.wars_tcg.vocabulary.which import HERE


@dataclass(frozen=True)
class Count(Amount):
    cards: Which


@dataclass(frozen=True)
class Size(Amount):
    """How many cards a pile or a hand holds."""

    pile: str
    whose: Who = YOU


@dataclass(frozen=True)
class Figure(Amount):
    """Power, tactics, defense, piloting, cost or destiny, added up if there are several cards."""

    name: str
    of: Which


@dataclass(frozen=True)
class Highest(Amount):
    name: str
    among: Which


@dataclass(frozen=True)
class Total(Amount):
    """A player's total at a location, as a battle would count it."""

    name: Literal["power", "tactics"]
    at: Which = HERE
    whose: Who = YOU


@dataclass(frozen=True)
class Icons(Amount):
    """On a player's side. `kind` is "energy", "support" or a faction."""

    kind: str
    at: Which | None = None
    whose: Who = YOU


@dataclass(frozen=True)
class BattleDestiny(Amount):
    whose: Who = YOU
    as_compared: bool = False
    """As it stood at the power step."""


@dataclass(frozen=True)
class Noted(Amount):
    """A number that the context supplies. They are the constants below."""

    name: str


X = Noted("x")
"""What the latest `Note` or `UpTo` came to."""
PICKED = Noted("picked")
"""How many the latest `One` picked."""
DESTINY = Noted("destiny")
RIVAL_DESTINY = Noted("rival_destiny")
DRAINED = Noted("drained")
"""In a trigger, as are the next: the size of the drain."""
REVEALED = Noted("revealed")
"""The destiny of the card revealed for battle destiny."""
CASUALTIES = Noted("casualties")
UNMET = Noted("unmet")
"""The attrition that your opponent had left over."""


@dataclass(frozen=True)
class Sum(Amount):
    first: Number
    second: Number


@dataclass(frozen=True)
class Times(Amount):
    factor: int
    amount: Amount


@dataclass(frozen=True)
class UpTo(Amount):
    """A number that you choose. With no limit, it is as much as you can pay."""

    most: Number | None = None
    each_battle: bool = False
    """Whether the limit is on all uses in one battle together."""


@dataclass(frozen=True)
class Is(Condition):
    card: Which
    trait: Trait


@dataclass(frozen=True)
class Some(Condition):
    """There are at least so many."""

    cards: Which
    least: int = 1


@dataclass(frozen=True)
class Fewer(Condition):
    """There are fewer than so many: none, unless told."""

    cards: Which
    than: int = 1


@dataclass(frozen=True)
class Compare(Condition):
    first: Number
    test: Test
    second: Number


@dataclass(frozen=True)
class And(Condition):
    first: Condition
    second: Condition


@dataclass(frozen=True)
class Or(Condition):
    first: Condition
    second: Condition


@dataclass(frozen=True)
class Fact(Condition):
    """A yes or no that `rules/text/flags.py` knows by name."""

    name: str
