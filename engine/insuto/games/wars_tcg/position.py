"""Hand-written positions."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeAlias

from insuto.core import BadPosition, Frame, FrozenMap, look_up
from insuto.games.wars_tcg.catalogue import card_called
from insuto.games.wars_tcg.naming import find, owner_and_rest, piece_called
from insuto.games.wars_tcg.practice import PRACTICE_DECKS
from insuto.games.wars_tcg.rules.decks import DECK_CARDS
from insuto.games.wars_tcg.rules.in_play import new_piece
from insuto.games.wars_tcg.rules.locations import row_with
from insuto.games.wars_tcg.rules.piles import located, stack_on
from insuto.games.wars_tcg.rules.setup import set_up
from insuto.games.wars_tcg.rules.turn import PHASES, BeginTurn, TakeAction, rest_of_turn
from insuto.games.wars_tcg.slots import Slots
from insuto.games.wars_tcg.state import (
    ACTIVE,
    ASIDE,
    HAND,
    LOST,
    NORTH,
    RESERVE,
    SEATS,
    SOUTH,
    USED,
    Decks,
    Options,
    State,
)

SIDE = "side"
Cards: TypeAlias = int | Sequence[str | int]
"""From the top down. A number stands for so many unknown cards."""
Pile: TypeAlias = Cards | Mapping[str, Cards]
"""By seat, or else that of the player whose turn it is."""


@dataclass(frozen=True, kw_only=True)
class Position:
    """What `Game.at` takes.

    Cards that are not mentioned are in the reserve or, if that is given, in the lost pile. Each
    deck is the seat's practice deck, altered as far as it must be to hold the cards mentioned.
    """

    phase: str = "deploy"
    to_play: str = SOUTH
    turn: int = 1

    row: Sequence[str] = ()
    """Locations, in the order played. Each belongs to the seat whose practice deck has it, South
    before North, unless it is written as `"north ice_plain"`."""
    south: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """South's cards by what they are at, aboard or beneath, or by `"side"` for the player's own
    side of the table. A location that is not yet in the row joins it."""
    north: Mapping[str, Sequence[str]] = field(default_factory=dict)
    inverted: Sequence[str] = ()

    hand: Pile = ()
    active: Pile = ()
    used: Pile = ()
    lost: Pile = ()
    reserve: Pile | None = None
    reserve_top: Pile = ()
    """On top of whatever else is in the reserve."""
    stacked: Mapping[str, Pile] = field(default_factory=dict)
    """By the asset that they are stacked on."""

    figures_only: bool = False
    """Real cards have no text, as in a game that was saved before they had any."""

    def state(self) -> State:
        look_up("player", self.to_play, PRACTICE_DECKS)
        look_up("phase", self.phase, dict.fromkeys(PHASES))
        state = self._with_piles(self._table())
        return replace(
            state,
            options=(Options if self.figures_only else Decks)(
                *(_deck(seat, located(state, seat)) for seat in SEATS)
            ),
            turn=self.turn,
            to_play=self.to_play,
            phase=self.phase,
            stack=tuple(reversed(self._work())),
        )

    def _table(self) -> State:
        state = set_up(Decks())
        for text in self.row:
            state = _with_location(state, text)
        for seat, groups in ((SOUTH, self.south), (NORTH, self.north)):
            for host, cards in groups.items():
                if host != SIDE and not find(state.pieces, host, seat):
                    state = _with_location(state, host)
                on = None if host == SIDE else piece_called(state.pieces, host, seat).id
                for card in cards:
                    piece = new_piece(state, seat, card_called(card).id, on)
                    state = replace(state, pieces=state.pieces.put(piece.id, piece))
        for text in self.inverted:
            piece = replace(piece_called(state.pieces, text, self.to_play), inverted=True)
            state = replace(state, pieces=state.pieces.put(piece.id, piece))
        return state

    def _with_piles(self, state: State) -> State:
        given = {HAND: self.hand, ACTIVE: self.active, USED: self.used, LOST: self.lost}
        by_seat = {name: self._by_seat(pile) for name, pile in given.items()}
        for asset, pile in self.stacked.items():
            by_seat[stack_on(piece_called(state.pieces, asset, self.to_play).id)] = self._by_seat(
                pile
            )
        reserves = {} if self.reserve is None else self._by_seat(self.reserve)
        tops, piles = self._by_seat(self.reserve_top), {}
        for seat in SEATS:
            own = {
                name: each.get(seat, ())
                for name, each in by_seat.items()
                if name in given or each.get(seat)
            }
            own |= {RESERVE: tops.get(seat, ()) + reserves.get(seat, ()), ASIDE: ()}
            in_play = sum(piece.owner == seat for piece in state.pieces.values())
            rest = DECK_CARDS - in_play - sum(map(len, own.values()))
            own[LOST if seat in reserves else RESERVE] += (None,) * rest
            piles[seat] = FrozenMap(own)
        return replace(state, piles=FrozenMap(piles))

    def _by_seat(self, pile: Pile) -> dict[str, Slots]:
        piles = pile if isinstance(pile, Mapping) else {self.to_play: pile}
        for seat in piles:
            look_up("player", seat, PRACTICE_DECKS)
        return {seat: slots_of(cards) for seat, cards in piles.items()}

    def _work(self) -> list[Frame[State]]:
        if self.phase == "activate":
            return [BeginTurn()]
        return [TakeAction(self.to_play), *rest_of_turn(self.phase)]


def slots_of(cards: Cards) -> Slots:
    slots: list[str | None] = []
    for each in [cards] if isinstance(cards, int | str) else cards:
        slots += [None] * each if isinstance(each, int) else [card_called(each).id]
    return tuple(slots)


def _with_location(state: State, text: str) -> State:
    owner, name = owner_and_rest(text)
    card = card_called(name)
    if not card.is_a("location"):
        raise BadPosition([f"{name} is no location, and has not been put anywhere yet"])
    owner = owner or next((seat for seat in SEATS if card.id in PRACTICE_DECKS[seat]), SOUTH)
    place = new_piece(state, owner, card.id, None)
    return replace(state, pieces=state.pieces.put(place.id, place), row=row_with(state, place))


def _deck(seat: str, cards: Iterable[str | None]) -> tuple[str, ...]:
    mentioned = Counter(filter(None, cards))
    practice = Counter(PRACTICE_DECKS[seat])
    deck = list((practice | mentioned).elements())
    # The commonest spare cards make way, so that every kind stays in the deck.
    while len(deck) > DECK_CARDS and (spare := Counter(deck) - mentioned):
        deck.remove(max(spare, key=spare.__getitem__))
    return tuple(deck)
