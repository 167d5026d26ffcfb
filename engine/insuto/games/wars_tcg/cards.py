"""What a card is: its figures, its keywords and, on a practice card, its text as data."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, TypeAlias

FACTIONS = ("earther", "gongen", "maverick", "shi", "quay")
INDEPENDENT = "independent"
UNIT_TYPES = ("character", "nobot", "vehicle")
CARD_TYPES = ("location", *UNIT_TYPES, "ship", "weapon", "asset", "order", "interrupt")

Moment: TypeAlias = Literal[
    "deploy", "in_battle", "power_step", "end_step", "drain", "attack", "ability", "interrupt"
]
"""In one's own Deploy phase, at any pause in a battle, just before one of its steps, or while
the opponent's action of that kind is pending."""


@dataclass(frozen=True)
class Fire:
    """Reveal destiny to damage an enemy unit or ship in the battle."""

    at: Literal["unit", "ship"]
    bonus: int = 0


@dataclass(frozen=True)
class Boost:
    """One of your cards in the battle gains power for the rest of the turn."""

    power: int


@dataclass(frozen=True)
class Repair:
    """One of your damaged cards in the battle is damaged no longer."""


@dataclass(frozen=True)
class Cancel:
    """The pending action that this answers has no effect."""


@dataclass(frozen=True)
class Retrieve:
    energy: int


@dataclass(frozen=True)
class Activate:
    energy: int


@dataclass(frozen=True)
class Demolish:
    """Destroy one of the opponent's assets."""


@dataclass(frozen=True)
class Invert:
    """Invert this card, or revert it if it is inverted."""


Effect: TypeAlias = Fire | Boost | Repair | Cancel | Retrieve | Activate | Demolish | Invert


@dataclass(frozen=True)
class Ability:
    """What an order or an interrupt does, or the activated ability of a card in play."""

    effect: Effect
    when: Moment = "deploy"
    cost: int = 0
    """Energy for each use of a card in play."""
    dots: int = 0
    dismisses: bool = False
    """Whether using it dismisses the card."""


@dataclass(frozen=True)
class Bonus:
    """What a card adds for as long as it is in play."""

    generation: int = 0
    drain: int = 0
    """To its player's drains at its location."""
    attrition: int = 0
    """To the attrition that its player causes at its location."""
    defense: int = 0
    """To the card that it lies beneath."""


@dataclass(frozen=True)
class Card:
    id: str
    """A practice card's is a word. A real card's is `verbatim(title)`."""
    type: str
    subtype: str = ""
    """Site or sector, used or lost, or the labels of what a weapon or an asset goes beneath."""
    faction: str = INDEPENDENT
    cost: int = 0
    support: int = 0
    """How many support icons of its own faction it asks for."""
    destiny: int = 0
    mark: str = ""
    """`"unique"` for a diamond before the title, `"dot"` for a round dot."""
    traits: tuple[str, ...] = ()

    power: int = 0
    tactics: int = 0
    defense: int = 0
    capacity: int = 0

    region: str = ""
    own_icons: int = 0
    opponent_icons: int = 0
    support_icon: str = ""

    size: int = 1
    transport: int = 0
    piloting: int = 0
    quickdraw: int = 0
    scouting: bool = False
    unlimited: bool = False
    encampment: bool = False
    captain: str = ""
    """The id of the character that it names."""
    inverted: "Card | None" = None
    """An Inverter, as it reads upside down."""

    ability: Ability | None = None
    bonus: Bonus = Bonus()
    immune: bool = False

    number: str = ""
    """A real card's collector number. A practice card has none."""
    title: str = ""
    """A real card's. Practice cards are named in each language's words."""
    set: str = ""
    rarity: str = ""

    @property
    def is_practice(self) -> bool:
        return not self.number

    @cached_property
    def labels(self) -> frozenset[str]:
        """The words of its type line, in lower case: what other cards refer to it by."""
        kind = "unit" if self.type in UNIT_TYPES else self.type
        shape = self.subtype if self.type == "location" else kind
        return frozenset((self.type, shape, *map(str.lower, self.traits)))

    def is_a(self, *labels: str) -> bool:
        """Whether it has any of these labels."""
        return not self.labels.isdisjoint(labels)
