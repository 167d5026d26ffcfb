"""Telling the tracker how things stand: at the start, and whenever another rule changes them."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import combinations

from insuto.core import Decision, Frozen, Refusal, Value, compound, unconfirmed
from insuto.games.war_in_europe.powers import ALLIES, SIDES, TABLE
from insuto.games.war_in_europe.rules.relations import at_war, pair, start_afresh, update
from insuto.games.war_in_europe.rules.soviets import (
    SLOTS,
    SOVIET_CONDITIONS,
    SOVIET_TRIGGERS,
    go_to_war,
    is_calmer,
    least_condition,
)
from insuto.games.war_in_europe.state import Country, State

OTHER_RULES = unconfirmed("other-rules")

AMEND, READY = "amend", "ready"
RELATIONS = ("at_peace", "allied", "at_war")
TURN_SHIFTS = {"ten_back": -10, "one_back": -1, "one_on": 1, "ten_on": 10}


def relation(state: State, first: str, second: str) -> str:
    if at_war(state, first, second):
        return "at_war"
    return "allied" if pair(first, second) in state.alliances else "at_peace"


def _relate(kind: str, first: str, second: str, state: State) -> None:
    state.wars -= {pair(first, second)}
    state.alliances -= {pair(first, second)}
    if kind == "allied":
        state.alliances |= {pair(first, second)}
    elif kind == "at_war":
        go_to_war(state, first, second)


def _set(field: str, value: str, state: State) -> None:
    setattr(state, field, value)


_SETTINGS: dict[str, Callable[[State], None]] = {
    **{
        compound(kind, *sides): partial(_relate, kind, *sides)
        for sides in combinations(SIDES, 2)
        for kind in RELATIONS
    },
    **{each: partial(_set, "soviet_state", each) for each in SOVIET_CONDITIONS},
    **{compound("slot", each): partial(_set, "soviet_slot", each) for each in SLOTS},
}

STANDINGS = {
    "left_alone": Country(),
    **{compound("member_of", side): Country(side) for side in SIDES},
    **{compound("kept_by", side): Country(keeper=side) for side in SIDES},
    **{compound("occupied_by", side): Country(occupier=side) for side in SIDES},
}
FEUDS = {compound("fighting", side): side for side in SIDES}
IN_EXILE = "in_exile"


class TableDecision(Decision[State, str], Frozen):
    def actor(self, state: State) -> str:
        return TABLE


class Arrange(TableDecision):
    prompt = "arrange"
    new_turn: int | None = None
    """Kept here until the end, so that the log has no game-turns that were only stepped past."""

    def turn(self, state: State) -> int:
        return self.new_turn or state.turn

    def choices(self, state: State) -> tuple[str, ...]:
        return (*_SETTINGS, *TURN_SHIFTS, *state.countries, READY)

    def objection(self, state: State, choice: str) -> Refusal | None:
        if choice in SOVIET_CONDITIONS and is_calmer(choice, least_condition(state)):
            return SOVIET_TRIGGERS.refuse("soviets-at-war", state=least_condition(state))
        return None

    def resolve(self, state: State, choice: str) -> None:
        if choice == READY:
            state.turn = self.turn(state)
        elif choice in state.countries:
            state.then(ArrangeCountry(choice), self)
        elif choice in TURN_SHIFTS:
            state.then(Arrange(max(self.turn(state) + TURN_SHIFTS[choice], 1)))
        else:
            state.tell(OTHER_RULES, "noted", fact=choice)
            _SETTINGS[choice](state)
            state.then(self)


class ArrangeCountry(TableDecision):
    prompt = "arrange-country"
    answers = (*STANDINGS, *FEUDS, IN_EXILE, READY)
    country: str

    def values(self, state: State) -> Mapping[str, Value]:
        return {"country": self.country}

    def objection(self, state: State, choice: str) -> Refusal | None:
        country = state.countries[self.country]
        if choice in FEUDS and not country.keeper:
            return OTHER_RULES.refuse("needs-keeper")
        if choice == IN_EXILE and country.occupier in (None, ALLIES):
            return OTHER_RULES.refuse("not-overrun", country=self.country)
        return None

    def resolve(self, state: State, choice: str) -> None:
        if choice == READY:
            return
        name = self.country
        state.tell(OTHER_RULES, "noted-of", country=name, fact=choice)
        if choice in FEUDS:
            go_to_war(state, name, FEUDS[choice])
        elif choice == IN_EXILE:
            update(state, name, exile_host=ALLIES)
        else:
            start_afresh(state, name, STANDINGS[choice])
        # A neutral may have wars to add, and an occupied country a government in exile.
        if state.countries[name].keeper or state.countries[name].occupier:
            state.then(self)
