"""Everything on the table."""

from dataclasses import dataclass, field, replace
from typing import Self, TypeAlias

from insuto.core import BaseState, FrozenMap
from insuto.games.wars_tcg.cards import Card
from insuto.games.wars_tcg.catalogue import CARDS, card_called
from insuto.games.wars_tcg.practice import PRACTICE_DECKS

SOUTH, NORTH = SEATS = ("south", "north")
RESERVE, ACTIVE, USED, LOST, HAND, ASIDE = PILES = (
    "reserve",
    "active",
    "used",
    "lost",
    "hand",
    "aside",
)
"""`ASIDE` holds the locations picked during set-up, the latest first."""

Slots: TypeAlias = tuple[str | None, ...]
"""Cards from the top down. None is one that has not been seen. A face-down card that is named
has been seen by both players, on its way into the pile."""


def opponent(seat: str) -> str:
    return NORTH if seat == SOUTH else SOUTH


@dataclass(frozen=True)
class Options:
    """Each seat's deck, with one card id for each copy. Both lists are open to both players."""

    south: tuple[str, ...] = field(default=PRACTICE_DECKS[SOUTH], metadata={"hidden": True})
    north: tuple[str, ...] = field(default=PRACTICE_DECKS[NORTH], metadata={"hidden": True})

    def __post_init__(self) -> None:
        for seat in SEATS:
            deck = tuple(card_called(name).id for name in self.deck(seat))
            object.__setattr__(self, seat, deck)

    def deck(self, seat: str) -> tuple[str, ...]:
        return self.south if seat == SOUTH else self.north


@dataclass(frozen=True)
class Piece:
    """A card in play."""

    id: str
    card: str
    owner: str
    on: str | None = None
    """The piece that it is at, aboard or beneath. None in the row and on its player's side."""
    damaged: bool = False
    inverted: bool = False
    boost: int = 0
    """Power gained for this turn."""
    uses: int = 0
    """Of its ability, this turn."""

    @property
    def face(self) -> Card:
        """The card, as it reads the way up that it lies."""
        card = CARDS[self.card]
        return card.inverted if self.inverted and card.inverted else card


@dataclass(frozen=True)
class Pending:
    """An action that has been paid for and has yet to take effect."""

    seat: str
    kind: str
    """`"drain"`, `"attack"`, `"ability"`, or the type of a card being played."""
    action: str
    """The choice that began it."""
    card: str | None = None
    """The card being played, which is neither in hand nor in play meanwhile."""
    cancelled: bool = False


@dataclass(frozen=True)
class Battle:
    """The attacker is the player whose turn it is."""

    place: str
    step: str
    """The step in hand or, while cards may be used, the one that comes next."""
    destiny: FrozenMap[str, int] = field(default=FrozenMap())
    casualties: FrozenMap[str, int] = field(default=FrozenMap())
    """The loser's, once the power step is over."""


@dataclass(kw_only=True)
class State(BaseState):
    """`turn` counts each player's turns, so the first player has the odd ones."""

    options: Options
    to_play: str = SOUTH
    phase: str = "setup"
    piles: FrozenMap[str, FrozenMap[str, Slots]]
    """By seat, then by one of `PILES`."""
    pieces: FrozenMap[str, Piece] = field(default=FrozenMap())
    row: tuple[str, ...] = ()
    """The locations from South's left. Each region has its sites, then its sectors."""
    pending: tuple[Pending, ...] = ()
    """The latest last."""
    battle: Battle | None = None
    this_turn: frozenset[tuple[str, str]] = frozenset()
    """Who has begun which actions."""

    @property
    def seats(self) -> tuple[str, ...]:
        return SEATS

    def view(self, seat: str | None) -> Self:
        piles = self.piles
        for other in SEATS:
            if other != seat:
                hidden = {name: (None,) * len(piles[other][name]) for name in (HAND, ASIDE)}
                piles = piles.put(other, FrozenMap(piles[other] | hidden))
        return replace(self, piles=piles)
