"""The three buildings, whose citizens bring dice."""

from dataclasses import dataclass

from insuto.core import Refusal, Rule, unconfirmed
from insuto.games.troyes.pieces import BuildingId, Colour
from insuto.games.troyes.rules.citizens import FetchCitizen, Post, with_citizen
from insuto.games.troyes.rules.dice import DIE_FACES, less
from insuto.games.troyes.rules.groups import Action, Effort, Group
from insuto.games.troyes.state import Spaces, State

ENTERING = Rule("entering-a-building")
PUSHING = unconfirmed("pushing")
EXPULSION = Rule("expulsion")
PROTECTION = unconfirmed("protection")

SPACES = 6
DICE_TO_ENTER = 1


@dataclass(frozen=True)
class Building:
    id: BuildingId
    colour: Colour
    wage: int
    rows: tuple[tuple[int, ...], ...]
    """The die values that enter each row."""

    @property
    def row_length(self) -> int:
        return SPACES // len(self.rows)

    def row_of(self, value: int) -> range:
        """The spaces of the row that a value enters, from the left."""
        row = next(at for at, values in enumerate(self.rows) if value in values)
        return range(row * self.row_length, (row + 1) * self.row_length)

    def push(self, spaces: Spaces, citizen: str, value: int) -> tuple[Spaces, str | None]:
        """The spaces after a citizen enters, and whoever falls off the end. A gap stops a push."""
        moving: str | None = citizen
        for space in self.row_of(value):
            if moving:
                spaces, moving = with_citizen(spaces, space, moving), spaces[space]
        return spaces, moving


PALACE = Building("palace", "red", wage=2, rows=((1,), (2,), (3,), (4,), (5,), (6,)))
BISHOPRIC = Building("bishopric", "white", wage=1, rows=((1, 3, 5), (2, 4, 6)))
CITY_HALL = Building("city_hall", "yellow", wage=0, rows=((1, 6), (2, 5), (3, 4)))
BUILDINGS = {building.id: building for building in (PALACE, BISHOPRIC, CITY_HALL)}


def protection_objection(
    state: State, building: Building, owner: str, value: int, post: Post | None = None
) -> Refusal | None:
    """Why a citizen, fetched from `post`, may not enter."""
    spaces, lying = state.buildings[building.id], state.lying[building.id]
    if post and post.building == building.id:
        if post.space is None:
            lying = less(lying, [owner])
        else:
            spaces = with_citizen(spaces, post.space, None)
    _, expelled = building.push(spaces, owner, value)
    if expelled and expelled in lying:
        return PROTECTION.refuse("protected", owner=expelled, building=building.id)
    return None


def enter(state: State, building: Building, owner: str, value: int) -> None:
    spaces, expelled = building.push(state.buildings[building.id], owner, value)
    state.buildings = state.buildings.put(building.id, spaces)
    state.tell(ENTERING, "citizen-enters", seat=owner, building=building.id, value=value)
    if expelled is None:
        state.tell(PUSHING, "gap-filled")
        return
    state.tell(PUSHING, "pushed-out", owner=expelled)
    state.lying = state.lying.put(building.id, (*state.lying[building.id], expelled))
    state.tell(EXPULSION, "citizen-lies", owner=expelled, building=building.id)


class FetchForBuilding(FetchCitizen):
    building: BuildingId
    value: int

    def post_objection(self, state: State, post: Post) -> Refusal | None:
        return protection_objection(state, BUILDINGS[self.building], self.seat, self.value, post)

    def employ(self, state: State) -> None:
        enter(state, BUILDINGS[self.building], self.seat, self.value)


@dataclass(frozen=True)
class PlaceCitizen(Action):
    building: Building

    def objection(self, state: State, group: Group, effort: Effort) -> Refusal | None:
        if refusal := effort.colour_objection(self.building.colour, ENTERING):
            return refusal
        if len(effort.values) != DICE_TO_ENTER:
            return ENTERING.refuse("single-die-only")
        if not effort.enters_buildings:
            return ENTERING.refuse("cube-not-for-buildings")
        if effort.total not in DIE_FACES:
            return ENTERING.refuse("no-such-place", value=effort.total)
        return FetchForBuilding(group.seat, self.building.id, effort.total).hopeless(state)

    def take(self, state: State, seat: str, effort: Effort) -> None:
        state.then(FetchForBuilding(seat, self.building.id, effort.total))
