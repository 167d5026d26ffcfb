"""Holds cards that come from elsewhere, such as a record, to the limits of a card file."""

from collections.abc import Iterator
from functools import lru_cache

from insuto.core import Remark
from insuto.games.troyes.cardfile.entries import read_entry
from insuto.games.troyes.cardfile.keys import FORMS
from insuto.games.troyes.cardfile.names import words_in
from insuto.games.troyes.cardfile.piles import pile_of, shortages
from insuto.games.troyes.cardfile.statements import Section
from insuto.games.troyes.cards import CardSet
from insuto.games.troyes.practice import PRACTICE


@lru_cache(maxsize=8)
def card_defects(cards: CardSet) -> tuple[str, ...]:
    return () if cards == PRACTICE else tuple(_defects(cards))


def _defects(cards: CardSet) -> Iterator[str]:
    words, seen = words_in("en"), set()
    for kind, some in cards.by_kind().items():
        for card in some:
            values = FORMS[kind].entry(card)
            try:
                values |= {} if kind == "marauding" else {"name": words.name(card.id)}
            except LookupError:
                yield f"there is no card {card.id!r:.40}; name your own with insuto.core.verbatim"
                continue
            mistakes: list[Remark] = []
            read_entry(Section(kind, 0, values=values, lines=dict.fromkeys(values, 0)), mistakes)
            # A copy's number may take its name over the limit.
            yield from (
                m.cite(f"{card.id!r:.40}", words) for m in mistakes if m.kind != "long-name"
            )
            if card.id in seen:
                yield f"there are two cards called {card.id!r:.40}"
            seen.add(card.id)
    if cards.marauding.effect:
        yield "Marauding can have no effect"
    piles = [*map(pile_of, cards.activities), *map(pile_of, cards.events)]
    yield from (mistake.text(words) for mistake in shortages(piles, (), 0))
