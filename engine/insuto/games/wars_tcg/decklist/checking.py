"""Holds a list's entries to the rules of deck building, and sums the deck up."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

from insuto.core import BadFile, Refusal, Remark, UnreadableFile, quoted, verbatim
from insuto.games.wars_tcg.catalogue import CARDS, REAL_CARDS
from insuto.games.wars_tcg.decklist import dragncards, typed
from insuto.games.wars_tcg.decklist.entries import MOST_ENTRIES, Entry, passed_over
from insuto.games.wars_tcg.decklist.titles import nearest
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
    entries, remarks = _entries(text)
    deck: Counter[str] = Counter()
    lines: dict[str, int] = {}
    for entry in entries:
        if entry.card and entry.copies:
            deck[entry.card] += entry.copies
            lines.setdefault(entry.card, entry.line)
    mistakes = [each for each in remarks if not each.is_warning]
    # The size of a deck that is not all read would only mislead.
    is_whole = not mistakes and all(each.copies is not None for each in entries)
    faults = _faults(deck, entries) if is_whole else _faults_but_size(deck)
    mistakes += (*_misreadings(entries), *(_cited(each, lines) for each in faults))
    summary = (
        *sorted((each for each in remarks if each.is_warning), key=lambda each: each.line or 0),
        *(_cited(each, lines, is_warning=True) for each in deck_warnings(deck)),
        *_spreads(deck),
    )
    if mistakes:
        raise BadFile(*mistakes, summary=summary)
    return DeckList(tuple(deck.elements()), (Remark("legal", {"cards": deck.total()}), *summary))


def _entries(text: str) -> tuple[list[Entry], list[Remark]]:
    """A doubtful line is an entry only if the deck is short without it, and lacks its card."""
    reader = dragncards if dragncards.is_export(text) else typed
    read = list(islice(reader.entries(text), MOST_ENTRIES + 1))
    if len(read) > MOST_ENTRIES:
        raise UnreadableFile(Remark("too-long"))
    found = [each for each in read if isinstance(each, Entry)]
    remarks = [each for each in read if isinstance(each, Remark)]
    if not found and all(each.kind == "skipped" for each in remarks):
        raise UnreadableFile(Remark("no-list"))
    entries = [each for each in found if not each.is_doubtful]
    is_short = sum(each.copies or 0 for each in entries) < DECK_CARDS
    listed = {each.card for each in entries if each.card}
    for each in (each for each in found if each.is_doubtful):
        if is_short and each.card not in listed:
            entries.append(each)
        else:
            remarks.append(passed_over("skipped", each.line, each.title))
    return entries, remarks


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
    yield from _faults_but_size(deck)


def _faults_but_size(deck: Mapping[str, int]) -> Iterator[Refusal]:
    return (each for each in deck_faults(deck) if each.rule != DECK_SIZE.id)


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
