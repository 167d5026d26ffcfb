"""Tells a change in what a rule says from a change in how it says it.

A rule's sense is the words in it that each language lists, its numbers, and the game's names and
terms. Each has a kind, such as order, and a meaning, such as "before".
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from insuto.pages.blocks import Section
from insuto.pages.page import Page
from insuto.pages.text import GAP, NOT_A_RULE
from insuto.pages.tree import signposts, words
from insuto.verify.figures.language import Language, narrow, phrase_pattern, unwrapped
from insuto.verify.game import Game

_BOUND = re.compile("⟦[^⟧]*⟧")
_ARTICLE = re.compile(r"(?i)^(?:the|an?) ")
_NAMES, _NEGATION, _NONE = "names", "negation", "none"
_REVERSIBLE = (_NAMES, "ownership", "colour")
"""The kinds whose order says who does what to whom."""


class Marker(NamedTuple):
    kind: str
    meaning: str
    words: str
    start: int


class _Change(NamedTuple):
    """Of one kind, in one language."""

    lost: list[str]
    gained: list[str]
    is_new: bool
    """Whether a meaning has come or gone altogether, and not just a mention of it."""
    is_reordered: bool

    def __str__(self) -> str:
        lost, gained = (", ".join(f'"{each}"' for each in side) for side in self[:2])
        if lost and gained:
            return f"{lost} became {gained}"
        return f"{lost} went" if lost else f"{gained} came in" if gained else "two changed places"


def statement(page: Page, section: Section) -> str:
    """A rule's own words, without its lists of further cases. Bound ones are bracketed."""
    text = page.text(section)
    content = text.content
    for start, binding in reversed(text.bindings.items()):
        if binding.target != NOT_A_RULE:
            content = f"{content[:start]}⟦{binding.text}⟧{content[start + len(binding.text) :]}"
    lists = {words(each) for sign in signposts(page.rendered.tree) for each in (sign, *sign)}
    pieces = (unwrapped(each) for each in content.split(GAP))
    return narrow(" | ".join(each for each in pieces if each and _unbracketed(each) not in lists))


def changes_of_sense(
    before: Mapping[str, str], after: Mapping[str, str], game: Game
) -> dict[str, str]:
    """What changed in each language, given a rule's statements. Nothing, for a rewording."""
    edited = [code for code in after if code in before]
    found = [
        _changes({code: (read(before[code]), read(after[code])) for code in edited}, game)
        # The engine vouches for what is bound, and binding a word does not change it.
        for read in (_unbracketed, lambda text: _BOUND.sub(GAP, text))
    ]
    return found[1] if all(found) else {}


def _changes(texts: Mapping[str, tuple[str, str]], game: Game) -> dict[str, str]:
    """Rewording often adds or drops a word of some kind, but seldom in every language at once."""
    markers = {code: [_markers(each, code, game) for each in pair] for code, pair in texts.items()}
    said: dict[str, list[str]] = {}
    for kind in sorted({each.kind for pair in markers.values() for side in pair for each in side}):
        changes = {code: _change(kind, *pair) for code, pair in markers.items()}
        lost, gained, new, reordered = map(all, zip(*changes.values(), strict=True))
        is_everyday = any(_is_everyday(kind, changes[c], game.languages[c]) for c in texts)
        in_all = new if kind == _NAMES else (lost or gained) and not is_everyday
        in_all |= reordered and kind in _REVERSIBLE
        for code, change in changes.items():
            is_turned = change.lost and change.gained
            if in_all or is_turned or (kind == _NEGATION and (change.lost or change.gained)):
                said.setdefault(code, []).append(f"{change} ({kind})")
    moved = {code: _moved(*pair, game.languages[code]) for code, pair in texts.items()}
    if not said and all(moved.values()):
        return {code: f'"{each}" changed places (order)' for code, each in moved.items()}
    return {code: "; ".join(each) for code, each in said.items()}


