"""Which cards some text is about, and the traits that narrow them down."""

from dataclasses import dataclass
from typing import Literal

from insuto.games.wars_tcg.vocabulary.parts import (
    ANYONE,
    YOU,
    Condition,
    Number,
    Test,
    Trait,
    Which,
    Who,
)


@dataclass(frozen=True)
class Named(Which):
    """Cards that the context supplies. They are the constants below."""

    name: str


THIS = Named("this")
BEARER = Named("bearer")
"""The card that this one is beneath."""
SHIP = Named("ship")
"""The ship that this character is aboard, if any."""
HERE = Named("here")
THIS_SITE = Named("this_site")
"""Here, if that is a site."""
THIS_SECTOR = Named("this_sector")
BATTLE = Named("battle")
"""Where the battle is being fought, if one is."""
SITE_BATTLE = Named("site_battle")
SECTOR_BATTLE = Named("sector_battle")
TARGET = Named("target")
CHOSEN = Named("chosen")
"""What the latest `One` picked, if both players saw it."""
IT = Named("it")
"""The card that a trigger, an answer or a `ForEach` is about."""
THERE = Named("there")
"""The location that a trigger or an answer is about."""
EACH = Named("each")
"""Within a `Where`, the location being tested."""


@dataclass(frozen=True)
class Cards(Which):
    """All that fit."""

    kind: str = "card"
    """Labels, all of which are needed, as "quay unit". A bar parts alternatives."""
    whose: Who = ANYONE
    traits: tuple[Trait, ...] = ()
    pile: Literal["", "hand", "lost", "reserve", "used", "stacked", "shown", "rest"] = ""
    """In play, unless told. "shown" is what was last revealed or looked at, and "rest" is as much
    of that as has not been moved."""


@dataclass(frozen=True)
class Top(Which):
    """The top of a face-down pile. If it is anyone's, you choose the player."""

    pile: str
    count: Number = 1
    whose: Who = YOU


@dataclass(frozen=True)
class Bottom(Which):
    """The bottom card of your reserve."""


@dataclass(frozen=True)
class Both(Which):
    first: Which
    second: Which


ALL = 60
"""As a count: as many as there are."""


@dataclass(frozen=True)
class One(Which):
    """One that you pick as the effect happens, or several, one after another."""

    among: Which
    count: Number = 1
    up_to: bool = False
    at_random: bool = False

    @property
    def is_from_hand(self) -> bool:
        return isinstance(self.among, Cards) and self.among.pile == "hand"


@dataclass(frozen=True)
class At(Trait):
    """At the location of any of those cards."""

    place: Which


@dataclass(frozen=True)
class Near(Trait):
    """Of a location."""

    how: Literal["related", "adjacent"]
    to: Which = HERE


@dataclass(frozen=True)
class Aboard(Trait):
    host: Which


@dataclass(frozen=True)
class Beneath(Trait):
    host: Which


@dataclass(frozen=True)
class With(Trait):
    """So many such cards are at it, aboard it or beneath it. None is, if `least` is nothing."""

    cards: Cards
    least: int = 1


@dataclass(frozen=True)
class Has(Trait):
    figure: str
    test: Test
    amount: Number


@dataclass(frozen=True)
class Flag(Trait):
    """A yes or no that `rules/text/flags.py` knows by name."""

    name: str
    wanted: bool = True


@dataclass(frozen=True)
class Swarmed(Trait):
    """At least so many of your opponent's units have come into play there this turn."""

    least: int


@dataclass(frozen=True)
class Titled(Trait):
    """Its title has these words in it."""

    words: str


@dataclass(frozen=True)
class Like(Trait):
    """It has the title, or the destiny, of one of those cards."""

    cards: Which
    by: Literal["title", "destiny"] = "title"


@dataclass(frozen=True)
class Except(Trait):
    cards: Which


@dataclass(frozen=True)
class Where(Trait):
    """Of a location, which the condition calls `EACH`."""

    condition: Condition
