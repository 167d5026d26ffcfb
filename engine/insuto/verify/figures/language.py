"""How one language states numbers and comparisons. The facts are in `languages/<code>.toml`."""

import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from functools import cache, cached_property
from importlib.resources import files
from unicodedata import normalize

from insuto.core import at_least, at_most, less_than, more_than, round_down, round_up

OPERATORS = {
    each.__name__: each for each in (at_least, more_than, at_most, less_than, round_up, round_down)
}
"""What a comparison or a rounding can be bound to."""
DIGITS = r"\d{1,3}(?:,\d{3})+(?!\d)|\d+(?:\.\d+)?"
_NEVER = "(?!)"
_WIDE = "\u3001-\u9fff\uff61-\uff9f"
_FULL_WIDTH = re.compile("[\uff01-\uff5e\u3000\xa0]")


@dataclass(frozen=True, eq=False)
class Language:
    """With no lists, only digits are figures."""

    version: int = 1
    spaced: bool = True
    units: Sequence[str] = ()
    counters: Sequence[str] = ()
    labels: Sequence[str] = ()
    loose: Sequence[str] = ()
    breaks: Sequence[str] = ()
    phrases: Sequence[str] = ()
    idioms: Sequence[str] = ()
    numbers: Mapping[str, int] = field(default_factory=dict)
    other_numbers: Mapping[str, int] = field(default_factory=dict)
    comparisons: Mapping[str, Sequence[str]] = field(default_factory=dict)
    sense: Mapping[str, Sequence[str]] = field(default_factory=dict)

    @staticmethod
    @cache
    def load(code: str) -> "Language":
        file = files("insuto.verify") / "languages" / f"{code.partition('-')[0]}.toml"
        data = tomllib.loads(file.read_text("utf-8")) if file.is_file() else {}
        return Language(**{key.replace("-", "_"): value for key, value in data.items()})

    def any_of(self, patterns: Iterable[str]) -> str:
        """One pattern for whole words, in which a space stands for any break between words."""
        either = "|".join(sorted(patterns, key=len, reverse=True)).replace(" ", r"\s+") or _NEVER
        return rf"\b(?:{either})\b" if self.spaced else f"(?:{either})"

    @cached_property
    def numeral(self) -> re.Pattern[str]:
        """Digits, or a number in words."""
        word = self.any_of(self.numbers)
        if not self.spaced:
            return re.compile(f"{DIGITS}|{word}+")
        large = self.any_of(each for each, value in self.numbers.items() if value >= 20)
        chain = rf"(?:{large}[-\s](?={word})|{word}\s(?={large}))*{word}"
        return re.compile(f"{DIGITS}|(?={word}){chain}", re.IGNORECASE)

    def value(self, numeral: str) -> Fraction:
        if numeral[0].isdecimal():
            return Fraction(Decimal(numeral.replace(",", "")))  # which has no limit on digits
        words = re.split(r"[-\s]+", numeral.lower()) if self.spaced else list(numeral)
        total = pending = 0
        for number in (self.numbers[word] for word in words):
            if number >= 100 or (number == 10 and not self.spaced):
                total, pending = total + (pending or 1) * number, 0
            else:
                pending = pending + number if self.spaced else pending * 10 + number
        return Fraction(total + pending)

    def numbers_in(self, text: str) -> list[Fraction]:
        """The numbers that a binding's text states. Words such as "twice" count if nothing else."""
        text = narrow(text)
        stated = [self.value(each) for each in self.numeral.findall(text)]
        return stated or sorted(self.passing_numbers(text), reverse=True)[:1]

    def passing_numbers(self, text: str) -> Iterator[Fraction]:
        """The numbers that words such as "twice" and "third" stand for."""
        for word in self._other_number.findall(text):
            yield Fraction(self.other_numbers[word.lower()])

    def comparison_in(self, text: str) -> str | None:
        """The name of the comparison or rounding that some words state."""
        text = unwrapped(narrow(text))
        found = [
            (len(match[0]), name)
            for name, pattern in self._comparisons.items()
            for match in pattern.finditer(text)
        ]
        return max(found)[1] if found else None

    @cached_property
    def _other_number(self) -> re.Pattern[str]:
        return re.compile(self.any_of(self.other_numbers), re.IGNORECASE)

    @cached_property
    def _comparisons(self) -> dict[str, re.Pattern[str]]:
        return {
            name: re.compile(self.any_of(phrases), re.IGNORECASE)
            for name, phrases in self.comparisons.items()
        }


def narrow(text: str) -> str:
    """Full-width letters, digits and signs as ASCII. Offsets are kept."""
    return _FULL_WIDTH.sub(lambda match: normalize("NFKC", match[0]), text)


def unwrapped(text: str) -> str:
    """The text on one line, as a reader sees it."""
    return " ".join(re.sub(rf"(?<=[{_WIDE}])\n\s*|\n\s*(?=[{_WIDE}])", "", text).split())


def phrase_pattern(phrase: str) -> str:
    """A pattern for a name or a term, however the lines break within it."""
    words = (re.escape(word) for word in narrow(phrase).split())
    return re.sub(f"([{_WIDE}])(?=.)", r"\1\\s*", r"\s+".join(words))
