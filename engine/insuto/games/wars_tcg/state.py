"""Everything on the table."""

from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Literal, Self

from insuto.core import BaseState, FrozenMap
from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.cards import Card
from insuto.games.wars_tcg.catalogue import CARDS, card_called
from insuto.games.wars_tcg.practice import PRACTICE_DECKS
from insuto.games.wars_tcg.slots import Slots, as_seen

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
RESOLVING, REMOVED = "resolving", "removed"
"""Piles that are there only while they hold a card, as are those stacked on assets."""
PENDING_PILE, BOTTOM = "pending", "bottom"
"""No piles, but where text may find a card."""


def opponent(seat: str) -> str:
    return NORTH if seat == SOUTH else SOUTH


@dataclass(frozen=True)
class Decks:
    """Each seat's deck, with one card id for each copy. Both lists are open to both players."""

    figures_only: ClassVar[bool] = False

    south: tuple[str, ...] = field(default=PRACTICE_DECKS[SOUTH], metadata={"hidden": True})
    north: tuple[str, ...] = field(default=PRACTICE_DECKS[NORTH], metadata={"hidden": True})

    def __post_init__(self) -> None:
        for seat in SEATS:
            deck = tuple(card_called(name).id for name in self.deck(seat))
            object.__setattr__(self, seat, deck)

    def deck(self, seat: str) -> tuple[str, ...]:
        return self.south if seat == SOUTH else self.north


class Options(Decks):
    """What records call the decks of a game in which real cards have no text."""

    figures_only: ClassVar[bool] = True


@dataclass(frozen=True)
class Piece:
    """A card in play or, with a `pile`, one that text refers to elsewhere."""

    id: str
    card: str
    owner: str
    on: str | None = None
    """The piece that it is at, aboard or beneath. None in the row and on its player's side."""
    damaged: bool = False
    inverted: bool = False
    captured: bool = False
    """Whether `owner` is only using it, and it belongs to the other player's deck."""
    pile: str = ""
    boost: Literal[0] = 0
    uses: Literal[0] = 0
    """Positions in earlier records name these. One that needs them is rebuilt from its choices."""

    @property
    def home(self) -> str:
        return opponent(self.owner) if self.captured else self.owner

    def is_same(self, other: "Piece") -> bool:
        return (self.id, self.card) == (other.id, other.card) and bool(self.id or self == other)

    @property
    def face(self) -> Card:
        """The card, as it reads the way up that it lies."""
        card = CARDS[self.card]
        return card.inverted if self.inverted and card.inverted else card


@dataclass(frozen=True)
class Picked(v.Which):
    """What a selection has settled into."""

    cards: tuple[Piece, ...]


@dataclass(frozen=True)
class Happening:
    """What card text can watch for. `kind` is that of an `On`."""

    kind: str
    seat: str
    place: str = ""
    card: Piece | None = None
    origin: str = ""
    weapon: Piece | None = None
    amount: int = 0


@dataclass(frozen=True)
class Scope:
    """What the names in some card text stand for. The vocabulary describes each."""

    seat: str
    this: Piece
    here: str = ""
    """As it last was, should the card leave play."""
    target: Piece | None = None
    it: Piece | None = None
    there: str = ""
    each: str = ""
    chosen: tuple[Piece, ...] = ()
    shown: tuple[Piece, ...] = ()
    moved: tuple[Piece, ...] = ()
    """Those that were shown, and have gone elsewhere since."""
    secret_to: str = ""
    """The seat that alone has seen them."""
    numbers: FrozenMap[str, int] = field(default=FrozenMap())
    failed: bool = False


@dataclass(frozen=True)
class Lasting:
    ability: v.Ability
    scope: Scope
    until: str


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
    about: Happening | None = None
    act: v.Act | None = None
    scope: Scope | None = None

    # What answers have made of it.
    bonus: int = 0
    own_side: bool = False
    redirected: str = ""
    on_arrival: tuple[v.Status, ...] = ()
    afterwards: tuple[tuple[Scope, v.Effects], ...] = ()

    @property
    def home(self) -> str:
        """Whose deck its card belongs to."""
        return self.about.card.home if self.about and self.about.card else self.seat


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

    options: Decks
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

    history: tuple[Happening, ...] = ()
    """As much of this turn as text asks about."""
    uses: FrozenMap[str, int] = field(default=FrozenMap())
    """Of abilities, this turn."""
    victors: frozenset[str] = frozenset()
    """Cards whose player has won a battle since they arrived."""
    lasting: tuple[Lasting, ...] = ()
    scopes: tuple[Scope, ...] = ()
    replaced: bool = False
    """Whether text has replaced what was about to happen."""

    @property
    def seats(self) -> tuple[str, ...]:
        return SEATS

    @property
    def scope(self) -> Scope:
        """Of the text that is being carried out."""
        return self.scopes[-1]

    def amend_pending(self, **changes: Any) -> None:
        self.pending = (*self.pending[:-1], replace(self.pending[-1], **changes))

    def view(self, seat: str | None) -> Self:
        def seen(owner: str, pile: str, slots: Slots) -> Slots:
            is_hidden = owner != seat and pile in (HAND, ASIDE)
            return (None,) * len(slots) if is_hidden else as_seen(slots, seat)

        piles = {
            owner: FrozenMap({pile: seen(owner, pile, slots) for pile, slots in own.items()})
            for owner, own in self.piles.items()
        }
        scopes = tuple(
            each if each.secret_to in ("", seat) else replace(each, shown=(), moved=())
            for each in self.scopes
        )
        return replace(self, piles=FrozenMap(piles), scopes=scopes)
