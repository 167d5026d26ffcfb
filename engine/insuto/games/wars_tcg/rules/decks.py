"""Building a deck. A deck is given as the number of copies of each card."""

from collections import Counter
from collections.abc import Iterator, Mapping

from insuto.core import Refusal, Rule, at_least, at_most, unconfirmed
from insuto.games.wars_tcg.cards import FACTIONS
from insuto.games.wars_tcg.catalogue import CARDS
from insuto.games.wars_tcg.state import SEATS, Decks, State

DECK_SIZE = unconfirmed("deck-size")
COPY_LIMIT = unconfirmed("copy-limit")
UNLIMITED = Rule("unlimited")
DECK_LOCATION = Rule("deck-location")
MIXING_FACTIONS = Rule("mixing-factions")
SUPPORT_COST = unconfirmed("support-cost")

DECK_CARDS = 60
MOST_COPIES = 4
COPIES_TEST = at_most
SUPPORT_TEST = at_least


def deck_faults(deck: Mapping[str, int]) -> Iterator[Refusal]:
    """Every rule that a deck breaks."""
    if (size := sum(deck.values())) != DECK_CARDS:
        yield DECK_SIZE.refuse("deck-size", cards=size, wanted=DECK_CARDS)
    for card, copies in _above_the_limit(deck):
        if not CARDS[card].unlimited:
            yield COPY_LIMIT.refuse("too-many-copies", card=card, copies=copies, most=MOST_COPIES)
    if not any(copies and CARDS[card].is_a("location") for card, copies in deck.items()):
        yield DECK_LOCATION.refuse("no-location")


def illegal_decks(options: Decks) -> Iterator[str]:
    for seat in SEATS:
        if broken := dict.fromkeys(each.rule for each in deck_faults(Counter(options.deck(seat)))):
            yield f"the deck of {seat} breaks these rules: {', '.join(broken)}"


def deck_warnings(deck: Mapping[str, int]) -> Iterator[Refusal]:
    """The cards whose support cost all the deck's locations together would not meet."""
    icons: Counter[str] = Counter()
    for card, copies in deck.items():
        in_play = min(copies, 1) if CARDS[card].mark == "unique" else copies
        icons[CARDS[card].support_icon] += in_play
    for card in deck:
        faction, needed = CARDS[card].faction, CARDS[card].support
        if not SUPPORT_TEST(icons[faction], needed):
            yield SUPPORT_COST.refuse(
                "never-supported", card=card, faction=faction, needed=needed, has=icons[faction]
            )


def present_deck(state: State, seat: str) -> None:
    deck = Counter(state.options.deck(seat))
    mixed = {CARDS[card].faction for card in deck}
    factions = tuple(each for each in FACTIONS if each in mixed)
    state.tell(MIXING_FACTIONS, "deck-brought", seat=seat, cards=deck.total(), factions=factions)
    for card, copies in _above_the_limit(deck):
        state.tell(UNLIMITED, "unlimited-copies", seat=seat, card=card, copies=copies)


def _above_the_limit(deck: Mapping[str, int]) -> list[tuple[str, int]]:
    return [(card, n) for card, n in deck.items() if not COPIES_TEST(n, MOST_COPIES)]
