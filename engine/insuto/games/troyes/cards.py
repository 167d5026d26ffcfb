"""Cards are data: most of the printed numbers are unknown, so an owner can supply their own."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from insuto.games.troyes.pieces import NOTHING, BuildingId, Colour, Goods

Tally: TypeAlias = Literal[
    "palace",
    "bishopric",
    "city_hall",
    "cathedral_cubes",
    "events_fought",
    "red_dice",
    "white_dice",
    "yellow_dice",
]
"""Something of a player's that can be counted. A building stands for their citizens in it."""


@dataclass(frozen=True)
class Trade:
    pay: Goods = NOTHING
    gain: Goods = NOTHING


@dataclass(frozen=True)
class Harvest:
    """Goods for each of something. Given several things to count, each use picks one."""

    gain: Goods
    per: tuple[Tally, ...]


@dataclass(frozen=True)
class Intervene:
    """A cube on any event, for a price or on a high enough roll."""

    pay: Goods = NOTHING
    least_roll: int | None = None


@dataclass(frozen=True)
class Levy:
    """The other players pay for each of their citizens in a building."""

    deniers: int
    building: BuildingId


@dataclass(frozen=True)
class Boost:
    """Delayed: changes what a dice group counts as."""

    colour: Colour | None = None
    """The colour that the group must have."""
    becomes: Colour | None = None
    copies: int | None = None
    """The group must be a single die, which acts as so many."""
    value: int | None = None
    each: int = 0
    total: int = 0
    enters_buildings: bool = True


@dataclass(frozen=True)
class Tithe:
    """Delayed: a die of a colour from each other district joins the group free."""

    colour: Colour


Immediate: TypeAlias = Trade | Harvest | Intervene | Levy
Delayed: TypeAlias = Boost | Tithe


@dataclass(frozen=True)
class Activity:
    id: str
    colour: Colour
    round: int
    hiring_cost: int
    divisor: int
    vp_spaces: tuple[int, ...]
    effect: Immediate | Delayed
    any_dice: bool = False
    """Whether a group of any colour activates it."""


@dataclass(frozen=True)
class Toll:
    """Each player pays, once or for each of their citizens in a building."""

    pay: Goods
    per: BuildingId | None = None


@dataclass(frozen=True)
class Intruder:
    """A neutral citizen enters a building, where a die roll says."""

    building: BuildingId


@dataclass(frozen=True)
class NeutralCube:
    """A neutral cube goes on the leftmost event card, or into the cathedral where a roll says."""

    place: Literal["event", "cathedral"]


@dataclass(frozen=True)
class Collapse:
    """The top cube of the cathedral's highest-numbered column that has any is taken away."""


Misfortune: TypeAlias = Toll | Intruder | NeutralCube | Collapse


@dataclass(frozen=True)
class EventCard:
    id: str
    deck: Colour | None
    """None for Marauding, which is printed on the board."""
    fought_with: Colour
    divisor: int
    banners: int
    first_vp: int
    second_vp: int
    black_dice: int = 0
    brings: Colour | None = None
    """The deck from which a red event brings another."""
    effect: Misfortune | None = None


@dataclass(frozen=True)
class CardSet:
    activities: tuple[Activity, ...]
    events: tuple[EventCard, ...]
    marauding: EventCard

    def by_kind(self) -> dict[str, tuple[Activity | EventCard, ...]]:
        return {"activity": self.activities, "event": self.events, "marauding": (self.marauding,)}

    def activity(self, card: str) -> Activity:
        return next(each for each in self.activities if each.id == card)

    def event(self, card: str) -> EventCard:
        return next(each for each in (self.marauding, *self.events) if each.id == card)
