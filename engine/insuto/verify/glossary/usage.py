"""Finds a glossary's words in prose: its terms, and the words that it rules out."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from insuto.pages.text import Text
from insuto.verify.figures.language import narrow, phrase_pattern
from insuto.verify.glossary.terms import Term

_KATAKANA = re.compile("[ァ-ヺー]{2}")
_NEAR = 200
"""Further than any name or term reaches."""


class Usage:
    """Finds the words that a glossary rules out, except inside a name or a longer term."""

    def __init__(self, glossary: Iterable[Term], names: Iterable[str]) -> None:
        self._avoided: list[tuple[str, str]] = []
        allowed = list(names)
        for each in glossary:
            self._avoided += [(narrow(word), each.term) for word in each.avoid if word.strip()]
            allowed += [each.term, *each.variants]
        self._allowed = [narrow(each) for each in allowed if each.strip()]
        self._avoided.sort(key=lambda pair: -len(pair[0]))
        self._any = re.compile("|".join(f"({_pattern(w)})" for w, _ in self._avoided) or "(?!)")

    def slips(self, text: Text) -> Iterator[tuple[int, str]]:
        """The line of each word that is ruled out, and what to write instead."""
        for match in self._any.finditer(narrow(text.content)):
            word, term = self._avoided[(match.lastindex or 1) - 1]
            if not self._is_part_of_more(match, word):
                yield (
                    text.line_at(match.start()),
                    f"the glossary rules out `{word}`; write `{term}`",
                )

    def _is_part_of_more(self, match: re.Match[str], word: str) -> bool:
        text, (start, end) = match.string, match.span()
        if any(
            found.start() <= start and end <= found.end()
            for phrase in self._allowed
            if word.casefold() in phrase.casefold()
            for found in re.compile(_pattern(phrase)).finditer(
                text, max(start - _NEAR, 0), end + _NEAR
            )
        ):
            return True
        return _runs_on(match, tuple(self._allowed))


class Mention(NamedTuple):
    start: int
    end: int
    term: Term


class Mentions:
    """Finds a glossary's terms and their variants, except inside a name or a longer term."""

    def __init__(self, glossary: Iterable[Term], names: Iterable[str]) -> None:
        entries = list(glossary)
        meanings = {word: each for each in entries for word in each.variants if word.strip()}
        meanings |= {each.term: each for each in entries if each.term.strip()}
        words = [word.casefold() for word in meanings]
        longer = [name for name in names if any(word in name.casefold() for word in words)]
        self._known = tuple(map(narrow, meanings))
        self._phrases = [
            (narrow(phrase).split()[0].casefold(), _exact(phrase), meanings.get(phrase))
            for phrase in sorted(dict.fromkeys([*meanings, *longer]), key=len, reverse=True)
        ]

    def __call__(self, text: str) -> list[Mention]:
        """In the order of the text."""
        text, taken, found = narrow(text), set[int](), []
        folded = text.casefold()
        for first_word, pattern, term in self._phrases:
            for match in pattern.finditer(text) if first_word in folded else ():
                if taken.isdisjoint(span := range(*match.span())):
                    taken.update(span)
                    if term and not _runs_on(match, self._known):
                        found.append(Mention(*match.span(), term))
        return sorted(found, key=lambda each: each.start)


def _runs_on(match: re.Match[str], known: tuple[str, ...]) -> bool:
    """Katakana that run on are one word (ターン in パターン), unless they are a known term."""
    text, (start, end) = match.string, match.span()
    before = _KATAKANA.fullmatch(text[max(start - 1, 0) : start + 1]) and start > 0
    after = _KATAKANA.fullmatch(text[end - 1 : end + 1])
    return bool(
        (before and not text.endswith(known, 0, start))
        or (after and not text.startswith(known, end))
    )


def _exact(phrase: str) -> re.Pattern[str]:
    """A capital must be matched: Presence is a term, and presence is only a word."""
    return re.compile(f"(?=[^a-z]){_pattern(phrase)}" if phrase[0].isupper() else _pattern(phrase))


def _pattern(phrase: str) -> str:
    """Whole words, plurals too, in any case unless the phrase is all capitals (US is not us)."""
    pattern = phrase_pattern(phrase)
    if not phrase.isupper():
        pattern = f"(?i:{pattern})"
    if re.match("[A-Za-z]", phrase):
        pattern = f"(?<![A-Za-z]){pattern}"
    if re.match("[A-Za-z]", phrase[-1]):
        pattern = f"{pattern}(?:s|es)?(?![A-Za-z])"
    return pattern
