"""Agriculture: yellow dice for deniers."""

from insuto.core import Refusal, unconfirmed
from insuto.games.troyes.pieces import Goods
from insuto.games.troyes.rules.goods import gain
from insuto.games.troyes.rules.groups import Action, Effort, Group
from insuto.games.troyes.state import State

AGRICULTURE = unconfirmed("agriculture")

FARMING_DIVISOR = 2
HARVEST = Goods(deniers=1)


class Farm(Action):
    def objection(self, state: State, group: Group, effort: Effort) -> Refusal | None:
        wrong_colour = effort.colour_objection("yellow", AGRICULTURE)
        return wrong_colour or effort.divisor_objection(FARMING_DIVISOR)

    def take(self, state: State, seat: str, effort: Effort) -> None:
        gain(state, seat, HARVEST.times(effort.divide(state, FARMING_DIVISOR)), AGRICULTURE)
