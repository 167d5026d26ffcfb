"""What a binding's words say of a number, or of several.

    quantity := [from] amount {join amount} [until]
    amount   := {label | sign} number [percent] [unit] [and a half]
    join     := and | or | to | over | under

A unit is any noun, since every game has its own, but never a word that would change the amount.
"""

import re
from dataclasses import dataclass, replace
from fractions import Fraction
from unicodedata import category, normalize

from insuto.verify.figures.cursor import Cursor, Unconfirmable
from insuto.verify.figures.language import Language

LIST_MARK = re.compile("[,;、・·&→]")
_MOST_LABELS = 3
_LONGEST_UNIT = 4
"""In words, where a language has spaces between them."""
_JOINS = {
    "over": [re.compile("[/:]")],
    "under": [],
    "to": [re.compile(r"[-‐–—−~〜]|\.{2,3}|…")],
    "or": [],
    "and": [LIST_MARK],
}
_SIGNS = {"plus": (1, re.compile(r"\+")), "minus": (-1, re.compile("[-‐–−]"))}
_COMMA = re.compile("[,、]")
_HYPHEN = re.compile("-")
_PERCENT = re.compile("%")
_TIMES = re.compile(r"×|[xd](?=\d)", re.IGNORECASE)
_PART = re.compile(r"[¼-¾⅐-⅞]|(?<=\d )\d{1,9}/[1-9]\d{0,8}")
_WORD = re.compile(r"[^\W\d_]+(?:['’/][^\W\d_]+)?\.?")
_LETTER = re.compile(r"[^\W\d_]|/(?=[A-Za-z])")


@dataclass(frozen=True)
class Amount:
    value: Fraction
    is_signed: bool = False
    is_percentage: bool = False
    places: int | None = None
    """How many decimal places it may have been rounded to."""


@dataclass(frozen=True)
class Quantity:
    amounts: list[Amount]
    joins: list[str]
    """What stands between each amount and the next."""


