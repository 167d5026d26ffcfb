"""Piles and hands. A face-down card is unknown until chance turns it up."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import chain
from random import Random
from typing import ClassVar

from insuto.core import Rule, Step, Value, WeightedChance
from insuto.games.wars_tcg.slots import (
    NOBODY,
    Slots,
    card_in,
    identity,
    is_secret,
    secret,
    shuffle_of,
    shuffled,
)
from insuto.games.wars_tcg.state import (
    ACTIVE,
    BOTTOM,
    HAND,
    LOST,
    PENDING_PILE,
    PILES,
    USED,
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
        seen = (card_in(card) or card) if pile == LOST else card
        refill(state, seat, pile, (seen, *cards_in(state, seat, pile)))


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
    order = sorted(range(skipping, len(slots)), reverse=piece.on == BOTTOM)
    if piece.card:
        found = [at for at in order if card_in(slots[at]) == piece.card]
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


def once_paid(state: State, seat: str, price: int) -> State:
    """How things will stand once a player has paid so much."""
    if not price:
        return state
    own = state.piles[seat]
    paid, left = own[ACTIVE][:price], own[ACTIVE][price:]
    own = own.put(ACTIVE, left).put(USED, (*reversed(paid), *own[USED]))
    return replace(state, piles=state.piles.put(seat, own))


def once_played(state: State, piece: Piece, payer: str, price: int) -> State:
    """The same, once a card has left its pile too."""
    slots = list(cards_in(state, piece.home, piece.pile))
    del slots[(at := _slot_of(state, piece) or 0) : at + 1]
    piles = state.piles.put(piece.home, state.piles[piece.home].put(piece.pile, tuple(slots)))
    return once_paid(replace(state, piles=piles), payer, price)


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
        return not card_in(state.piles[self.seat][self.pile][self.at])

    def cards(self, state: State) -> Counter[str]:
        """What it might be."""
        piles = state.piles[self.seat]
        if not (number := shuffle_of(piles[self.pile][self.at])):
            return unseen(state, self.seat)
        mixed = (slot for slot in chain(*piles.values()) if shuffle_of(slot) == number)
        return Counter(identity(str(slot)) for slot in mixed)

    def values(self, state: State) -> Mapping[str, Value]:
        return {"seat": self.seat, "pile": self.pile}

    def choices(self, state: State) -> tuple[str, ...]:
        return tuple(self.cards(state))

    def weight(self, state: State, choice: str) -> int:
        return self.cards(state)[choice]

    def pick(self, state: State, rng: Random) -> str:
        return rng.choice(list(self.cards(state).elements()))

    def resolve(self, state: State, choice: str) -> None:
        piles = state.piles[self.seat]
        if number := shuffle_of(own := piles[self.pile][self.at]):
            # It changes places with the slot that stood for this card.
            other = shuffled(number, choice)
            pile = next(name for name, slots in piles.items() if other in slots)
            _set(state, self.seat, pile, piles[pile].index(other), own)
        seen = secret(self.seen_by, choice) if self.seen_by else choice
        _set(state, self.seat, self.pile, self.at, seen)


def _set(state: State, seat: str, pile: str, at: int, slot: str | None) -> None:
    slots = state.piles[seat][pile]
    refill(state, seat, pile, (*slots[:at], slot, *slots[at + 1 :]))


def shuffle(state: State, seat: str, pile: str, rule: Rule) -> None:
    """The pile keeps its cards and loses their order, so chance first settles what they are."""
    turn_up_all(state, seat, pile, NOBODY)
    state.then(Shuffle(seat, pile, rule.id))


@dataclass(frozen=True)
class Shuffle(Step[State]):
    seat: str
    pile: str
    rule: str

    def run(self, state: State) -> None:
        piles = state.piles[self.seat]
        number = 1 + max(map(shuffle_of, chain(*piles.values())))
        mixed = (shuffled(number, identity(str(slot))) for slot in piles[self.pile])
        refill(state, self.seat, self.pile, mixed)
        state.tell(Rule(self.rule), "shuffled", seat=self.seat, pile=self.pile)