def _change(kind: str, before: list[Marker], after: list[Marker]) -> _Change:
    old, new = ([each for each in side if each.kind == kind] for side in (before, after))

    def only_in(side: list[Marker], other: list[Marker]) -> list[str]:
        surplus = Counter(each.meaning for each in side) - Counter(each.meaning for each in other)
        unmatched = Counter(each.words for each in side if each.meaning in surplus)
        return list(unmatched - Counter(each.words for each in other))

    lost, gained = only_in(old, new), only_in(new, old)
    was, now = ([each.meaning for each in side] for side in (old, new))
    return _Change(lost, gained, set(was) != set(now), was != now and not (lost or gained))


def _is_everyday(kind: str, change: _Change, language: Language) -> bool:
    plain = language.pattern(language.plain_verbs)
    return kind in language.opposites or all(map(plain.match, change.lost + change.gained))


def _moved(before: str, after: str, language: Language) -> str:
    """Of the same words in a new order, one that has changed places with another, or has lost both
    its neighbours. When a clause or a sentence moves whole, each of its words keeps one."""

    def tokens(text: str) -> list[str]:
        text = language.part("articles").sub(" ", text.lower())
        return re.findall(r"\w+", re.sub(f"(?:{language.break_word.pattern})+", r" \g<0> ", text))

    def stems(words: list[str]) -> list[str]:
        return [each.removesuffix("s") for each in words if not language.break_word.match(each)]

    old, new = tokens(before), tokens(after)
    if sorted(stems(old)) != sorted(stems(new)):
        return ""
    displaced = [one for one, other in zip(stems(old), stems(new), strict=True) if one != other]
    if not displaced and sorted(old) != sorted(new):
        return ""  # Only small words have come or gone.
    kept = set(pairwise(["", *new, ""]))
    cut_off = (
        left[1]
        for left, right in pairwise(pairwise(["", *old, ""]))
        if left[1] in new and kept.isdisjoint([left, right])
    )
    return displaced[0] if len(displaced) == 2 else max(cut_off, key=len, default="")


def _markers(text: str, code: str, game: Game) -> list[Marker]:
    """In the order of the text. Where two overlap, the longer stands, and so do opposites."""
    language = game.languages[code]
    found = [
        Marker(kind, meaning or str(language.value(match[0])), match[0], match.start())
        for kind, meaning, pattern in _patterns(text, code, game)
        for match in re.finditer(pattern, text, re.IGNORECASE)
    ]
    owners: dict[int, range] = {}
    kept = []
    for marker in sorted(found, key=lambda each: -len(each.words)):
        span = range(marker.start, marker.start + len(marker.words))
        if marker.kind in language.opposites:
            kept.append(marker)
        elif all(owners.get(at, span) == span for at in span):
            owners |= dict.fromkeys(span, span)
            kept.append(marker)
    # "One card" says no more than "a card" does.
    kept = [each for each in kept if each.kind != _NONE and each.meaning != "1"]
    return sorted(dict.fromkeys(kept), key=lambda each: each.start)


def _patterns(text: str, code: str, game: Game) -> Iterator[tuple[str, str, str]]:
    """Each with its kind and its meaning. A number's meaning is its value."""
    language = game.languages[code]
    for keys, patterns in language.sense.items():
        yield from ((k.partition("-")[0], k, language.any_of(patterns)) for k in keys.split("+"))
    for kind, row in language.opposites.items():
        yield from ((kind, each, language.any_of([each])) for each in row)
    yield "quantity", "", language.numeral.pattern
    terms = game.glossary(code).values()
    names = {each: term.id for term in terms for each in (term.term, *term.variants)}
    for name, meaning in ({name: name for name in game.names(code)} | names).items():
        name = _ARTICLE.sub("", narrow(name))
        # A single letter, such as a policy's section A, is more often an article.
        if not re.fullmatch(r"\s*[A-Za-z]?", name) and name.casefold() in text.casefold():
            pattern = phrase_pattern(name)
            # In capitals it is an abbreviation: US is not us.
            pattern = f"(?-i:{pattern})" if name.isupper() else pattern
            yield _NAMES, meaning, rf"\b{pattern}(?:e?s)?\b" if language.spaced else pattern


def _unbracketed(text: str) -> str:
    return text.replace("⟦", "").replace("⟧", "")
