"""Spending Ops to place influence."""

from collections.abc import Mapping

from insuto.core import Refusal, Rule
from insuto.games.twilight_struggle.components import COUNTRIES
from insuto.games.twilight_struggle.rules.influence import (
    add_influence,
    controls,
)
from insuto.games.twilight_struggle.rules.spending import Spending, area_objection
from insuto.games.twilight_struggle.sides import Side, enemy
from insuto.games.twilight_struggle.state import State

PLACEMENT = Rule("placement")
REACH = Rule("reach")
NO_CHAINING = Rule("no-chaining")
PLACEMENT_COST = Rule("placement-cost")

POINTS_PER_PLACEMENT = 1
ORDINARY_COST = 1
ENEMY_CONTROL_COST = 2


def reaches(influence: Mapping[str, int], side: Side, country: str) -> bool:
    if influence[country] or COUNTRIES[country].home == side:
        return True
    return any(map(influence.__getitem__, COUNTRIES[country].neighbours))


def cost(state: State, side: Side, country: str) -> int:
    return ENEMY_CONTROL_COST if controls(state, enemy(side), country) else ORDINARY_COST


class PlaceInfluence(Spending):
    prompt = "place"

    def target_objection(self, state: State, country: str) -> Refusal | None:
        side = self.ops.side
        if not reaches(state.influence_at_round_start[side], side, country):
            if reaches(state.influence[side], side, country):
                return NO_CHAINING.refuse("reached-too-late", side=side, country=country)
            return REACH.refuse("out-of-reach", side=side, country=country)
        barred = area_objection(state, self.ops, "place", country)
        return barred or self.price_objection(country, cost(state, side, country), PLACEMENT_COST)

    def spend_on(self, state: State, country: str) -> None:
        side = self.ops.side
        price = cost(state, side, country)
        if price != ORDINARY_COST:
            state.tell(PLACEMENT_COST, "dear-point", side=enemy(side), country=country, cost=price)
        state.then(PlaceInfluence(self.ops.spend(state, country, price)))
        add_influence(state, side, country, POINTS_PER_PLACEMENT, PLACEMENT)
