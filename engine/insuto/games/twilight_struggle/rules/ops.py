"""What a card is worth in operations points (Ops)."""

from dataclasses import dataclass, replace
from typing import Self

from insuto.core import Rule
from insuto.games.twilight_struggle.components import (
    CARDS,
    CHINA_CARD,
    WORLD,
    Places,
    countries_in,
)
from insuto.games.twilight_struggle.lasting import Bonus
from insuto.games.twilight_struggle.sides import Side
from insuto.games.twilight_struggle.state import State

OPS_MODIFIERS = Rule("ops-modifiers")
FREE_OPERATIONS = Rule("free-operations")

LEAST_OPS = 1
MOST_OPS = 4


CHINA_CARD_BONUS = Bonus("asia", points=1, rule=Rule("china-card-bonus"))


@dataclass(frozen=True)
class Ops:
    """Ops that a side has yet to spend, with the terms that they came on."""

    side: Side
    card: str
    points: int
    bonuses: tuple[Bonus, ...] = ()
    within: Places = WORLD
    free: bool = False
    """Free operations ignore DEFCON's limits, and earn no military ops."""

    @property
    def most(self) -> int:
        if not self.bonuses:
            return self.points
        return self.points + sum(bonus.points for bonus in self.bonuses)

    @property
    def left(self) -> int:
        """What a player is told. A bonus can still be lost, so it shows only when it is reached."""
        return self.points if self.points > 0 else self.most

    def narrowed_to(self, country: str) -> Self:
        """Spending in a country forfeits the bonuses of other areas."""
        if not self.bonuses:
            return self
        kept = tuple(bonus for bonus in self.bonuses if country in countries_in(bonus.area))
        return replace(self, bonuses=kept)

    def spend(self, state: State, country: str, cost: int) -> Self:
        """Pay from the card's own Ops first. Those go below 0 when a bonus is drawn on."""
        ops = self.narrowed_to(country)
        if cost > ops.points:
            for bonus in ops.bonuses:
                state.tell(bonus.rule, "bonus-counts", area=bonus.area, points=bonus.points)
        return type(self)(ops.side, ops.card, ops.points - cost, ops.bonuses, ops.within, ops.free)


def modified(state: State, side: Side, printed: int) -> int:
    changes = filter(None, (effect.ops_change(side) for effect in state.in_play))
    return min(max(printed + sum(changes), LEAST_OPS), MOST_OPS)


def worth(state: State, side: Side, card: str) -> int:
    """A card's Ops in a side's hands, for any purpose."""
    printed = CARDS[card].ops
    return printed and modified(state, side, printed)


def ops_from(state: State, side: Side, card: str, printed: int) -> Ops:
    points = modified(state, side, printed)
    if any(effect.ops_change(side) for effect in state.in_play):
        state.tell(OPS_MODIFIERS, "ops-modified", side=side, printed=printed, ops=points)
    bonuses = [effect.ops_bonus(side) for effect in state.in_play]
    if card == CHINA_CARD:
        bonuses.append(CHINA_CARD_BONUS)
    return Ops(side, card, points, tuple(filter(None, bonuses)))