class QuantityReader:
    """For one language, and one game's nouns."""

    def __init__(self, text: str, language: Language, nouns: re.Pattern[str]) -> None:
        if language.spaced:
            text = re.sub(r"(?<=\d)(?=[A-Za-z])", " ", text)  # so that the k of 3k is a word
        self._cursor, self._language, self._nouns = Cursor(text), language, nouns

    def read(self) -> Quantity | None:
        """None if there is no number. It may raise `Unconfirmable`."""
        cursor = self._cursor
        is_between = self._take("between")
        is_range = is_between or self._take("from")
        if (first := self._amount()) is None:
            if self._language.numeral.search(cursor.text):
                cursor.at = 0
                raise self._refusal()
            return None
        amounts, joins = [first], []
        while joined := self._joined():
            joins.append("to" if is_between and joined[0] == "and" else joined[0])
            amounts.append(joined[1])
        if joins == ["to"]:
            self._take("until")
        elif is_range:
            cursor.at = 0
        if not cursor.is_at_end:
            raise self._refusal()
        return Quantity(amounts, joins)

    def _refusal(self) -> Unconfirmable:
        cursor, language = self._cursor, self._language
        rest = cursor.text[cursor.at :]
        if re.search("[<>≤≥≦≧]|\\+$", rest) or language.comparison.search(rest):
            return Unconfirmable(
                "a number cannot confirm a comparison; bind those words to the engine's test, "
                "or move them out of the brackets"
            )
        return Unconfirmable(
            f"`{cursor.rest}` cannot be confirmed; "
            "keep only the number, its sign and its unit in the brackets"
        )

    def _take(self, part: str, *symbols: re.Pattern[str]) -> str:
        return self._cursor.take(self._language.part(part), *symbols)

    def _joined(self) -> tuple[str, Amount] | None:
        cursor, start = self._cursor, self._cursor.at
        for after_comma in (False, True):
            for join, symbols in _JOINS.items():
                cursor.at = start
                if after_comma and not cursor.take(_COMMA):
                    break
                if self._take(join, *symbols) and (amount := self._amount()):
                    return join, amount
        cursor.at = start
        return None

    def _amount(self) -> Amount | None:
        if (amount := self._labelled(_MOST_LABELS)) is None:
            return None
        if self._take("percent", _PERCENT):
            amount = replace(amount, is_percentage=True, places=amount.places or 0)
        elif self._take("tenths"):
            amount = replace(amount, value=amount.value * 10, is_percentage=True)
        has_half = not self._noun() and self._take("and-a-half")
        self._unit()
        if has_half or self._take("and-a-half"):
            half = Fraction(-1 if amount.value < 0 else 1, 2)
            amount = replace(amount, value=amount.value + half, places=None)
        return amount

    def _labelled(self, labels: int) -> Amount | None:
        cursor, start = self._cursor, self._cursor.at
        if value := self._fraction():
            return Amount(value)
        for part, (sign, symbols) in _SIGNS.items() if labels else ():
            if self._take(part, symbols) and (amount := self._labelled(labels - 1)):
                return replace(amount, value=amount.value * sign, is_signed=True)
            cursor.at = start
        if labels and self._label() and (amount := self._labelled(labels - 1)):
            return amount
        cursor.at = start
        return self._number()

    def _label(self) -> str:
        cursor = self._cursor
        return self._take("articles", _TIMES) or cursor.skip(self._noun() or self._symbol())

    def _fraction(self) -> Fraction | None:
        """As in "half" and "a third", but not "the third" or "a third card"."""
        cursor, language, start = self._cursor, self._language, self._cursor.at
        if part := self._part():
            return part
        has_article = language.other_numbers.get(cursor.peek(language.other_number).lower()) == 1
        if has_article:
            cursor.take(language.other_number)
        if word := cursor.take(language.fraction).lower():
            stands_alone = cursor.is_at_end or cursor.peek(language.part("of"))
            if word not in language.other_numbers or (has_article and stands_alone):
                return Fraction(1, language.fractions[word])
        cursor.at = start
        return None

    def _part(self) -> Fraction:
        return Fraction(normalize("NFKC", self._cursor.take(_PART)).replace("⁄", "/") or 0)

    def _number(self) -> Amount | None:
        cursor, language = self._cursor, self._language
        if not (numeral := cursor.take(language.numeral)):
            word = cursor.take(language.other_number).lower()
            return Amount(Fraction(language.other_numbers[word])) if word else None
        value, end = language.value(numeral), cursor.at
        if decimals := re.fullmatch(r"\d+\.(\d+)", numeral):
            return Amount(value, places=len(decimals[1]))
        if cursor.take(_HYPHEN) and value >= 20 and (word := cursor.take(language.other_number)):
            return Amount(value + language.other_numbers[word.lower()])  # twenty-first
        is_added = cursor.peek(language.part("and-a-half"))
        if not is_added and (word := cursor.take(language.fraction)):
            return Amount(value / language.fractions[word.lower()])
        cursor.at = end
        return Amount(value + self._part())

    def _unit(self) -> None:
        cursor, language, words = self._cursor, self._language, 0
        while words < _LONGEST_UNIT and not cursor.is_at_end and not self._is_at_join():
            start = cursor.at
            if not cursor.peek(language.part("qualifiers")):
                self._take("of", _HYPHEN)
            unknown = "" if cursor.peek(language.reserved, language.break_word) else self._word()
            if not cursor.skip(self._noun() or unknown or self._symbol()):
                cursor.at = start
                return
            words += language.spaced

    def _is_at_join(self) -> bool:
        """Some joins start as a unit does: 6分の1, 3対2."""
        cursor, start = self._cursor, self._cursor.at
        is_join = self._take("under") or self._take("over")
        is_join = is_join and cursor.peek(self._language.numeral)
        cursor.at = start
        return bool(is_join)

    def _noun(self) -> str:
        """One that the language or the game lists."""
        noun = self._cursor.peek(self._nouns)
        return noun if len(noun) > len(self._cursor.peek(self._language.reserved)) else ""

    def _word(self) -> str:
        word = self._cursor.peek(_WORD if self._language.spaced else _LETTER)
        return "" if any(category(letter) == "No" for letter in word) else word

    def _symbol(self) -> str:
        """Such as a currency's, or a game's icon."""
        symbol = self._cursor.text[self._cursor.at :][:1]
        if symbol in "▲△▼▽⬆⬇➕➖":  # These are signs.
            return ""
        return symbol if category(symbol) in ("Sc", "So") or symbol in "×#" else ""
