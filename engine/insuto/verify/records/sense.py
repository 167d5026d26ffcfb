"""Tells a change in what a rule says from a change in how it says it.

A rule's sense is the words in it that each language lists under `sense`, its numbers, and the
game's names and terms. Each has a kind, such as order, and a meaning, such as "before".
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from insuto.pages.blocks import Section
from insuto.pages.page import Page
from insuto.pages.text import GAP, NOT_A_RULE
from insuto.pages.tree import signposts, words
from insuto.verify.figures.language import narrow, phrase_pattern, unwrapped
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


class _Change(NamedTuple):
    """Of one kind, in one language."""

    lost: list[str]
    gained: list[str]
    is_new: bool
    """Whether a meaning has come or gone altogether, and not just a mention of it."""
    is_reordered: bool

    def __str__(self) -> str:
        lost, gained = (
            ", ".join(f'"{each}"' for each in side) for side in (self.lost, self.gained)
        )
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
    markers = {
        code: [list(_markers(each, code, game)) for each in pair] for code, pair in texts.items()
    }
    said: dict[str, list[str]] = {}
    for kind in sorted({each.kind for pair in markers.values() for side in pair for each in side}):
        changes = {code: _change(kind, *pair) for code, pair in markers.items()}
        in_all = all(
            each.is_new if kind == _NAMES else each.lost or each.gained for each in changes.values()
        ) or (kind in _REVERSIBLE and all(each.is_reordered for each in changes.values()))
        for code, change in changes.items():
            is_turned = change.lost and change.gained
            if in_all or is_turned or (kind == _NEGATION and (change.lost or change.gained)):
                said.setdefault(code, []).append(f"{change} ({kind})")
    return {code: "; ".join(each) for code, each in said.items()}


def _change(kind: str, before: list[Marker], after: list[Marker]) -> _Change:
    sides = [[each for each in side if each.kind == kind] for side in (before, after)]
    old, new = ([each.meaning for each in side] for side in sides)

    def only_in(side: list[Marker], other: list[Marker]) -> list[str]:
        surplus = Counter(each.meaning for each in side) - Counter(each.meaning for each in other)
        return [each.words for each in Counter(side) - Counter(other) if each.meaning in surplus]

    is_reordered = old != new and sorted(old) == sorted(new)
    return _Change(only_in(*sides), only_in(*sides[::-1]), set(old) != set(new), is_reordered)


def _markers(text: str, code: str, game: Game) -> Iterator[Marker]:
    """In the order of the text. Where two overlap, the longer stands."""
    found = [
        (match.span(), Marker(kind, meaning or str(game.languages[code].value(match[0])), match[0]))
        for kind, meaning, pattern in _patterns(text, code, game)
        for match in re.finditer(pattern, text, re.IGNORECASE)
    ]
    taken, kept = set[int](), []
    for span, marker in sorted(found, key=lambda each: each[0][0] - each[0][1]):
        if taken.isdisjoint(range(*span)):
            taken.update(range(*span))
            kept.append((span, marker))
    return (marker for _, marker in sorted(kept) if marker.kind != _NONE)


def _patterns(text: str, code: str, game: Game) -> Iterator[tuple[str, str, str]]:
    """Each with its kind and its meaning. A number's meaning is its value."""
    language = game.languages[code]
    for key, patterns in language.sense.items():
        yield key.partition("-")[0], key, language.any_of(patterns)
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
