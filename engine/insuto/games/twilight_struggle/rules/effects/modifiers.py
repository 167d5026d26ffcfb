"""Lasting effects that change Ops, die rolls and legal targets."""

from insuto.core import Refusal
from insuto.games.twilight_struggle.components import WORLD, Places, countries_in
from insuto.games.twilight_struggle.lasting import Bonus, Effect, Lasting, Operation, Play
from insuto.games.twilight_struggle.sides import Side
from insuto.games.twilight_struggle.state import State


class OpsShift(Lasting):
    this_turn_only = True
    own: int | None = None
    enemy: int | None = None

    def ops_change(self, side: Side) -> int | None:
        return self.own if side == self.play.side else self.enemy


class AreaBonus(Lasting):
    this_turn_only = True
    points: int
    area: str

    def ops_bonus(self, side: Side) -> Bonus | None:
        return Bonus(self.area, self.points, self.play.rule) if side == self.play.side else None


class RollShift(Lasting):
    this_turn_only = True
    operation: Operation
    own: int | None = None
    enemy: int | None = None
    within: Places = WORLD

    def roll_change(self, side: Side, operation: Operation, country: str) -> int | None:
        if operation != self.operation or country not in countries_in(self.within):
            return None
        return self.own if side == self.play.side else self.enemy


class Ban(Lasting):
    """A side may not aim some operations at some countries."""

    side: Side
    operations: tuple[Operation, ...]
    within: Places

    def bars(self, side: Side, operation: Operation) -> bool:
        return side == self.side and operation in self.operations

    def covers(self, state: State, country: str) -> bool:
        return country in countries_in(self.within)

    def protects(
        self, state: State, side: Side, operation: Operation, country: str
    ) -> Refusal | None:
        if self.bars(side, operation) and self.covers(state, country):
            return self.play.rule.refuse(
                "banned", card=self.play.card, side=side, operation=operation, country=country
            )
        return None


class Cancel(Effect):
    """Ends another card's lasting effect."""

    card: str

    def apply(self, state: State, play: Play) -> None:
        for effect in state.in_play:
            if effect.play.card == self.card:
                effect.end(state)
