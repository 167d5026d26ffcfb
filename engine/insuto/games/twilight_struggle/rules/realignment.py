"""Spending Ops on realignment rolls."""

from collections.abc import Mapping

from insuto.core import Refusal, Rule, more_than
from insuto.games.twilight_struggle.rules.dice import Contest, leader
from insuto.games.twilight_struggle.rules.influence import friendly_neighbours, remove_influence
from insuto.games.twilight_struggle.rules.spending import Spending, attack_objection, roll_change
from insuto.games.twilight_struggle.sides import SIDES, US, USSR, Side, enemy
from insuto.games.twilight_struggle.state import State

REALIGNMENT_TARGET = Rule("realignment-target")
REALIGNMENT_ROLL = Rule("realignment-roll")
REALIGNMENT_RESULT = Rule("realignment-result")
REALIGNMENT_ORDER = Rule("realignment-order")

OPS_PER_ROLL = 1
NEIGHBOUR_BONUS = 1
INFLUENCE_BONUS = 1
INFLUENCE_BONUS_TEST = more_than


class Realign(Spending):
    prompt = "realign"
    again: bool = False

    def target_objection(self, state: State, country: str) -> Refusal | None:
        barred = attack_objection(state, self.ops, "realign", country, REALIGNMENT_TARGET)
        return barred or self.price_objection(country, OPS_PER_ROLL, REALIGNMENT_TARGET)

    def spend_on(self, state: State, country: str) -> None:
        if self.again:
            state.tell(REALIGNMENT_ORDER, "realigns-again", side=self.ops.side, country=country)
        else:
            state.tell(REALIGNMENT_TARGET, "realigns", side=self.ops.side, country=country)
        left = self.ops.spend(state, country, OPS_PER_ROLL)
        state.then(RealignmentRoll(country), Realign(left, again=True))


class RealignmentRoll(Contest):
    country: str

    def settle(self, state: State, dice: Mapping[Side, int]) -> None:
        totals = {side: self.total(state, side, dice[side]) for side in SIDES}
        winner = leader(totals)
        if winner is None:
            state.tell(REALIGNMENT_RESULT, "realignment-tied", country=self.country)
            return
        margin = abs(totals[US] - totals[USSR])
        state.tell(REALIGNMENT_RESULT, "realignment-won", side=winner, margin=margin)
        remove_influence(state, enemy(winner), self.country, margin, REALIGNMENT_RESULT)

    def total(self, state: State, side: Side, die: int) -> int:
        ours, theirs = (state.influence[each][self.country] for each in (side, enemy(side)))
        neighbours = NEIGHBOUR_BONUS * len(friendly_neighbours(state, side, self.country))
        influence = INFLUENCE_BONUS * INFLUENCE_BONUS_TEST(ours, theirs)
        total = die + neighbours + influence + roll_change(state, side, "realign", self.country)
        state.tell(
            REALIGNMENT_ROLL,
            "realignment-rolled",
            side=side,
            die=die,
            neighbours=neighbours,
            influence=influence,
            total=total,
        )
        return total
