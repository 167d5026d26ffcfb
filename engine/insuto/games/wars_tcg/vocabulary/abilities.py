"""Abilities: those that are used, those that are set off, and those that simply hold."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from insuto.games.wars_tcg.vocabulary.parts import (
    YOU,
    Abilities,
    Ability,
    Amount,
    Condition,
    Effects,
    Part,
    Which,
    Who,
)
from insuto.games.wars_tcg.vocabulary.which import HERE, Cards

# fmt: off
Moment: TypeAlias = Literal[
    "any", "early", "own_turn", "control", "deploy", "battle", "move", "draw",
    "in_battle", "battle_here", "destiny_step", "after_destiny", "power_step", "after_attrition",
    "end_step",
]
"""A phase is one's own, and a step is the pause just before it. "early" is "any", and also the
start of each of the opponent's phases."""

Doing: TypeAlias = Literal[
    "play", "use", "move", "attack", "draw", "begin_drain", "drain", "lose_to_drain", "win",
    "defeat", "would_reveal", "reveal", "invert", "use_support", "lose_from_hand",
]
"""What a player does, or might."""
Fate: TypeAlias = Literal[
    "enter", "arrive", "aim", "damage", "would_destroy", "destroyed", "would_lose", "lost",
]
"""What befalls a card."""
Point: TypeAlias = Literal[
    "control_begins", "battle_phase_ends", "turn_ends", "battle_begins", "destiny_ends",
    "attrition_ends", "power_ends", "battle_ends",
]
"""In a turn or a battle."""
# fmt: on


@dataclass(frozen=True)
class On(Part):
    """Happenings of a kind. `by` does not matter for what befalls a card."""

    kind: Doing | Fate | Point
    card: Which | None = None
    at: Which | None = None
    by: Who = YOU
    origin: Which | None = None
    """Of a move."""
    weapon: Which | None = None
    """Whose ability aims or damages."""


@dataclass(frozen=True)
class Act(Ability):
    """What an order or an interrupt does, or an activated ability of a card in play."""

    effects: Effects
    cost: Effects = ()
    target: Cards | None = None
    when: Moment = "any"
    only_if: Condition | None = None
    answers: On | None = None
    """If it has this, it is used only while such an action is the latest pending."""
    dots: int = 0
    anyone: bool = False
    """Whether the other player may use it too."""


@dataclass(frozen=True)
class When(Ability):
    on: On
    effects: Effects
    once: bool = False
    """Within `Lasts`: only the next time."""


@dataclass(frozen=True)
class Lapses(Ability):
    """This card is dismissed as soon as that is so."""

    condition: Condition


@dataclass(frozen=True)
class While(Ability):
    condition: Condition
    abilities: Abilities


@dataclass(frozen=True)
class ForBoth(Ability):
    """Each player has them, as "you"."""

    abilities: Abilities


@dataclass(frozen=True)
class Gets(Ability):
    card: Which
    power: int = 0
    tactics: int = 0
    defense: int = 0
    piloting: int = 0
    per: Amount | None = None


@dataclass(frozen=True)
class Status(Ability):
    # fmt: off
    card: Which
    name: Literal[
        "immune", "undamageable", "untargetable", "immobile", "powerless", "tactless", "switched",
        "weightless", "two_weapons", "quick", "returns_stack", "kizen", "port",
    ]
    # fmt: on


@dataclass(frozen=True)
class Changes(Ability):
    """One of a player's numbers, at some locations or else everywhere."""

    # fmt: off
    what: Literal[
        "attrition", "total_power", "total_tactics", "battle_destiny", "casualties", "drain",
        "generation", "energy_icons", "support", "support_cost", "destiny_card", "weapon_destiny",
    ]
    # fmt: on
    by: int
    at: Which | None = HERE
    whose: Who = YOU
    per: Amount | None = None
    faction: str = ""


@dataclass(frozen=True)
class Caps(Ability):
    what: Literal["casualties", "drains"]
    most: int
    at: Which | None = HERE
    whose: Who = YOU


@dataclass(frozen=True)
class Costs(Ability):
    """A change to an action's energy cost. None waives it."""

    on: On
    by: int | None
    per: Amount | None = None


@dataclass(frozen=True)
class Surcharge(Ability):
    """An additional cost, which no reduction touches."""

    on: On
    pay: int = 0
    lose: int = 0


@dataclass(frozen=True)
class Forbids(Ability):
    on: On


class EarlyMoves(Ability):
    """You may move in your Deploy phase."""


@dataclass(frozen=True)
class Placed(Ability):
    """Where an asset may be played, if not just beneath any card of yours of the right kind."""

    on_enemy: bool = False
    one_each: bool = False
    only: Cards | None = None


@dataclass(frozen=True)
class Sudden(Ability):
    """It may also be played as if it were an interrupt: to such a place, and for such a loss."""

    at: Cards | None = None
    lose: int = 0


@dataclass(frozen=True)
class Inverted(Ability):
    """The text that is printed upside down."""

    abilities: Abilities


@dataclass(frozen=True)
class Reading(Ability):
    """Marks a card whose meaning we had to choose. It names the message that says how."""

    name: str
