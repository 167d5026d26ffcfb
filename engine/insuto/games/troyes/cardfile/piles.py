"""The piles that a game draws from: filling them, and checking that none is short."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import product
from typing import Any, TypeAlias

from insuto.core import Remark, Value
from insuto.games.troyes.cardfile.statements import GARBLED
from insuto.games.troyes.cards import Activity, CardSet, EventCard
from insuto.games.troyes.pieces import COLOURS
from insuto.games.troyes.practice import PRACTICE
from insuto.games.troyes.rules.activities import ACTIVITY_ROUNDS
from insuto.games.troyes.rules.card_limits import MOST_CARDS
from insuto.games.troyes.rules.seating import TABLE_SIZES
from insuto.games.troyes.rules.setup import PRACTICE_CARDS

Pile: TypeAlias = tuple[Any, ...]
"""A colour and a round for activities, or a colour alone for events."""

_RED_EVENTS = max(size.rounds for size in TABLE_SIZES.values())


def pile_of(card: Activity | EventCard) -> Pile:
    return (card.colour, card.round) if isinstance(card, Activity) else (card.deck,)


def practice_cards_for(piles: Sequence[Pile], taken: Collection[str]) -> list[Any]:
    """What brings each pile up to its size in the practice set, without the `taken` ids."""
    practice: list[Activity | EventCard] = [*PRACTICE.activities, *PRACTICE.events]
    room = Counter(map(pile_of, practice)) - Counter(piles)
    added = []
    for card in practice:
        if card.id not in taken and room[pile_of(card)]:
            room[pile_of(card)] -= 1
            added.append(card)
    return added


def shortages(piles: Sequence[Pile], brought: Collection[object], line: int) -> Iterator[Remark]:
    """A card whose pile is in doubt is a mistake already, so it counts for any it could be in."""

    def count(*pile: object) -> int:
        alike = (each for each in piles if len(each) == len(pile))
        return sum(
            all(a in (b, GARBLED) for a, b in zip(each, pile, strict=True)) for each in alike
        )

    for colour, round_ in product(COLOURS, ACTIVITY_ROUNDS):
        if not count(colour, round_):
            yield Remark("no-activity", {"colour": colour, "round": round_}, line)
    if count("red") < _RED_EVENTS:
        yield Remark("few-red-events", {"count": count("red"), "least": _RED_EVENTS}, line)
    for colour in COLOURS:
        if colour in brought and not count(colour):
            yield Remark("no-event", {"colour": colour}, line)
    if max(Counter(map(len, piles)).values(), default=0) > MOST_CARDS:
        yield Remark("too-many-cards", {"most": MOST_CARDS}, line)


def summarise(cards: CardSet) -> Iterator[Remark]:
    def tally(some: Sequence[Activity | EventCard]) -> dict[str, Value]:
        practice = sum(PRACTICE_CARDS.get(card.id) == card for card in some)
        return {"own": len(some) - practice, "practice": practice}

    yield Remark("activities-read", tally(cards.activities))
    yield Remark("events-read", tally(cards.events))
    yield Remark("practice-marauding" if cards.marauding == PRACTICE.marauding else "own-marauding")
