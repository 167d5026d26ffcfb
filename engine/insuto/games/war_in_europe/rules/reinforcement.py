"""The start of a game-turn: new units and replacement points arrive, and points are spent."""

from collections.abc import Mapping
from dataclasses import replace

from insuto.core import Frame, Refusal, Value, house_rule
from insuto.games.war_in_europe.practice import ARRIVALS, FORCES, OWNERS
from insuto.games.war_in_europe.rules.deciding import NEXT
from insuto.games.war_in_europe.rules.ground import (
    HEX_CHOICES,
    PRACTICE_MAP,
    camp_of,
    crowd_objection,
)
from insuto.games.war_in_europe.rules.secrecy import SecretChoices, together
from insuto.games.war_in_europe.state import State, Unit

REINFORCEMENT = house_rule("reinforcement")
REPLACEMENT = house_rule("replacement")

PRACTICE_REPLACEMENTS = 1


def saved_points(state: State, side: str) -> int:
    return state.replacements.get(side, 0)


def reinforce(state: State) -> tuple[Frame[State], ...]:
    for side in state.sides:
        total = saved_points(state, side) + PRACTICE_REPLACEMENTS
        state.replacements = state.replacements.put(side, total)
    state.tell(REINFORCEMENT, "points-received", points=PRACTICE_REPLACEMENTS)
    return together(PlaceReinforcement, state.sides)


class PlaceReinforcement(SecretChoices):
    prompt = "reinforce"
    answers = tuple(HEX_CHOICES)

    def arrivals(self, state: State) -> tuple[str, ...]:
        due = ARRIVALS.get(state.turn, ())
        return tuple(unit for unit in due if FORCES[unit].nation == self.side)

    def unplaced(self, state: State) -> tuple[str, ...]:
        return self.arrivals(state)[len(self.chosen(state)) :]

    def is_needed(self, state: State) -> bool:
        return bool(self.unplaced(state)) and super().is_needed(state)

    def values(self, state: State) -> Mapping[str, Value]:
        return {"side": self.side, "unit": next(iter(self.unplaced(state)))}

    def objection(self, state: State, choice: str) -> Refusal | None:
        if OWNERS.get(HEX_CHOICES[choice]) != self.side:
            return PRACTICE_MAP.refuse("not-at-home", hex=choice)
        return crowd_objection(state, self.side, HEX_CHOICES[choice])

    def carry_out(self, state: State, choices: tuple[str, ...]) -> None:
        for unit, place in zip(self.arrivals(state), choices, strict=False):
            state.units = state.units.put(unit, Unit(HEX_CHOICES[place]))
            state.tell(REINFORCEMENT, "unit-arrived", unit=unit, hex=place)


class SpendReplacements(SecretChoices):
    prompt = "replace"

    def choices(self, state: State) -> tuple[str, ...]:
        return (*(unit for unit in state.units if camp_of(state, unit) == self.side), NEXT)

    def objection(self, state: State, choice: str) -> Refusal | None:
        if choice == NEXT:
            return None
        if choice in self.chosen(state):
            return REPLACEMENT.refuse("already-chosen", unit=choice)
        if not state.units[choice].reduced:
            return REPLACEMENT.refuse("full-strength", unit=choice)
        if len(self.chosen(state)) == saved_points(state, self.side):
            return REPLACEMENT.refuse("no-points")
        return None

    def carry_out(self, state: State, choices: tuple[str, ...]) -> None:
        for unit in choices:
            left = saved_points(state, self.side) - 1
            state.replacements = state.replacements.put(self.side, left)
            state.units = state.units.put(unit, replace(state.units[unit], reduced=False))
            state.tell(REPLACEMENT, "unit-restored", unit=unit, side=self.side, left=left)
