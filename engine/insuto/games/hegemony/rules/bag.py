"""The bag of voting cubes."""

from insuto.core import Refusal, Rule, WeightedChance, round_down, round_up
from insuto.games.hegemony.pieces import (
    CAPITALIST,
    CLASSES,
    CUBES,
    INFLUENCE,
    MIDDLE,
    STATE,
    WORKING,
    added,
)
from insuto.games.hegemony.rules.stocks import LIMITED_PIECES, gain
from insuto.games.hegemony.rules.tallies import Amount, operational
from insuto.games.hegemony.rules.tasks import Effect, Task, without
from insuto.games.hegemony.rules.workers import population
from insuto.games.hegemony.state import State

REFILL = Rule("refilling-the-bag")
ELECTION_INFLUENCE = Rule("election-influence")
DRAWING_CUBES = Rule("drawing-cubes")
EMPTY_BAG = Rule("empty-bag")
PRESSURE = Rule("political-pressure")

CUBES_PER_CLASS = 25
REFILL_ROUNDING = round_up
UNPLAYED_MIDDLE_CUBES = 5
EMPTY_BAG_REFILLS = 2
INFLUENCE_ROUNDING = round_down
PRESSURE_CUBES = 3


def add_cubes(state: State, seat: str, cubes: int, rule: Rule) -> None:
    if cubes > (spare := state.spare_cubes.get(seat, 0)):
        state.tell(LIMITED_PIECES, "supply-short", item=CUBES, left=spare)
        cubes = spare
    state.spare_cubes = added(state.spare_cubes, seat, -cubes)
    put_in_bag(state, seat, cubes, rule)


def put_in_bag(state: State, seat: str, cubes: int, rule: Rule) -> None:
    if cubes:
        state.bag = added(state.bag, seat, cubes)
        state.tell(rule, "cubes-added", seat=seat, cubes=cubes, total=state.bag[seat])


def remove_drawn(state: State, seat: str) -> None:
    state.cubes_drawn = without(state.cubes_drawn, seat)
    state.spare_cubes = added(state.spare_cubes, seat, 1)


def return_drawn(state: State) -> None:
    for seat in state.cubes_drawn:
        state.bag = added(state.bag, seat, 1)
    state.cubes_drawn = ()


def refill_cubes(state: State, seat: str) -> int:
    if seat not in state.seats:
        return UNPLAYED_MIDDLE_CUBES
    measures = {WORKING: [population], MIDDLE: [population, operational], CAPITALIST: [operational]}
    return REFILL_ROUNDING(max(measure(state, seat) for measure in measures[seat]), 2)


def refill(state: State, rule: Rule) -> None:
    for seat in CLASSES:
        add_cubes(state, seat, refill_cubes(state, seat), rule)


def election_influence(state: State) -> None:
    lowest = min(state.legitimacy.values())
    influence = INFLUENCE_ROUNDING(lowest, 2)
    state.tell(ELECTION_INFLUENCE, "influence-due", lowest=lowest, amount=influence)
    gain(state, STATE, INFLUENCE, influence, ELECTION_INFLUENCE)


class AddCubes(Effect):
    amount: Amount

    def run(self, state: State) -> None:
        add_cubes(state, self.seat, self.amount.of(state, self.seat), self.cause)


class DrawCubes(Effect):
    """Draw until so many are out, not counting those of the class `ignoring`."""

    cubes: int
    ignoring: str | None = None

    def run(self, state: State) -> None:
        if sum(seat != self.ignoring for seat in state.cubes_drawn) == self.cubes:
            state.tell(DRAWING_CUBES, "cubes-drawn", cubes=tuple(map(cube_id, state.cubes_drawn)))
            return
        if not state.bag:
            state.tell(EMPTY_BAG, "bag-empty")
            for _ in range(EMPTY_BAG_REFILLS):
                refill(state, EMPTY_BAG)
        state.then(DrawCube(), self)


def cube_id(seat: str) -> str:
    return f"{seat}_cube"


CUBE_OWNERS = {cube_id(seat): seat for seat in CLASSES}


class DrawCube(Task, WeightedChance[State, str]):
    prompt = "cube"
    answers = tuple(CUBE_OWNERS)

    def weight(self, state: State, choice: str) -> int:
        return state.bag.get(CUBE_OWNERS[choice], 0)

    def objection(self, state: State, choice: str) -> Refusal | None:
        if self.weight(state, choice):
            return None
        return DRAWING_CUBES.refuse("not-in-bag", seat=CUBE_OWNERS[choice])

    def resolve(self, state: State, choice: str) -> None:
        state.bag = added(state.bag, CUBE_OWNERS[choice], -1)
        state.cubes_drawn = (*state.cubes_drawn, CUBE_OWNERS[choice])
