"""What text can do. Any effect can also be a cost, which must then be met in full."""

from dataclasses import dataclass
from typing import Literal

from insuto.games.wars_tcg.vocabulary.parts import (
    YOU,
    Abilities,
    Effect,
    Effects,
    Number,
    Which,
    Who,
)
from insuto.games.wars_tcg.vocabulary.which import TARGET, THIS, Cards


@dataclass(frozen=True)
class ByAmount(Effect):
    amount: Number


class Pay(ByAmount): ...


class Activate(ByAmount): ...


class Retrieve(ByAmount): ...


class Note(ByAmount):
    """It is `X` from now on."""


class Raise(ByAmount):
    """The drain that is being answered."""


class Adjust(ByAmount):
    """The destiny of the card that has just been revealed for battle destiny."""


@dataclass(frozen=True)
class Lose(ByAmount):
    source: Literal["", "reserve"] = ""


@dataclass(frozen=True)
class Draw(ByAmount):
    pile: str = "reserve"


@dataclass(frozen=True)
class OnCards(Effect):
    card: Which


class Damage(OnCards): ...


class Undamage(OnCards): ...


class Destroy(OnCards): ...


class Dismiss(OnCards): ...


class Invert(OnCards): ...


class Revert(OnCards): ...


class Attack(OnCards):
    """At that location, for no cost, even if there has been a battle there."""


class Choose(OnCards):
    """They are `CHOSEN` from now on."""


class Reveal(OnCards):
    """They are `SHOWN` from now on, and stay where they are."""


class Look(OnCards):
    """The same, for your eyes only."""


class Reshuffle(OnCards):
    """That used pile goes into its reserve."""


class Redirect(OnCards):
    """The card that is being answered will arrive at that location instead."""


@dataclass(frozen=True)
class Put(OnCards):
    """A card always goes to its owner's pile."""

    to: Literal["hand", "used", "reserve", "lost", "under_reserve", "under_active", "removed"]


@dataclass(frozen=True)
class Stack(OnCards):
    to: Which = THIS
    face_up: bool = True


@dataclass(frozen=True)
class Move(OnCards):
    to: Which


class Rescue(Move):
    """It is set down there undamaged, which does not count as moving."""


@dataclass(frozen=True)
class Give(OnCards):
    """An asset goes beneath another card that could bear it."""

    to: Which


@dataclass(frozen=True)
class Play(OnCards):
    """Out of turn or out of a pile, but otherwise by the usual rules."""

    at: Which | None = None
    less: Number = 0
    free: bool = False
    """Of its energy cost."""
    as_yours: bool = False
    """Whoever owns it, and free of both costs."""


@dataclass(frozen=True)
class Search(Effect):
    """Take one into hand, and shuffle the pile. From the reserve, this is downloading."""

    cards: Cards


@dataclass(frozen=True)
class RevealDestiny(Effect):
    """It is `DESTINY` or `RIVAL_DESTINY` from now on. With no card, the text stops here."""

    whose: Who = YOU
    best_of: int = 1
    bottom: bool = False
    for_battle: bool = False


@dataclass(frozen=True)
class Shoot(Effect):
    """Reveal destiny, and hit the target if its defense is less than that plus the bonus."""

    bonus: Number = 0
    best_of: int = 1
    hit: Effects = Damage(TARGET)  # noqa: RUF009


class Cancel(Effect):
    """The action that is being answered."""


class DrainOwnSide(Effect):
    """The drain that is being answered counts the icons on your own side."""


class Redraw(Effect):
    """Another card takes the place of the one just revealed for battle destiny."""


@dataclass(frozen=True)
class Hamper(Effect):
    """The card that is being answered will have this status for the turn."""

    status: Literal["immobile", "powerless"]


@dataclass(frozen=True)
class Lasts(Effect):
    """Abilities that hold for a while, whatever becomes of the card."""

    abilities: Abilities
    until: Literal["turn", "battle"] = "turn"
