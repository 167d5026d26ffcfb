"""Everything on the table."""

from dataclasses import dataclass, field, replace
from typing import Self, TypeAlias

from insuto.core import BaseState, Decision, Frozen, FrozenMap
from insuto.games.twilight_struggle.lasting import Lasting
from insuto.games.twilight_struggle.sides import SIDES, US, USSR, Side, both

Slots: TypeAlias = tuple[str | None, ...]
"""Face-down cards. None is a card that is not known: it is one of the state's `unseen`."""
Board: TypeAlias = FrozenMap[Side, FrozenMap[str, int]]


@dataclass(frozen=True)
class Options:
    optional_cards: bool = False
    handicap: int = field(default=0, metadata={"choices": range(5)})
    """Extra influence at set-up."""
    unknown_hands: bool = field(default=False, metadata={"hidden": True})
    """Deal unknown cards, each of which becomes known when it is played."""
    handicap_side: Side = US
    handicap_cap: bool = field(default=False, metadata={"suggested": True})
    """Hold the handicap to the printed limit in each country. Not every tournament does."""


@dataclass(frozen=True)
class ChinaCard:
    holder: Side
    face_up: bool


@dataclass(kw_only=True)
class State(BaseState):
    options: Options
    action_round: int = 0
    """0 until the turn's first action round."""
    phasing: Side = USSR

    influence: Board
    influence_at_round_start: Board

    vp: int = 0
    """The US lead; a Soviet lead is negative."""
    defcon: int
    defcon_moves: tuple[int, ...] = ()
    """The levels that DEFCON has moved to in this action round."""
    military_ops: FrozenMap[Side, int] = field(default=both(0))
    space: FrozenMap[Side, int] = field(default=both(0))
    space_attempts: FrozenMap[Side, int] = field(default=both(0))

    unseen: frozenset[str]
    """The draw pile, together with whatever fills the unknown slots."""
    hands: FrozenMap[Side, Slots] = field(default=both(()))
    sealed: FrozenMap[Side, Slots] = field(default=both(()))
    """Cards that only their side has seen: a face-down headline, or a look at the draw pile."""
    on_table: tuple[str, ...] = ()
    """Face-up cards that are not yet put away."""
    headlines: FrozenMap[Side, str] = field(default=FrozenMap())
    """Which of those are headlines still to be resolved."""
    discards: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()
    china_card: ChinaCard
    in_play: tuple[Lasting, ...] = ()

    @property
    def seats(self) -> tuple[Side, ...]:
        return SIDES

    @property
    def draw_pile_size(self) -> int:
        face_down = self.hands[US] + self.hands[USSR] + self.sealed[US] + self.sealed[USSR]
        return len(self.unseen) - face_down.count(None)

    def view(self, seat: str | None) -> Self:
        hands, sealed, unseen = self.hands, self.sealed, self.unseen
        for side in SIDES:
            if side == seat:
                continue
            unseen = unseen.union(filter(None, sealed[side]))
            sealed = sealed.put(side, (None,) * len(sealed[side]))
            if seat is None or not any(effect.opens_hand(side) for effect in self.in_play):
                unseen = unseen.union(filter(None, hands[side]))
                hands = hands.put(side, (None,) * len(hands[side]))
        return replace(self, hands=hands, sealed=sealed, unseen=unseen)


class SideDecision(Decision[State, str], Frozen):
    """A choice that a named side makes."""

    side: Side

    def actor(self, state: State) -> str:
        return self.side
