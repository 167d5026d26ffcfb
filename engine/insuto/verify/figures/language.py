"""How one language states numbers and comparisons. The facts are in `languages/<code>.toml`."""

import re
import tomllib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from functools import cache, cached_property
from importlib.resources import files
from itertools import chain
from unicodedata import normalize

from insuto.core import at_least, at_most, less_than, more_than, round_down, round_up

OPERATORS = {
    each.__name__: each for each in (at_least, more_than, at_most, less_than, round_up, round_down)
}
"""What a comparison or a rounding can be bound to."""
GRAMMAR = (
    *("articles", "plus", "minus", "percent", "tenths", "and-a-half", "of", "qualifiers"),
    *("and", "or", "to", "from", "between", "until", "over", "under", "not", "equal", "filler"),
)
"""The parts that words play inside a binding's brackets."""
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
    abstractions: Sequence[str] = ()
    verbs: Sequence[str] = ()
    pointers: Sequence[str] = ()
    phrases: Sequence[str] = ()
    idioms: Sequence[str] = ()
    dates: Sequence[str] = ()
    multipliers: Sequence[str] = ()
    plain_verbs: Sequence[str] = ()
    numbers: Mapping[str, int] = field(default_factory=dict)
    other_numbers: Mapping[str, int] = field(default_factory=dict)
    fractions: Mapping[str, int] = field(default_factory=dict)
    grammar: Mapping[str, Sequence[str]] = field(default_factory=dict)
    comparisons: Mapping[str, Sequence[str]] = field(default_factory=dict)
    sense: Mapping[str, Sequence[str]] = field(default_factory=dict)
    opposites: Mapping[str, Sequence[str]] = field(default_factory=dict)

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

    def pattern(self, patterns: Iterable[str]) -> re.Pattern[str]:
        return re.compile(self.any_of(patterns), re.IGNORECASE)

    def part(self, name: str) -> re.Pattern[str]:
        """The words that play one part in the `GRAMMAR`."""
        return self._parts[name]

    def nouns(self, terms: Iterable[str]) -> re.Pattern[str]:
        """All that is known to be counted or measured, with a game's terms."""
        known = [*self.units, *self.counters, *self.labels, *map(phrase_pattern, terms)]
        return self.pattern(f"{noun}(?:s|es)?" for noun in known if noun)

    @cached_property
    def numeral(self) -> re.Pattern[str]:
        """Digits, a number in words, or both, as in "3 million" and 2万5千."""
        large = self._numbers(self._multiplies)
        small = self._numbers(lambda word: not self._multiplies(word))
        if not self.spaced:
            never_first = self._numbers(lambda word: self.numbers[word] >= 10_000)  # 万一
            few = f"(?>{DIGITS}|{small}+)"
            return re.compile(f"(?!{never_first})(?:{few}?{large})+{few}?|{few}")
        tens = self._numbers(lambda word: self.numbers[word] >= 20 and not self._multiplies(word))
        few = rf"(?>(?:{tens}[-\s])?{small})"
        last = rf"\s{self.part('and').pattern}\s{few}(?!\s{large})"
        many = rf"(?:(?>{DIGITS}|{few})[-\s])?{large}(?:\s(?:{few}\s)?{large})*(?:\s{few}|{last})?"
        start = rf"(?=\d|{self.any_of(self.numbers)})"
        return re.compile(f"{start}(?:{many}|{DIGITS}|{few})", re.IGNORECASE)

    def value(self, numeral: str) -> Fraction:
        terms: list[Fraction] = []
        follows_digit = False
        for word in re.findall(rf"{DIGITS}|\w{'+' if self.spaced else ''}", numeral.lower()):
            if word[0].isdecimal():
                terms.append(Fraction(Decimal(word.replace(",", ""))))  # with no limit on digits
            elif word not in self.numbers:
                continue  # a hundred and one
            elif self._multiplies(word):
                lesser = []
                while terms and terms[-1] < self.numbers[word]:
                    lesser.append(terms.pop())
                terms.append(sum(lesser or [Fraction(1)], Fraction()) * self.numbers[word])
            else:
                higher = terms.pop() * 10 if follows_digit else Fraction()  # 二〇
                terms.append(higher + self.numbers[word])
            follows_digit = not (self.spaced or self._multiplies(word))
        return sum(terms, Fraction())

    def passing_numbers(self, text: str) -> Iterator[Fraction]:
        """The numbers that words such as "twice", "third" and "half" call to mind."""
        for word in self.other_number.findall(text):
            yield Fraction(self.other_numbers[word.lower()])
        for word in self.fraction.findall(text):
            yield Fraction(self.fractions[word.lower()])

    @cached_property
    def other_number(self) -> re.Pattern[str]:
        return self.pattern(self.other_numbers)

    @cached_property
    def fraction(self) -> re.Pattern[str]:
        return self.pattern(self.fractions)

    @cached_property
    def comparison(self) -> re.Pattern[str]:
        return self.pattern(chain(*self.comparisons.values()))

    @cached_property
    def comparison_words(self) -> list[tuple[str, re.Pattern[str]]]:
        """Each with its operator or its part. They are kept apart so that the longest can win."""
        parts = {name: self.grammar.get(name, ()) for name in ("not", "or", "equal", "filler")}
        phrases = {**self.comparisons, **parts}.items()
        return [(name, self.pattern([each])) for name, patterns in phrases for each in patterns]

    @cached_property
    def reserved(self) -> re.Pattern[str]:
        """The words that bear on an amount, and so are never its unit."""
        parts = (self.grammar.get(each, ()) for each in GRAMMAR if each not in ("equal", "filler"))
        return self.pattern(chain(self.numbers, self.fractions, *self.comparisons.values(), *parts))

    @cached_property
    def break_word(self) -> re.Pattern[str]:
        return self.pattern(self.breaks)

    @cached_property
    def _parts(self) -> dict[str, re.Pattern[str]]:
        return {name: self.pattern(self.grammar.get(name, ())) for name in GRAMMAR}

    def _numbers(self, test: Callable[[str], bool]) -> str:
        return self.any_of(filter(test, self.numbers))

    def _multiplies(self, word: str) -> bool:
        return word in self.multipliers or self.numbers.get(word, 0) >= (100 if self.spaced else 10)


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
