"""From a card file's text to a set of cards, or to every mistake in it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from insuto.core import BadFile, Remark, UnreadableFile, quoted, verbatim
from insuto.games.troyes.cardfile.entries import Entry, read_entry
from insuto.games.troyes.cardfile.keys import FILL, FORMS, VERSION, YES_OR_NO, Key
from insuto.games.troyes.cardfile.names import by_name
from insuto.games.troyes.cardfile.piles import Pile, pile_of, practice_cards_for, shortages
from insuto.games.troyes.cardfile.statements import GARBLED, Section, read_sections
from insuto.games.troyes.cardfile.values import checked, fold, listed, nearest, unknown_key
from insuto.games.troyes.cards import Activity, CardSet, EventCard
from insuto.games.troyes.practice import PRACTICE
from insuto.games.troyes.rules.setup import PRACTICE_CARDS

_MOST_MISTAKES = 100
_TOP_KEYS = {"version": Key("version", (VERSION,)), FILL: Key(FILL, YES_OR_NO)}
_PILE_KEYS = {"activity": ("colour", "round"), "event": ("deck",)}
HEADERS = {name: f"[[{name}]]" if name in _PILE_KEYS else f"[{name}]" for name in FORMS}


def parse(text: str) -> CardSet:
    mistakes: list[Remark] = []
    top, *sections = read_sections(text, mistakes)
    _refuse_other_formats(top, sections)
    fills = _read_top(top, mistakes)
    entries = []
    for section in _card_sections(sections, mistakes):
        _stop_if_too_many(mistakes)
        entries.append(read_entry(section, mistakes))
    mistakes += _duplicates(entries)

    piles = [pile for entry in entries for pile in _piles(entry)]
    taken = {by_name(PRACTICE_CARDS).get(fold(entry.name), "") for entry in entries}
    practice = practice_cards_for(piles, taken) if fills else []
    line = top.lines.get(FILL, top.lines.get("version", top.line))
    brought = [entry.values.get("brings") for entry in entries]
    mistakes += shortages([*piles, *map(pile_of, practice)], brought, line)
    if not (fills or any(entry.section.name == "marauding" for entry in entries)):
        mistakes.append(Remark("no-marauding", line=line))
    _stop_if_too_many(mistakes)
    if mistakes:
        raise BadFile(*mistakes)

    cards = [*(card for entry in entries for card in entry.cards()), *practice]
    events = [card for card in cards if isinstance(card, EventCard)]
    return CardSet(
        tuple(card for card in cards if isinstance(card, Activity)),
        tuple(card for card in events if card.deck),
        next((card for card in events if not card.deck), PRACTICE.marauding),
    )


def _refuse_other_formats(top: Section, sections: Sequence[Section]) -> None:
    version = top.values.get("version")
    if type(version) is int and version > VERSION:
        raise UnreadableFile(Remark("newer-version", {"known": VERSION}, top.lines["version"]))
    if not (top.values.keys() & _TOP_KEYS or any(fold(each.name) in FORMS for each in sections)):
        raise UnreadableFile(Remark("not-a-card-file", {"known": VERSION}))


def _stop_if_too_many(mistakes: Sequence[Remark]) -> None:
    if len(mistakes) > _MOST_MISTAKES:
        more = Remark("more-mistakes", {"shown": _MOST_MISTAKES})
        raise BadFile(*mistakes[:_MOST_MISTAKES], summary=[more])


def _read_top(top: Section, mistakes: list[Remark]) -> bool:
    """Whether to fill with practice cards. In doubt it is taken so, which reports the least."""
    values = checked(top, _TOP_KEYS, mistakes)
    for key in top.values.keys() - _TOP_KEYS:
        mistakes.append(unknown_key(top, key, _TOP_KEYS))
        values.setdefault(nearest(key, _TOP_KEYS) or key, GARBLED)
    if "version" not in values:
        mistakes.append(Remark("no-version", {"known": VERSION}, top.line))
    return bool(values.get(FILL))


def _card_sections(sections: Sequence[Section], mistakes: list[Remark]) -> Iterator[Section]:
    """Each section as it was meant, so that a slip in its header hides no mistake below."""
    for section in sections:
        if (name := nearest(section.name, FORMS)) is None:
            values = {"name": quoted(section.name), "known": listed(HEADERS.values())}
            mistakes.append(Remark("unknown-header", values, section.line))
            continue
        if section.garbled or (section.name, section.repeats) != (name, name in _PILE_KEYS):
            header = verbatim(HEADERS[name])
            mistakes.append(Remark("near-header", {"header": header}, section.line))
        yield replace(section, name=name)


def _duplicates(entries: Sequence[Entry]) -> Iterator[Remark]:
    practice = by_name(PRACTICE_CARDS)
    first_lines: dict[str, int] = {}
    for entry in entries:
        section = entry.section
        name = entry.name if section.name in _PILE_KEYS else HEADERS[section.name]
        card = entry.real or practice.get(fold(name), fold(name))
        line = section.lines.get("name", section.line)
        if name and card in first_lines:
            yield Remark("card-twice", {"name": quoted(name), "first": first_lines[card]}, line)
        first_lines.setdefault(card, line)


def _piles(entry: Entry) -> list[Pile]:
    keys = _PILE_KEYS.get(entry.section.name, ())
    return [tuple(entry.values.get(key, GARBLED) for key in keys)] * entry.copies if keys else []
