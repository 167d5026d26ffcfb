"""Everything on the table."""

from dataclasses import dataclass, field, replace
from typing import Self, TypeAlias

from insuto.core import BadInput, BaseState, FrozenMap
from insuto.games.troyes.cards import CardSet
from insuto.games.troyes.pieces import PLAYERS, BuildingId, Die
from insuto.games.troyes.practice import PRACTICE

PLAYER_COUNTS = (2, 3, 4)

Spaces: TypeAlias = tuple[str | None, ...]
"""Whose citizen stands on each space."""


@dataclass(frozen=True)
class Options:
    players: int = field(default=3, metadata={"choices": PLAYER_COUNTS})
    cards: CardSet = field(default=PRACTICE, metadata={"hidden": True}, repr=False)

    def __post_init__(self) -> None:
        if self.players not in PLAYER_COUNTS:
            raise BadInput(f"Troyes is for 2, 3 or 4 players, not {self.players!r}")
        if not isinstance(self.cards, CardSet):
            raise BadInput(f"the cards must come from read_cards(path), not {self.cards!r:.40}")


@dataclass(frozen=True)
class Player:
    deniers: int
    influence: int
    vp: int | None
    """None in another seat's view."""
    supply: int = 0
    """Citizens in the personal supply."""
    characters: tuple[str | None, ...] = ()
    events_won: tuple[str, ...] = ()
    passed: bool = False
    waiting_coins: int = 0


@dataclass(frozen=True)
class Workshop:
    """An activity card in play."""

    spaces: Spaces
    """Its VP spaces."""
    picture: tuple[str, ...] = ()
    cubes: tuple[str, ...] = ()

    @property
    def tradesmen(self) -> tuple[str, ...]:
        return (*filter(None, self.spaces), *self.picture)


@dataclass(frozen=True)
class Threat:
    """An event in the row."""

    card: str
    cubes: tuple[str, ...] = ()
    """In the order placed."""


@dataclass(kw_only=True)
class State(BaseState):
    """`turn` is the round."""

    options: Options
    start_player: str
    players: FrozenMap[str, Player]
    buildings: FrozenMap[BuildingId, Spaces]
    """Row by row, from the left."""
    lying: FrozenMap[BuildingId, tuple[str, ...]]
    dice: tuple[Die, ...] = ()
    black_dice: tuple[int, ...] = ()
    workshops: FrozenMap[str, Workshop] = field(default=FrozenMap())
    row: tuple[Threat, ...]
    events_drawn: tuple[str, ...] = ()
    cathedral: tuple[tuple[str, ...], ...]
    """Each column's cubes, from the bottom."""

    @property
    def seats(self) -> tuple[str, ...]:
        return PLAYERS[: self.options.players]

    @property
    def cards(self) -> CardSet:
        return self.options.cards

    def view(self, seat: str | None) -> Self:
        if self.outcome:
            return self
        players = self.players
        for other in set(self.seats) - {seat}:
            unknown = (None,) * len(players[other].characters)
            players = players.put(other, replace(players[other], vp=None, characters=unknown))
        return replace(self, players=players)
