from dataclasses import dataclass
from typing import ClassVar

from insuto.core import BaseState, Chance, Decision, FrozenMap, Rule, at_least, unconfirmed

LOADING = Rule("loading")
SINKING = Rule("sinking")
SAILING = Rule("sailing")
EMPTY_FERRY = unconfirmed("empty-ferry")
WINNING = Rule("winning")

SEATS = ("north", "south")
CAPACITY = 7
GOAL = 12
GOAL_TEST = at_least


@dataclass(kw_only=True)
class State(BaseState):
    to_play: str = "north"
    aboard: int = 0
    landed: FrozenMap[str, int]

    @property
    def seats(self):
        return SEATS

    def view(self, seat):
        return self

    def defects(self):
        if self.aboard > CAPACITY:
            yield f"the ferry cannot hold {self.aboard} crates"


@dataclass(frozen=True)
class LoadOrSail(Decision):
    prompt: ClassVar[str] = "load-or-sail"

    def actor(self, state):
        return state.to_play

    def choices(self, state):
        return ("load", "sail")

    def objection(self, state, choice):
        if choice == "sail" and not state.aboard:
            return EMPTY_FERRY.refuse("ferry-empty")
        return None

    def resolve(self, state, choice):
        if choice == "load":
            state.then(Crates())
            return
        seat = state.to_play
        state.landed = state.landed.put(seat, state.landed[seat] + state.aboard)
        state.tell(SAILING, "sailed", seat=seat, crates=state.aboard)
        if GOAL_TEST(state.landed[seat], GOAL):
            state.finish(WINNING, seat)
        pass_the_ferry(state)


@dataclass(frozen=True)
class Crates(Chance):
    prompt: ClassVar[str] = "crates"

    def choices(self, state):
        return range(1, 7)

    def resolve(self, state, choice):
        state.aboard += choice
        state.tell(LOADING, "loaded", seat=state.to_play, crates=choice)
        if state.aboard > CAPACITY:
            state.tell(SINKING, "sank", crates=state.aboard)
            pass_the_ferry(state)
        else:
            state.then(LoadOrSail())


def pass_the_ferry(state):
    state.aboard = 0
    state.turn += 1
    state.to_play = SEATS[1 - SEATS.index(state.to_play)]
    state.then(LoadOrSail())
