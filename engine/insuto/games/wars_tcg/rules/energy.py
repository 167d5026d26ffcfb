"""The energy cycle: activating, paying, recycling, losing, and running out."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from insuto.core import Refusal, Rule, Step, Value, compound, unconfirmed
from insuto.games.wars_tcg.rules.decisions import PlayerDecision
from insuto.games.wars_tcg.rules.in_play import CARD_TEXT
from insuto.games.wars_tcg.rules.piles import TurnUp, in_hand, pass_top, put_on, refill, shift, take
from insuto.games.wars_tcg.state import ACTIVE, HAND, LOST, RESERVE, USED, Piece, State, opponent

ENERGY = Rule("energy")
PAYING = Rule("paying")
RECYCLING = Rule("recycling")
BOTH_RECYCLE = unconfirmed("both-recycle")
SAVING_ENERGY = unconfirmed("saving-energy")
EMPTY_RESERVE = unconfirmed("empty-reserve")
LOSING_ENERGY = Rule("losing-energy")
LOSING_FROM_HAND = unconfirmed("losing-from-hand")
RETRIEVING = unconfirmed("retrieving")
WINNING = Rule("winning")

ENERGY_PILES = (RESERVE, ACTIVE, USED)


def energy(state: State, seat: str) -> int:
    return sum(len(state.piles[seat][pile]) for pile in ENERGY_PILES)


def activate(state: State, seat: str, amount: int, rule: Rule) -> None:
    moved = shift(state, seat, RESERVE, ACTIVE, amount)
    active = len(state.piles[seat][ACTIVE])
    state.tell(rule, "activated", seat=seat, amount=len(moved), active=active)


def price_objection(state: State, seat: str, price: int) -> Refusal | None:
    if (has := len(state.piles[seat][ACTIVE])) < price:
        return PAYING.refuse("cannot-pay", price=price, has=has)
    return None


def pay(state: State, seat: str, price: int, rule: Rule = PAYING) -> None:
    if paid := shift(state, seat, ACTIVE, USED, price):
        state.tell(rule, "paid", seat=seat, amount=len(paid), active=len(state.piles[seat][ACTIVE]))


def retrieve(state: State, seat: str, amount: int) -> None:
    moved = shift(state, seat, LOST, USED, amount)
    state.tell(RETRIEVING, "retrieved", seat=seat, amount=len(moved), energy=energy(state, seat))


def recycle(state: State, seat: str, rule: Rule) -> None:
    """The used pile goes under the reserve as a block."""
    if used := state.piles[seat][USED]:
        refill(state, seat, RESERVE, (*state.piles[seat][RESERVE], *used))
        refill(state, seat, USED, ())
        state.tell(rule, "recycled", seat=seat, amount=len(used))


def recycle_at_end_of_turn(state: State) -> None:
    recycle(state, state.to_play, RECYCLING)
    recycle(state, opponent(state.to_play), BOTH_RECYCLE)
    if saved := len(state.piles[state.to_play][ACTIVE]):
        state.tell(SAVING_ENERGY, "energy-saved", seat=state.to_play, amount=saved)


def lose_if_spent(state: State, seat: str) -> None:
    if not energy(state, seat):
        state.tell(WINNING, "out-of-energy", seat=seat)
        state.finish(WINNING, opponent(seat))


def ways_to_lose(state: State, seat: str) -> tuple[str, ...]:
    return (*ENERGY_PILES, *(compound("from_hand", card) for card in in_hand(state, seat)))


def loss_objection(state: State, seat: str, way: str) -> Refusal | None:
    if way in ENERGY_PILES and not state.piles[seat][way]:
        return LOSING_ENERGY.refuse("pile-empty", pile=way)
    return None


def lose_one(state: State, seat: str, way: str) -> None:
    if way in ENERGY_PILES:
        state.then(TurnUp(seat, way), LoseTopCard(seat, way))
        return
    card = way.removeprefix("from_hand:")
    take(state, Piece("", card, seat, pile=HAND))
    put_on(state, seat, LOST, card)
    state.tell(LOSING_FROM_HAND, "lost-from-hand", seat=seat, card=card)


@dataclass(frozen=True)
class LoseTopCard(Step[State]):
    seat: str
    pile: str

    def run(self, state: State) -> None:
        card = pass_top(state, self.seat, self.pile, LOST)
        left = energy(state, self.seat)
        state.tell(
            LOSING_ENERGY, "energy-lost", seat=self.seat, card=card, pile=self.pile, energy=left
        )
        lose_if_spent(state, self.seat)


@dataclass(frozen=True)
class LoseEnergy(PlayerDecision[str]):
    """The source is chosen afresh for each card."""

    prompt: ClassVar[str] = "lose"
    left: int
    only: tuple[str, ...] = ()
    """The piles that card text confines it to, if it does."""

    def is_needed(self, state: State) -> bool:
        return bool(self.left) and any(self.options(state))

    def values(self, state: State) -> Mapping[str, Value]:
        return {"left": self.left}

    def choices(self, state: State) -> tuple[str, ...]:
        return ways_to_lose(state, self.seat)

    def objection(self, state: State, choice: str) -> Refusal | None:
        if self.only and choice not in self.only:
            return CARD_TEXT.refuse("only-from", piles=self.only)
        return loss_objection(state, self.seat, choice)

    def resolve(self, state: State, choice: str) -> None:
        lose_one(state, self.seat, choice)
        state.then(LoseEnergy(self.seat, self.left - 1, self.only))
