"""What a card is: its figures, its keywords and its text as data."""

from dataclasses import dataclass
from functools import cached_property

from insuto.games.wars_tcg.vocabulary import Ability, Act

FACTIONS = ("earther", "gongen", "maverick", "shi", "quay")
INDEPENDENT = "independent"
UNIT_TYPES = ("character", "nobot", "vehicle")
CARD_TYPES = ("location", *UNIT_TYPES, "ship", "weapon", "asset", "order", "interrupt")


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

    text: tuple[Ability, ...] = ()

    number: str = ""
    """A real card's collector number. A practice card has none."""
    title: str = ""
    """A real card's. Practice cards are named in each language's words."""
    set: str = ""
    rarity: str = ""

    def __hash__(self) -> int:
        return hash(self.id)  # Hashing its text too would slow every cache of cards.

    @property
    def is_practice(self) -> bool:
        return not self.number

    @cached_property
    def labels(self) -> frozenset[str]:
        """Its faction and the words of its type line, in lower case: what text refers to it by."""
        kind = "unit" if self.type in UNIT_TYPES else self.type
        shape = self.subtype if self.type == "location" else kind
        camp = ("encampment",) * self.encampment
        return frozenset((self.type, shape, self.faction, *camp, *map(str.lower, self.traits)))

    @cached_property
    def acts(self) -> tuple[Act, ...]:
        return tuple(each for each in self.text if isinstance(each, Act))

    def is_a(self, *labels: str) -> bool:
        """Whether it has any of these labels."""
        return not self.labels.isdisjoint(labels)
