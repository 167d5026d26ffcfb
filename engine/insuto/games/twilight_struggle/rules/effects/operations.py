"""Events that give their player operations."""

from dataclasses import replace

from insuto.games.twilight_struggle.components import WORLD, Places
from insuto.games.twilight_struggle.lasting import Effect, Play
from insuto.games.twilight_struggle.rules.operations import (
    GRANTED_OPS,
    OPERATIONS,
    ChooseOperation,
)
from insuto.games.twilight_struggle.rules.ops import FREE_OPERATIONS, Ops, ops_from
from insuto.games.twilight_struggle.state import State

NO_COUP = ("place", "realign")
NO_PLACEMENT = ("realign", "coup")


class Operations(Effect):
    ops: int
    allowed: tuple[str, ...] = OPERATIONS
    within: Places = WORLD
    free: bool = False

    def apply(self, state: State, play: Play) -> None:
        state.then(ChooseOperation(self.grant(state, play), self.allowed))

    def grant(self, state: State, play: Play) -> Ops:
        rule = FREE_OPERATIONS if self.free else GRANTED_OPS
        state.tell(rule, "ops-granted", side=play.side, ops=self.ops)
        ops = ops_from(state, play.side, play.card, self.ops)
        return replace(ops, within=self.within, free=self.free)
