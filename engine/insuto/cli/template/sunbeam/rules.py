"""The rules of Sunbeam. A page can bind a figure to any upper-case name here."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from insuto.core import BaseState, Chance, Decision, Defect, FrozenMap, Refusal, Rule, at_most

# Each of these has a section in every language, and an example that bears it out.
SUNBEAM = Rule("the-sunbeam")
HOPPING = Rule("hopping")
OTHER_CAT = Rule("the-other-cat")
NAPPING = Rule("napping")
WINNING = Rule("winning")

CUSHIONS = range(1, 7)
START = FrozenMap(tama=1, kuro=6)
HOP = 2
HOP_TEST = at_most
NAP = 1
NAPS_TO_WIN = 3


@dataclass(kw_only=True)
class State(BaseState):
    cushions: FrozenMap[str, int]
    naps: FrozenMap[str, int]
    to_play: str = "tama"
    sun: int | None = None

    @property
    def seats(self) -> tuple[str, ...]:
        return tuple(START)

    @property
    def rival(self) -> str:
        return "kuro" if self.to_play == "tama" else "tama"

    def view(self, seat: str | None) -> Self:
        return self  # Cats keep no secrets.

    def defects(self) -> Iterator[str]:
        if not min(CUSHIONS) <= self.cushions["tama"] < self.cushions["kuro"] <= max(CUSHIONS):
            yield Defect("both cats must be on cushions, with Tama to the left of Kuro", "order")


@dataclass(frozen=True)
class MoveTheSun(Chance[State, int]):
    prompt = "sun"

    def choices(self, state: State) -> range:
        return CUSHIONS

    def resolve(self, state: State, choice: int) -> None:
        state.sun = choice
        state.tell(SUNBEAM, "sun-moved", cushion=choice)
        state.then(Hop())


@dataclass(frozen=True)
class Hop(Decision[State, int]):
    prompt = "hop"

    def actor(self, state: State) -> str:
        return state.to_play

    def choices(self, state: State) -> range:
        return CUSHIONS

    def objection(self, state: State, choice: int) -> Refusal | None:
        here = state.cushions[state.to_play]
        if not HOP_TEST(abs(choice - here), HOP):
            return HOPPING.refuse("too-far", cushion=choice, most=HOP)
        if min(here, choice) <= state.cushions[state.rival] <= max(here, choice):
            return OTHER_CAT.refuse("in-the-way", cat=state.rival)
        return None

    def resolve(self, state: State, choice: int) -> None:
        cat = state.to_play
        state.cushions = state.cushions.put(cat, choice)
        state.tell(HOPPING, "settled", cat=cat, cushion=choice)
        if choice == state.sun:
            nap(state, cat)
        state.to_play = state.rival
        state.turn += 1
        state.then(MoveTheSun())


def nap(state: State, cat: str) -> None:
    state.naps = state.naps.put(cat, state.naps[cat] + NAP)
    state.tell(NAPPING, "napped", cat=cat, naps=state.naps[cat])
    if state.naps[cat] >= NAPS_TO_WIN:
        state.finish(WINNING, cat)
