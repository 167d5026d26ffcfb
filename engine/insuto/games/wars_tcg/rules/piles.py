"""Piles and hands. A face-down card is unknown until chance turns it up."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import ClassVar

from insuto.core import Value, WeightedChance
from insuto.games.wars_tcg.slots import Slots, identity, is_secret, secret
from insuto.games.wars_tcg.state import (
    ACTIVE,
    BOTTOM,
    HAND,
    LOST,
    PENDING_PILE,
    PILES,
    Piece,
    State,
)


def stack_on(asset: str) -> str:
    """The name of the pile of a player's cards that are stacked on it."""
    return f"stacked on {asset}"


def cards_in(state: State, seat: str, pile: str) -> Slots:
    return state.piles[seat].get(pile, ())


def refill(state: State, seat: str, pile: str, cards: Iterable[str | None]) -> None:
    piles = state.piles[seat].put(pile, tuple(cards))
    state.piles = state.piles.put(
        seat, piles if piles[pile] or pile in PILES else piles.without(pile)
    )


def put_on(state: State, seat: str, pile: str, card: str | None) -> None:
    """Or at the bottom of a pile, if its name is given with "under_" before it."""
    if pile.startswith("under_"):
        pile = pile.removeprefix("under_")
        refill(state, seat, pile, (*cards_in(state, seat, pile), card))
    else:
        seen = identity(card) if card and pile == LOST else card
        refill(state, seat, pile, (seen, *cards_in(state, seat, pile)))


def shuffle(state: State, seat: str, pile: str) -> None:
    refill(state, seat, pile, (None,) * len(state.piles[seat][pile]))


def shift(state: State, seat: str, source: str, to: str, count: int) -> list[str | None]:
    """Pass cards one at a time from top to top, which reverses them. Gives those that moved."""
    cards = state.piles[seat][source]
    moved = list(cards[:count])
    refill(state, seat, source, cards[count:])
    refill(state, seat, to, (*reversed(moved), *state.piles[seat][to]))
    return moved


def pass_top(state: State, seat: str, source: str, to: str) -> str:
    """Pass on a top card that has been turned up."""
    card, *rest = state.piles[seat][source]
    refill(state, seat, source, rest)
    put_on(state, seat, to, known := identity(str(card)))
    return known


def located(state: State, seat: str) -> Iterator[str | None]:
    """Each card of a player's, wherever it is."""
    for pile in state.piles[seat].values():
        yield from (slot and identity(slot) for slot in pile) if any(pile) else pile
    yield from (piece.card for piece in state.pieces.values() if piece.home == seat)
    yield from (each.card for each in state.pending if each.card and each.home == seat)


def unseen(state: State, seat: str) -> Counter[str]:
    """What a player's unknown cards are, in no order."""
    return Counter(state.options.deck(seat)) - Counter(filter(None, located(state, seat)))


def in_hand(state: State, seat: str) -> tuple[str, ...]:
    """The titles that a player holds. An unknown card might be any that is unseen."""
    hand = state.piles[seat][HAND]
    possible = unseen(state, seat) if None in hand else ()
    return tuple(dict.fromkeys((*filter(None, hand), *possible)))


def _slot_of(state: State, piece: Piece, skipping: int = 0) -> int | None:
    """A piece with no card is any face-down one. So is a card in hand that is not known yet."""
    slots = cards_in(state, piece.home, piece.pile)
    order = range(skipping, len(slots))[:: -1 if piece.on == BOTTOM else 1]
    if piece.card:
        found = [at for at in order if identity(slots[at] or "") == piece.card]
        if found or piece.pile != HAND:
            return next(iter(found), None)
    return next((at for at in order if not (slot := slots[at]) or is_secret(slot)), None)


def is_present(state: State, piece: Piece) -> bool:
    """Whether a card is still where text last saw it."""
    if piece.pile == PENDING_PILE:
        return bool(state.pending) and state.pending[-1].card == piece.card
    return _slot_of(state, piece) is not None if piece.pile else piece.id in state.pieces


def take(state: State, piece: Piece, skipping: int = 0) -> str | None:
    """Take a card that is present out of its pile, and give its slot."""
    if piece.pile == PENDING_PILE:
        state.amend_pending(card=None, cancelled=True)
        return piece.card
    slots = list(cards_in(state, piece.home, piece.pile))
    slot = slots.pop(_slot_of(state, piece, skipping) or 0)
    refill(state, piece.home, piece.pile, slots)
    return slot or piece.card or None


def once_played(state: State, piece: Piece, payer: str, price: int) -> State:
    """Roughly how things will stand once a card has left its pile and been paid for."""
    slots = list(cards_in(state, piece.home, piece.pile))
    del slots[(at := _slot_of(state, piece) or 0) : at + 1]
    piles = state.piles.put(piece.home, state.piles[piece.home].put(piece.pile, tuple(slots)))
    piles = piles.put(payer, piles[payer].put(ACTIVE, piles[payer][ACTIVE][price:]))
    return replace(state, piles=piles)


def turn_up_all(state: State, seat: str, pile: str, seen_by: str = "") -> None:
    state.then(*(TurnUp(seat, pile, at, seen_by) for at in range(len(state.piles[seat][pile]))))


@dataclass(frozen=True)
class TurnUp(WeightedChance[State, str]):
    """Settles what a card of a pile is, unless that is known."""

    prompt: ClassVar[str] = "turn-up"
    seat: str
    pile: str
    at: int = 0
    """From the top."""
    seen_by: str = ""
    """Empty if both players see it, or if it goes straight into a hand."""

    def is_needed(self, state: State) -> bool:
        return state.piles[self.seat][self.pile][self.at : self.at + 1] == (None,)

    def values(self, state: State) -> Mapping[str, Value]:
        return {"seat": self.seat, "pile": self.pile}

    def choices(self, state: State) -> tuple[str, ...]:
        return tuple(unseen(state, self.seat))

    def weight(self, state: State, choice: str) -> int:
        return unseen(state, self.seat)[choice]

    def pick(self, state: State, rng: Random) -> str:
        return rng.choice(list(unseen(state, self.seat).elements()))

    def resolve(self, state: State, choice: str) -> None:
        slots = list(state.piles[self.seat][self.pile])
        slots[self.at] = secret(self.seen_by, choice) if self.seen_by else choice
        refill(state, self.seat, self.pile, slots)
