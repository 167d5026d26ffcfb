"""The Tactical Air War Segment. Its results come from rules that we lack, so they are given."""

from collections.abc import Mapping

from insuto.core import (
    Chance,
    Frame,
    Frozen,
    FrozenMap,
    Refusal,
    Step,
    Value,
    compound,
    house_rule,
    unconfirmed,
)
from insuto.games.war_in_europe.powers import ALLIES, AXIS, SOVIETS
from insuto.games.war_in_europe.practice import SEA
from insuto.games.war_in_europe.rules.deciding import NEXT
from insuto.games.war_in_europe.rules.ground import HEX_CHOICES, PRACTICE_MAP
from insuto.games.war_in_europe.rules.relations import opposing_camps
from insuto.games.war_in_europe.rules.secrecy import SecretChoices, together
from insuto.games.war_in_europe.state import State

AIR_COMMITMENT = house_rule("air-commitment")
AIR_COMBAT = house_rule("air-combat")
AIR_BOMBING = house_rule("air-bombing")
AIR_INTERDICTION = house_rule("air-interdiction")
AIR_AFRESH = unconfirmed("air-afresh")

PRACTICE_AIR_POINTS = {AXIS: 3, ALLIES: 2, SOVIETS: 1}
FIGHTERS, PORT_ATTACK, INTERDICT = MISSIONS = ("fighters", "port_attack", "interdict")
STALEMATE = "stalemate"


def open_segment(state: State) -> None:
    if state.markers:
        state.tell(AIR_AFRESH, "markers-lifted")
    state.markers, state.missions, state.grounded = (), FrozenMap(), False


def stay_on_the_ground(state: State) -> None:
    state.grounded = True
    state.tell(AIR_COMMITMENT, "nobody-flies")


def commit(state: State) -> tuple[Frame[State], ...]:
    sides = (each for each in (state.phasing, *opposing_camps(state)) if each in state.sides)
    return (*together(Commit, tuple(sides)), TakeOff())


def bomb(state: State) -> tuple[Frame[State], ...]:
    return tuple(Bombing(side) for side, flown in state.missions.items() if PORT_ATTACK in flown)


class Commit(SecretChoices):
    prompt = "commit"
    answers = (*MISSIONS, NEXT)

    def points_left(self, state: State) -> int:
        return PRACTICE_AIR_POINTS[self.side] - len(self.chosen(state))

    def is_needed(self, state: State) -> bool:
        return bool(self.points_left(state))

    def values(self, state: State) -> Mapping[str, Value]:
        return {"side": self.side, "points": self.points_left(state)}

    def carry_out(self, state: State, choices: tuple[str, ...]) -> None:
        state.missions = state.missions.put(self.side, choices)
        state.tell(AIR_COMMITMENT, "committed", side=self.side, missions=choices)


class TakeOff(Step[State], Frozen):
    def run(self, state: State) -> None:
        if not state.missions:
            stay_on_the_ground(state)


class AirCombat(Chance[State, str], Frozen):
    prompt = "air-combat"

    def losers(self, state: State) -> dict[str, str]:
        return {compound("driven_off", side): side for side in state.missions}

    def is_needed(self, state: State) -> bool:
        return len(state.missions) > 1

    def choices(self, state: State) -> tuple[str, ...]:
        return (STALEMATE, *self.losers(state))

    def resolve(self, state: State, choice: str) -> None:
        state.tell(AIR_COMBAT, "air-combat", result=choice)
        if loser := self.losers(state).get(choice):
            state.missions = state.missions.without(loser)


class Bombing(Chance[State, str], Frozen):
    prompt = "bombing"
    answers = ("hit", "miss")
    side: str

    def values(self, state: State) -> Mapping[str, Value]:
        return {"side": self.side}

    def resolve(self, state: State, choice: str) -> None:
        state.tell(AIR_BOMBING, "bombed", side=self.side, result=choice)


class Interdict(SecretChoices):
    prompt = "interdict"
    answers = tuple(HEX_CHOICES)

    def is_needed(self, state: State) -> bool:
        return len(self.chosen(state)) < state.missions[self.side].count(INTERDICT)

    def objection(self, state: State, choice: str) -> Refusal | None:
        return PRACTICE_MAP.refuse("at-sea", hex=choice) if HEX_CHOICES[choice] in SEA else None

    def carry_out(self, state: State, choices: tuple[str, ...]) -> None:
        state.markers = (*state.markers, *(HEX_CHOICES[each] for each in choices))
        state.tell(AIR_INTERDICTION, "interdicted", side=self.side, hexes=choices)
