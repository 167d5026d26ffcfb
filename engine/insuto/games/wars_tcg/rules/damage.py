"""Meeting attrition and casualties. A damaged card covers as much as its defense."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import ClassVar

from insuto.core import Refusal, Rule, Step, Value, more_than, unconfirmed
from insuto.games.wars_tcg.rules.decisions import PlayerDecision
from insuto.games.wars_tcg.rules.energy import lose_one, loss_objection, ways_to_lose
from insuto.games.wars_tcg.rules.in_play import change
from insuto.games.wars_tcg.rules.strength import (
    CANNOT_BE_DAMAGED,
    IMMUNITY,
    combatants,
    figures,
    immunity,
)
from insuto.games.wars_tcg.rules.text.in_force import has_status
from insuto.games.wars_tcg.rules.text.running import announce
from insuto.games.wars_tcg.state import Happening, State, opponent

MEETING_ATTRITION = unconfirmed("meeting-attrition")
MEETING_CASUALTIES = unconfirmed("meeting-casualties")

UNMET_TEST = more_than


def covered(state: State, seat: str) -> int:
    return sum(figures(state, each).defense for each in combatants(state, seat) if each.damaged)


@dataclass(frozen=True)
class Toll(PlayerDecision[str]):
    """It is asked again and again, until the player's damaged cards cover the amount."""

    rule: ClassVar[Rule]
    amount: int

    def left(self, state: State) -> int:
        return self.amount - covered(state, self.seat)

    def is_unmet(self, state: State) -> bool:
        return UNMET_TEST(self.amount, covered(state, self.seat))

    def is_needed(self, state: State) -> bool:
        return self.is_unmet(state) and any(self.options(state))

    def values(self, state: State) -> Mapping[str, Value]:
        return {"left": self.left(state)}

    def choices(self, state: State) -> tuple[str, ...]:
        return (
            *(each.id for each in combatants(state, self.seat)),
            *ways_to_lose(state, self.seat),
        )

    def objection(self, state: State, choice: str) -> Refusal | None:
        if state.pieces[choice].damaged:
            return self.rule.refuse("already-damaged", piece=choice)
        if has_status(state, state.pieces[choice], "undamageable"):
            return CANNOT_BE_DAMAGED.refuse("undamageable", piece=choice)
        return None

    def resolve(self, state: State, choice: str) -> None:
        change(state, choice, damaged=True)
        defense, left = figures(state, state.pieces[choice]).defense, max(self.left(state), 0)
        state.tell(self.rule, "damaged", piece=choice, defense=defense, left=left)
        state.then(self)

    def demand(self, state: State) -> None:
        if already := covered(state, self.seat):
            left = max(self.left(state), 0)
            state.tell(self.rule, "already-covered", seat=self.seat, defense=already, left=left)
        state.then(self)


@dataclass(frozen=True)
class MeetAttrition(Toll):
    prompt: ClassVar[str] = "attrition"
    rule: ClassVar[Rule] = MEETING_ATTRITION

    def objection(self, state: State, choice: str) -> Refusal | None:
        if choice not in state.pieces:
            return MEETING_ATTRITION.refuse("energy-for-attrition")
        if rule := immunity(state, state.pieces[choice]):
            return rule.refuse("immune", piece=choice)
        return super().objection(state, choice)


@dataclass(frozen=True)
class IgnoreTheRest(Step[State]):
    attrition: MeetAttrition

    def run(self, state: State) -> None:
        seat = self.attrition.seat
        if self.attrition.is_unmet(state):
            is_wiped_out = all(each.damaged for each in combatants(state, seat))
            rule = MEETING_ATTRITION if is_wiped_out else IMMUNITY
            state.tell(rule, "attrition-ignored", seat=seat, left=self.attrition.left(state))
        if state.battle:
            left = max(self.attrition.left(state), 0)
            announce(
                state, Happening("attrition_ends", opponent(seat), state.battle.place, amount=left)
            )


@dataclass(frozen=True)
class MeetCasualties(Toll):
    prompt: ClassVar[str] = "casualties"
    rule: ClassVar[Rule] = MEETING_CASUALTIES

    def objection(self, state: State, choice: str) -> Refusal | None:
        if choice in state.pieces:
            return super().objection(state, choice)
        return loss_objection(state, self.seat, choice)

    def resolve(self, state: State, choice: str) -> None:
        if choice in state.pieces:
            super().resolve(state, choice)
        else:
            lose_one(state, self.seat, choice)
            state.then(replace(self, amount=self.amount - 1))
