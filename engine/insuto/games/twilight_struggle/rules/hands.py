"""Cards in hand, known or not, and where they go."""

from collections.abc import Container

from insuto.core import Frozen, Refusal, Rule, Step
from insuto.games.twilight_struggle.components import CARDS, CHINA_CARD
from insuto.games.twilight_struggle.rules.influence import DONE
from insuto.games.twilight_struggle.sides import Side
from insuto.games.twilight_struggle.state import Slots, State

OWN_HAND = Rule("own-hand")
STARRED_CARDS = Rule("starred-cards")
FORCED_DISCARDS = Rule("forced-discards")
CHINA_CARD_LIMITS = Rule("china-card-limits")

EVERY_CARD = tuple(CARDS)
CARD_OR_DONE = (*EVERY_CARD, DONE)


def could_be_among(state: State, slots: Slots, card: str) -> bool:
    """An unknown slot could hold any card that has not been seen."""
    return card in slots or (None in slots and card in state.unseen)


def possible_cards(state: State, side: Side) -> frozenset[str]:
    unknown = state.unseen if None in state.hands[side] else frozenset()
    return unknown.union(known_cards(state, side))


def known_cards(state: State, side: Side) -> tuple[str, ...]:
    return tuple(filter(None, state.hands[side]))


def shortlist_of(state: State, side: Side, *others: str) -> Container[str] | None:
    """For a decision that takes a card from a hand. None if the hand could hold anything."""
    hand = state.hands[side]
    return None if None in hand else {*filter(None, hand), *others}


def scoring_cards(state: State, side: Side) -> tuple[str, ...]:
    return tuple(card for card in known_cards(state, side) if CARDS[card].scoring)


def hand_objection(state: State, side: Side, card: str) -> Refusal | None:
    """Why a card cannot be taken from a side's hand."""
    if could_be_among(state, state.hands[side], card):
        return None
    if card == CHINA_CARD:
        return CHINA_CARD_LIMITS.refuse("china-card-not-in-hand")
    return OWN_HAND.refuse("not-in-hand", side=side, card=card)


def pull_from(state: State, slots: Slots, card: str) -> Slots:
    """The slots without a card. If it was unknown until now, it is unseen no more."""
    rest = list(slots)
    if card in slots:
        rest.remove(card)
    else:
        rest.remove(None)
        state.unseen -= {card}
    return tuple(rest)


def lay_down(state: State, side: Side, card: str) -> None:
    """From a hand to the table."""
    state.hands = state.hands.put(side, pull_from(state, state.hands[side], card))
    state.on_table += (card,)


def take_from_table(state: State, card: str) -> None:
    state.on_table = without(state.on_table, card)


def add_to_hand(state: State, side: Side, card: str | None) -> None:
    state.hands = state.hands.put(side, (*state.hands[side], card))


def discard(state: State, side: Side, card: str) -> None:
    """From a hand to the discard pile, with no effect."""
    state.hands = state.hands.put(side, pull_from(state, state.hands[side], card))
    state.discards += (card,)
    state.tell(FORCED_DISCARDS, "card-discarded", side=side, card=card)


def without(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    return tuple(each for each in cards if each != card)


class RemoveFromGame(Step[State], Frozen):
    """A starred card whose event has happened."""

    card: str

    def run(self, state: State) -> None:
        take_from_table(state, self.card)
        state.removed += (self.card,)
        state.tell(STARRED_CARDS, "card-removed", card=self.card)


class PutAway(Step[State], Frozen):
    """A played card goes to the discard pile, unless its event has sent it elsewhere."""

    card: str

    def run(self, state: State) -> None:
        kept = (effect.play.card for effect in state.in_play if effect.keeps_card)
        if self.card not in state.on_table or self.card in kept:
            return
        take_from_table(state, self.card)
        state.discards += (self.card,)
        if CARDS[self.card].starred:
            state.tell(STARRED_CARDS, "starred-card-stays", card=self.card)
