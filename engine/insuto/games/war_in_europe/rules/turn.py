"""Walking through a game-turn: who takes part in each step, and what is skipped."""

from collections.abc import Callable, Sequence

from insuto.core import Frame, Frozen, FrozenMap, Step, unconfirmed
from insuto.games.war_in_europe.powers import NEUTRALS
from insuto.games.war_in_europe.rules import air
from insuto.games.war_in_europe.rules.actions import act
from insuto.games.war_in_europe.rules.agenda import AGENDAS, open_agenda
from insuto.games.war_in_europe.rules.neutrals import NEUTRALS_TURN
from insuto.games.war_in_europe.rules.reinforcement import SpendReplacements, reinforce
from insuto.games.war_in_europe.rules.relations import (
    OPPONENTS,
    camps_of,
    opposing_camps,
    welcome_newcomers,
)
from insuto.games.war_in_europe.rules.reorganization import Reorganize
from insuto.games.war_in_europe.rules.secrecy import together
from insuto.games.war_in_europe.rules.sequence import (
    AIR_STEPS,
    CLOSING_PLACE,
    GAME_TURN,
    HOUSEKEEPING,
    OPENING_PLACES,
    PHASES,
    PLAYER_TURN,
    STEPS,
    places_in,
)
from insuto.games.war_in_europe.rules.soviets import (
    SOVIET_PEACE,
    SOVIET_SLOT,
    USUAL_ORDER,
    held_back,
    turn_order,
)
from insuto.games.war_in_europe.rules.tracker import Wait
from insuto.games.war_in_europe.state import Place, State

PRACTICE_SCENARIO = unconfirmed("practice-scenario")

PRACTICE_TURNS = 2

_ON_THE_MAP: dict[str, Callable[[State], Sequence[Frame[State]]]] = {
    "reinforcement": reinforce,
    "replacement": lambda state: together(SpendReplacements, state.sides),
    "reorganization": lambda state: together(Reorganize, state.sides),
    "commitment": air.commit,
    "air_combat": lambda state: [air.AirCombat()],
    "bombing": air.bomb,
    "interdiction": lambda state: together(air.Interdict, tuple(state.missions)),
    "action": lambda state: act(state, taking_part(state)),
    "reaction": lambda state: act(state, taking_part(state)),
    "housekeeping": lambda state: [],
}


def taking_part(state: State) -> tuple[str, ...]:
    """The camps that have something to do in the present step."""
    if not state.phasing:
        return state.sides
    if state.step == "reaction":
        return opposing_camps(state)
    own = camps_of(state, state.phasing)
    return (*own, *opposing_camps(state)) if state.step in AIR_STEPS else own


def needs_an_enemy(step: str) -> bool:
    return step in (*AIR_STEPS, "reaction")


def is_skipped(state: State, step: str) -> bool:
    """Whether a step of the present phase has nobody to play it, as things stand."""
    if not camps_of(state, state.phasing):
        return True
    return needs_an_enemy(step) and not opposing_camps(state)


class StartTurn(Step[State], Frozen):
    def run(self, state: State) -> None:
        state.tell(GAME_TURN, "turn-begins", turn=state.turn)
        state.then(*rest_of_turn(state, next(iter(OPENING_PLACES))))


def rest_of_turn(state: State, place: Place) -> list[Frame[State]]:
    """All that is left of the game-turn, from this step on."""
    ending: list[Frame[State]] = [Visit(CLOSING_PLACE), EndTurn()]
    if place in OPENING_PLACES:
        opening = OPENING_PLACES[OPENING_PLACES.index(place) :]
        return [*map(Visit, opening), SettleOrder(), *ending]
    if not place.party:
        return ending
    places = places_in(place.party)
    _, *later = state.order[state.order.index(place.party) :]
    return [*map(Visit, places[places.index(place) :]), *map(PlayerTurn, later), *ending]


class SettleOrder(Step[State], Frozen):
    """Once a game-turn, so that a change of the Soviet state gives nobody a second player-turn."""

    def run(self, state: State) -> None:
        state.order = turn_order(state)
        if state.order != USUAL_ORDER:
            state.tell(SOVIET_SLOT, "order-changed", order=state.order)
        state.then(*map(PlayerTurn, state.order))


class PlayerTurn(Step[State], Frozen):
    party: str

    def run(self, state: State) -> None:
        if not camps_of(state, self.party):
            state.tell(NEUTRALS_TURN, "no-neutrals")
            return
        rule = NEUTRALS_TURN if self.party == NEUTRALS else PLAYER_TURN
        state.tell(rule, "player-turn-begins", party=self.party)
        if held_back(state, self.party):
            state.tell(SOVIET_PEACE, "soviets-at-peace")
        welcome_newcomers(state, self.party)
        state.then(*map(Visit, places_in(self.party)))


class Visit(Step[State], Frozen):
    place: Place

    def run(self, state: State) -> None:
        step = self.place.step
        state.place, state.acted = self.place, FrozenMap()
        if self.place.phase and step == "declaration":
            phase = PHASES[self.place.phase]
            state.tell(phase.rule, "phase-begins", phase=phase.id)
        if step == "commitment":
            air.open_segment(state)
        if is_skipped(state, step):
            if step in ("commitment", "reaction"):
                skipped = "air_war" if step in AIR_STEPS else step
                state.tell(OPPONENTS, "skipped", part=skipped, party=state.phasing)
        elif not (step in AIR_STEPS and state.grounded):
            state.tell(STEPS[step].rule, "step-begins", step=step, camps=taking_part(state))
            state.then(*self.work(state))

    def work(self, state: State) -> Sequence[Frame[State]]:
        if self.place.step in AGENDAS:
            return open_agenda(state)
        return [Wait()] if state.is_tracker else _ON_THE_MAP[self.place.step](state)


class EndTurn(Step[State], Frozen):
    def run(self, state: State) -> None:
        if not state.is_tracker and state.turn >= PRACTICE_TURNS:
            state.finish(PRACTICE_SCENARIO)
        state.turn += 1
        state.tell(HOUSEKEEPING, "marker-advanced", turn=state.turn)
        state.then(StartTurn())
