"""Building a deck."""

from collections import Counter

from insuto.games.wars_tcg.catalogue import CARDS
from insuto.games.wars_tcg.rules.decks import DECK_CARDS, MOST_COPIES


def _decks(move):
    return (move.after.options.deck(brought.seat) for brought in move.told("deck-brought"))


def decks_are_of_one_size(move):
    for deck in _decks(move):
        yield len(deck) == DECK_CARDS


def copies_are_limited(move):
    for deck in _decks(move):
        yield all(n <= MOST_COPIES or CARDS[card].unlimited for card, n in Counter(deck).items())
