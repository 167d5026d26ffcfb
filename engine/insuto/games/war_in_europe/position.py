"""Hand-written positions."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from insuto.core import BadPosition, Defect, FrozenMap
from insuto.games.war_in_europe.defects import defects, each_unknown
from insuto.games.war_in_europe.powers import ALLIES, AXIS
from insuto.games.war_in_europe.rules.relations import pair
from insuto.games.war_in_europe.rules.sequence import CLOSING_PLACE, OPENING_PLACES, STEPS
from insuto.games.war_in_europe.rules.setup import set_up
from insuto.games.war_in_europe.rules.soviets import least_condition, turn_order
from insuto.games.war_in_europe.rules.turn import rest_of_turn
from insuto.games.war_in_europe.state import Country, Mode, Options, Pair, Place, State, Unit


@dataclass(frozen=True, kw_only=True)
class Position:
    """What `Game.at` and `Game.tracker` take. The step named is just about to begin."""

    mode: Mode = "practice"
    turn: int = 1
    player: str = AXIS
    phase: int = 1
    step: str = "action"

    wars: Sequence[Pair] = ((AXIS, ALLIES),)
    alliances: Sequence[Pair] = ()
    members: Mapping[str, str] = field(default_factory=dict)
    """Countries, each with its side. France is Allied unless it is named here or below."""
    waiting: Sequence[str] = ()
    """Members that have yet to play."""
    keepers: Mapping[str, str] = field(default_factory=dict)
    """Neutrals, each with the side in charge of it."""
    occupied: Mapping[str, str] = field(default_factory=dict)
    exiled: Mapping[str, str] = field(default_factory=dict)
    """Governments in exile, each with its host."""
    soviet_state: str | None = None
    """Left out, it is as peaceful as the wars allow."""
    soviet_slot: str = "third"

    units: Mapping[str, str] = field(default_factory=dict)
    """Each with its hex."""
    reduced: Sequence[str] = ()
    replacements: Mapping[str, int] = field(default_factory=dict)

    def state(self) -> State:
        blank = set_up(Options(self.mode))
        if found := list(self._defects(blank)):
            raise BadPosition(found)
        place = Place(self.step)
        if place not in (*OPENING_PLACES, CLOSING_PLACE):
            place = Place(self.step, self.player, self.phase)
        state = replace(
            blank,
            turn=self.turn,
            place=place,
            countries=FrozenMap({**blank.countries, **{n: self._country(n) for n in self._named}}),
            wars=frozenset(pair(*each) for each in self.wars),
            alliances=frozenset(pair(*each) for each in self.alliances),
            soviet_slot=self.soviet_slot,
            units=FrozenMap((n, Unit(at, n in self.reduced)) for n, at in self.units.items()),
            replacements=FrozenMap(self.replacements),
        )
        state = replace(state, soviet_state=self.soviet_state or least_condition(state))
        if found := list(defects(state)):
            raise BadPosition(found)
        state = replace(state, order=turn_order(state))
        if place.party not in (None, *state.order):
            raise BadPosition([Defect(f"{place.party} are not in this game", "absent")])
        return replace(state, stack=tuple(reversed(rest_of_turn(state, place))))

    @property
    def _named(self) -> set[str]:
        return {*self.members, *self.waiting, *self.keepers, *self.occupied, *self.exiled}

    def _defects(self, blank: State) -> Iterator[str]:
        """What must be right before a state can even be put together."""
        yield from each_unknown("step", [self.step], STEPS)
        yield from each_unknown("country", self._named, blank.countries)
        yield from each_unknown("unit on the map called", self.reduced, self.units)
        if self.units and blank.is_tracker:
            yield "the tracker has no map, and so no units"

    def _country(self, name: str) -> Country:
        return Country(
            side=self.members.get(name),
            waiting=name in self.waiting,
            keeper=self.keepers.get(name),
            occupier=self.occupied.get(name),
            exile_host=self.exiled.get(name),
        )
