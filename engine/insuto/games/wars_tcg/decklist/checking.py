"""Holds a list's entries to the rules of deck building, and sums the deck up."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from insuto.core import BadFile, Refusal, Remark, UnreadableFile, quoted, verbatim
from insuto.games.wars_tcg.catalogue import CARDS, REAL_CARDS
from insuto.games.wars_tcg.decklist import dragncards, typed
from insuto.games.wars_tcg.decklist.titles import Entry, nearest
from insuto.games.wars_tcg.rules.decks import (
    DECK_CARDS,
    DECK_SIZE,
    SUPPORT_COST,
    deck_faults,
    deck_warnings,
)

_PAGES = {SUPPORT_COST.id: "wars-tcg/rules/deploying"}
_DECK_PAGE = "wars-tcg/rules/decks"


@dataclass(frozen=True)
class DeckList:
    """A legal deck."""

    cards: tuple[str, ...]
    summary: tuple[Remark, ...]


def parse(text: str) -> DeckList:
    entries, skipped = _entries(text)
    deck: Counter[str] = Counter()
    lines: dict[str, int] = {}
    for entry in entries:
        if entry.card and entry.copies:
            deck[entry.card] += entry.copies
            lines.setdefault(entry.card, entry.line)
    mistakes = [*_misreadings(entries), *(_cited(each, lines) for each in _faults(deck, entries))]
    summary = (
        *(Remark("skipped", {"text": quoted(t)}, n, is_warning=True) for n, t in sorted(skipped)),
        *(_cited(each, lines, is_warning=True) for each in deck_warnings(deck)),
        *_spreads(deck),
    )
    if mistakes:
        raise BadFile(*mistakes, summary=summary)
    return DeckList(tuple(deck.elements()), (Remark("legal", {"cards": deck.total()}), *summary))


def _entries(text: str) -> tuple[list[Entry], list[tuple[int, str]]]:
    """A doubtful line is taken for an entry only if the deck is short without it."""
    is_export = dragncards.is_export(text)
    found, skipped = (list(dragncards.entries(text)), []) if is_export else typed.entries(text)
    if not found:
        raise UnreadableFile(Remark("no-list"))
    sure = [each for each in found if not each.is_doubtful]
    if sum(each.copies or 0 for each in sure) < DECK_CARDS:
        return found, skipped
    return sure, skipped + [(each.line, each.title) for each in found if each.is_doubtful]


def _misreadings(entries: Sequence[Entry]) -> Iterator[Remark]:
    """An export repeats a title for each copy, and one report of it is enough."""
    reported = set()
    for entry in entries:
        title = {"title": quoted(entry.title)}
        if entry.copies is None:
            yield Remark("bad-count", title, entry.line)
        if entry.card is None and entry.title not in reported:
            reported.add(entry.title)
            if card := nearest(entry.title):
                yield Remark("unknown-title-near", {**title, "card": card}, entry.line)
            else:
                yield Remark("unknown-title", title, entry.line)


def _faults(deck: Mapping[str, int], entries: Sequence[Entry]) -> Iterator[Refusal]:
    """Unknown titles count towards the size, so a misspelling is not reported as a short deck."""
    size = sum(each.copies or 0 for each in entries)
    as_large = {next(iter(CARDS)): size}
    yield from (each for each in deck_faults(as_large) if each.rule == DECK_SIZE.id)
    yield from (each for each in deck_faults(deck) if each.rule != DECK_SIZE.id)


def _cited(refusal: Refusal, lines: Mapping[str, int], *, is_warning: bool = False) -> Remark:
    line = lines.get(str(refusal.values.get("card")))
    return Remark.under(refusal, _PAGES.get(refusal.rule, _DECK_PAGE), line, is_warning=is_warning)


def _spreads(deck: Mapping[str, int]) -> Iterator[Remark]:
    """Locations are free, and are left out of the costs."""
    priced = {card: copies for card, copies in deck.items() if not CARDS[card].is_a("location")}
    for figure, cards in (("destiny", deck), ("cost", priced)):
        highest = max(getattr(card, figure) for card in REAL_CARDS.values())
        spread = dict.fromkeys(range(highest + 1), 0)
        for card, copies in cards.items():
            spread[getattr(CARDS[card], figure)] += copies
        if total := sum(spread.values()):
            average = sum(value * count for value, count in spread.items()) / total
            values = {"average": verbatim(f"{average:.1f}")}
            yield Remark(f"{figure}-spread", {"cards": total, **values}, spread=spread)
