"""Finds the figures in a sentence that are bound to nothing."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from insuto.pages.text import Text, gap
from insuto.verify.figures.language import Language, narrow, phrase_pattern, unwrapped

_LONGEST_LABEL = 30
_WORD = r"(?:[^\W\d_]|-)+"


@dataclass(frozen=True)
class Figure:
    numeral: str
    phrase: str
    """The numeral with its unit, to point the author at it."""
    value: Fraction
    offset: int
    is_loose: bool = False
    """Whether it is let through when another language says the same number in passing."""


class FigureFinder:
    """For one language and one game, whose terms are units and whose names are no figures."""

    def __init__(self, language: Language, terms: Collection[str], names: Collection[str]) -> None:
        self._language, self._names = language, names
        nouns = [phrase_pattern(term) for term in terms if term.strip()]
        capitals = [each for each in nouns if each.isupper() and each.isascii()]
        self._unit = self._after(language.units, reach=1)
        self._counter = self._after([*language.counters, *nouns], reach=2)
        self._loose = self._after(language.loose, reach=0)
        self._abstraction = self._after(language.abstractions, reach=1)
        self._label = self._before([*language.labels, *capitals])
        self._verb = self._before(language.verbs)
        self._pointer = self._before(language.pointers)
        self._phrase = language.pattern(language.phrases)
        breaks = language.any_of(language.breaks)
        self._no_noun = _compile(rf"\s*(?:{breaks}|[^\w\s-]|\Z)" if language.breaks else "(?!)")

    def figures(self, text: Text) -> Iterator[Figure]:
        seen = narrow(text.unbound)
        # Seeking names and idioms is slow, and few sentences have anything to be exempted.
        if any(self._stated(seen)):
            yield from self._stated(self._exempt.sub(gap, self._date.sub(gap, seen)))

    def in_passing(self, text: Text) -> set[Fraction]:
        """The numbers said in words that make no figure, as in "three ways"."""
        seen = narrow(text.unbound)
        said = {
            self._language.value(match[0])
            for match in self._language.numeral.finditer(seen)
            if not match[0][0].isdecimal()
        }
        said.update(self._language.passing_numbers(seen))
        return said - {figure.value for figure in self.figures(text)}

    def _stated(self, text: str) -> Iterator[Figure]:
        yield from filter(None, map(self._figure, self._language.numeral.finditer(text)))
        for match in self._phrase.finditer(text):
            phrase = unwrapped(match[0])
            value = next(self._language.passing_numbers(match[0]), Fraction())
            yield Figure(phrase, phrase, value, match.start())

    def _figure(self, match: re.Match[str]) -> Figure | None:
        text, numeral, value = match.string, match[0], self._language.value(match[0])
        start, end = match.span()
        unit, counter = self._unit.match(text, end), self._counter.match(text, end)
        in_digits = numeral[0].isdecimal()
        if value == 1 and counter and not unit and not (in_digits and self._language.spaced):
            return None
        labelled = value > 1 and self._label.search(text, max(start - _LONGEST_LABEL, 0), start)
        after = unit or counter
        if not (in_digits or after or labelled or (value > 1 and self._is_amount(match))):
            return None
        phrase = unwrapped(numeral + (after[0] if after else ""))
        return Figure(numeral, phrase, value, start, bool(self._loose.match(text, end)))

    def _is_amount(self, match: re.Match[str]) -> bool:
        """Of a number word with no known unit: true of "deal nine", but not of "three ways"."""
        text, (start, end) = match.string, match.span()
        before = max(start - _LONGEST_LABEL, 0), start
        if self._pointer.search(text, *before) or self._abstraction.match(text, end):
            return False
        return bool(self._no_noun.match(text, end) or self._verb.search(text, *before))

    @cached_property
    def _date(self) -> re.Pattern[str]:
        """A unit shows that "March 3 hexes" is none."""
        language = self._language
        counted = self._after([*language.units, *language.counters], reach=0).pattern
        unless = f"(?!{counted})" if language.spaced else ""
        return _compile(rf"(?<![\d.]){language.any_of(language.dates)}(?!(?<=\d)[.,]?\d){unless}")

    @cached_property
    def _exempt(self) -> re.Pattern[str]:
        names = {narrow(name) for name in self._names}
        patterns = [phrase_pattern(name) for name in names if self._is_numbered_name(name)]
        whole = [rf"(?<!\d){each}(?!\d)" for each in sorted(patterns, key=len, reverse=True)]
        return _compile("|".join([*whole, self._language.any_of(self._language.idioms)]))

    def _is_numbered_name(self, name: str) -> bool:
        """True of "Five Year Plan". A name such as "2 Ops" must not hide a figure."""
        if not (match := self._language.numeral.search(name)):
            return False
        after = self._unit.match(name, match.end()) or self._counter.match(name, match.end())
        label = self._label.search(name, 0, match.start())
        rest = name[: (label or match).start()] + name[(after or match).end() :]
        return any(character.isalpha() for character in rest)

    def _before(self, words: Collection[str]) -> re.Pattern[str]:
        return _compile(rf"{self._language.any_of(words)}\s*\Z")

    def _after(self, nouns: Collection[str], reach: int) -> re.Pattern[str]:
        """One of some nouns just after a number, or within `reach` words of it."""
        language = self._language
        if not language.spaced:
            return _compile(rf"\s*{language.any_of(nouns)}")
        breaks = language.any_of([*language.breaks, *language.abstractions])
        between = rf"(?:(?!{breaks}){_WORD}\s+){{0,{reach}}}?"
        plurals = language.any_of(f"{noun}(?:s|es)?" for noun in nouns)
        return _compile(rf"(?:-|[ ]*\n?[ ]*){between}{plurals}")


def _compile(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)
