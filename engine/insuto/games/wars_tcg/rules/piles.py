"""Piles and hands. A face-down card is unknown until chance turns it up."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from random import Random
from typing import ClassVar

from insuto.core import Value, WeightedChance
from insuto.games.wars_tcg.state import HAND, State


def refill(state: State, seat: str, pile: str, cards: Iterable[str | None]) -> None:
    state.piles = state.piles.put(seat, state.piles[seat].put(pile, tuple(cards)))


def put_on(state: State, seat: str, pile: str, card: str | None) -> None:
    refill(state, seat, pile, (card, *state.piles[seat][pile]))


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
    put_on(state, seat, to, card)
    return str(card)


def located(state: State, seat: str) -> Iterator[str | None]:
    """Each card of a player's, wherever it is."""
    for pile in state.piles[seat].values():
        yield from pile
    yield from (piece.card for piece in state.pieces.values() if piece.owner == seat)
    yield from (each.card for each in state.pending if each.card and each.seat == seat)


def unseen(state: State, seat: str) -> Counter[str]:
    """What a player's unknown cards are, in no order."""
    return Counter(state.options.deck(seat)) - Counter(filter(None, located(state, seat)))


def in_hand(state: State, seat: str) -> tuple[str, ...]:
    """The titles that a player holds. An unknown card might be any that is unseen."""
    hand = state.piles[seat][HAND]
    possible = unseen(state, seat) if None in hand else ()
    return tuple(dict.fromkeys((*filter(None, hand), *possible)))


def take_from_hand(state: State, seat: str, card: str) -> None:
    hand = list(state.piles[seat][HAND])
    hand.remove(card if card in hand else None)
    refill(state, seat, HAND, hand)


@dataclass(frozen=True)
class TurnUp(WeightedChance[State, str]):
    """Settles what the top card of a pile is, unless that is known."""

    prompt: ClassVar[str] = "turn-up"
    seat: str
    pile: str

    def is_needed(self, state: State) -> bool:
        return state.piles[self.seat][self.pile][:1] == (None,)

    def values(self, state: State) -> Mapping[str, Value]:
        return {"seat": self.seat, "pile": self.pile}

    def choices(self, state: State) -> tuple[str, ...]:
        return tuple(unseen(state, self.seat))

    def weight(self, state: State, choice: str) -> int:
        return unseen(state, self.seat)[choice]

    def pick(self, state: State, rng: Random) -> str:
        return rng.choice(list(unseen(state, self.seat).elements()))

    def resolve(self, state: State, choice: str) -> None:
        _, *rest = state.piles[self.seat][self.pile]
        refill(state, self.seat, self.pile, (choice, *rest))
