"""Where the game-turn stands, who is at war with whom, and what is on the practice map."""

from dataclasses import dataclass, field, replace
from typing import Literal, Self, TypeAlias, get_args

from insuto.core import BadInput, BaseState, FrozenMap
from insuto.games.war_in_europe.powers import ALLIES, AXIS, SIDES, TABLE

Mode: TypeAlias = Literal["tracker", "practice"]
Pair: TypeAlias = tuple[str, str]


@dataclass(frozen=True)
class Options:
    mode: Mode = field(default="practice", metadata={"suggested": "tracker"})

    def __post_init__(self) -> None:
        if self.mode not in get_args(Mode):
            raise BadInput(f"the mode is 'tracker' or 'practice', not {self.mode!r}")


@dataclass(frozen=True)
class Place:
    """A step of the game-turn. Outside the player-turns it has no party and no phase."""

    step: str
    party: str | None = None
    phase: int | None = None


@dataclass(frozen=True)
class Country:
    """Any country but the sides' leading powers. As it comes, it is a neutral left in peace."""

    side: str | None = None
    waiting: bool = False
    """It has joined its side, whose next player-turn has yet to begin."""
    keeper: str | None = None
    """The side whose player is in charge of it, while it is on no side."""
    occupier: str | None = None
    claims: tuple[str, ...] = ()
    """The sides that have declared an entry to its partition line, or its annexation."""
    annexed_by: tuple[str, ...] = ()
    exile_host: str | None = None
    """Under whose command its government in exile is."""
    bolshevized: bool = False


@dataclass(frozen=True)
class Unit:
    hex: str
    reduced: bool = False


@dataclass(kw_only=True)
class State(BaseState):
    """`turn` is the game-turn."""

    mode: Mode
    place: Place | None = None
    """None until the first step."""
    order: tuple[str, ...] = ()
    """This game-turn's player-turns, once they have begun."""
    grounded: bool = False
    """Nobody flies in this air segment."""

    countries: FrozenMap[str, Country]
    wars: frozenset[Pair] = frozenset()
    """Between *camps*: a camp is a side, or a country that is on none."""
    alliances: frozenset[Pair] = frozenset()
    soviet_state: str = "peace"
    soviet_slot: str = "third"

    units: FrozenMap[str, Unit] = field(default=FrozenMap())
    acted: FrozenMap[str, str] = field(default=FrozenMap())
    """What each unit has done in this step."""
    replacements: FrozenMap[str, int] = field(default=FrozenMap())
    missions: FrozenMap[str, tuple[str, ...]] = field(default=FrozenMap())
    """By side, with an entry for each air point."""
    markers: tuple[str, ...] = ()
    """The hexes under interdiction."""
    sealed: FrozenMap[str, tuple[str, ...]] = field(default=FrozenMap())
    """Each side's secret choices in a simultaneous step."""

    @property
    def is_tracker(self) -> bool:
        return self.mode == "tracker"

    @property
    def sides(self) -> tuple[str, ...]:
        return (AXIS, ALLIES) if self.soviet_slot == "absent" else SIDES

    @property
    def seats(self) -> tuple[str, ...]:
        return (TABLE,) if self.is_tracker else self.sides

    @property
    def step(self) -> str | None:
        return self.place.step if self.place else None

    @property
    def phasing(self) -> str:
        """The party whose player-turn it is. Outside the player-turns, nobody."""
        return (self.place.party if self.place else None) or ""

    def seat_of(self, side: str) -> str:
        """Who enters a side's decisions."""
        return TABLE if self.is_tracker else side

    def view(self, seat: str | None) -> Self:
        own = {side: choices for side, choices in self.sealed.items() if side == seat}
        return replace(self, sealed=FrozenMap(own))
