"""Compares all that a binding says with the value that it is bound to."""

import re
from collections import Counter
from collections.abc import Collection
from math import isfinite
from numbers import Real
from typing import Any

from insuto.pages.faults import brief
from insuto.pages.text import NOT_A_RULE, Binding
from insuto.verify.figures.calls import Unresolved
from insuto.verify.figures.comparisons import read_comparison
from insuto.verify.figures.constants import Constants
from insuto.verify.figures.cursor import Cursor, Unconfirmable
from insuto.verify.figures.language import OPERATORS, narrow, phrase_pattern, unwrapped
from insuto.verify.figures.numbers import lists, single_amount, states
from insuto.verify.figures.quantities import LIST_MARK, Amount, Quantity, QuantityReader
from insuto.verify.figures.targets import resolve
from insuto.verify.game import Game

_LONGEST_LIST = 100_000


class BindingChecker:
    """For one game, in one language."""

    def __init__(self, game: Game, code: str, constants: Constants) -> None:
        self._game, self._constants = game, constants
        self._language, self._messages = game.languages[code], game.words[code].messages
        self._nouns = self._language.nouns(each.term for each in game.glossary(code).values())
        self._quantities: dict[str, Quantity | None] = {}

    def disagreement(self, binding: Binding) -> str | None:
        """What is wrong with a binding, if anything is."""
        target, name = binding.target, re.split("[.(]", binding.target)[0]
        wrong = self.mismatch(binding)
        is_of_engine = self._game.has_engine and target != NOT_A_RULE and ":" not in name
        if wrong or not is_of_engine or self._constants.is_read(name):
            return wrong
        return (
            f"{_quoted(binding)}: no code of the engine reads `{name}`, so it confirms nothing; "
            "use it in the rule, or bind to what the rule does use"
        )

    def mismatch(self, binding: Binding) -> str | None:
        """How its words fail to state its value, if they do."""
        game, target = self._game, binding.target
        if target == NOT_A_RULE:
            return None
        example = target.rpartition(":")[0]
        try:
            value = resolve(target, game)
        except Unresolved as error:
            # An example that failed has its own fault, and may have stopped short of this value.
            return None if example in game.examples and game.run(example).faults else str(error)
        try:
            wrong = self._against(narrow(unwrapped(binding.text)).strip("*_`"), value, target)
        except Unconfirmable as error:
            wrong = str(error)
        return wrong and f"{_quoted(binding)}: {wrong}"

    def _against(self, text: str, value: Any, target: str) -> str | None:
        source = "the engine" if self._game.has_engine else self._game.source.name
        source = "the example" if ":" in target.partition("(")[0] else source
        if any(value is operator for operator in OPERATORS.values()):
            return self._against_operator(text, value.__name__)
        if isinstance(value, str):
            truth = self._name(value)
            agrees = text.casefold() == narrow(truth).casefold()
        elif isinstance(value, Collection):
            agrees, truth = self._against_collection(text, value, source)
        else:
            said = single_amount(self._quantity(text, _number(value, source), source))
            truth = brief(str(value), 200)
            agrees = states(said, value) or self._is_share(said, value, target)
            if not agrees and said.is_signed and abs(said.value) == abs(value):
                truth += "; if the engine adds or subtracts it, put the sign before the brackets"
        return None if agrees else f"the text says {self._shown(text)}, {source} says {truth}"

    def _against_operator(self, text: str, operator: str) -> str | None:
        language, meaning = self._language, operator.replace("_", " ")
        if re.search(r"\d", text) or (language.spaced and language.numeral.search(text)):
            return "this is a comparison; give the number a binding of its own"
        try:
            said, why = read_comparison(text, language, self._nouns), "these words do not say so"
        except Unconfirmable as error:
            said, why = None, str(error)
        if said is None:
            usual = [each for each in language.comparisons.get(operator, ()) if "(" not in each]
            wording = f"; word it with `{usual[0]}`, say" if usual else ""
            return f'the engine says "{meaning}", and {why}{wording}'
        if said != operator:
            return f'the text says "{said.replace("_", " ")}", the engine says "{meaning}"'
        return None

    def _against_collection(
        self, text: str, value: Collection[Any], source: str
    ) -> tuple[bool, str]:
        """The text may list its names, list its numbers or give its size."""
        members = list(value) if len(value) <= _LONGEST_LIST else []
        ids = [getattr(each, "id", each) for each in members]
        if ids and all(isinstance(each, str) for each in ids):
            names = list(map(self._name, ids))
            listed = self._names_in(text, names)
            if listed == Counter(narrow(name).casefold() for name in names):
                return True, ""
            language = self._language
            if listed or not (language.numeral.search(text) or any(language.passing_numbers(text))):
                return False, brief(", ".join(names), 200)
        said = self._quantity(text, len(value), source)
        if said.joins and members and all(_is_number(each) and isfinite(each) for each in members):
            ordered = members if isinstance(value, list | tuple) else sorted(members)
            return lists(said, value), brief(", ".join(map(str, ordered)), 200)
        return states(single_amount(said), len(value)), str(len(value))

    def _names_in(self, text: str, names: list[str]) -> Counter[str] | None:
        """None unless the text is a list of nothing but some of these."""
        language, cursor, listed = self._language, Cursor(text), Counter[str]()
        name = re.compile("|".join(map(phrase_pattern, sorted(names, key=len)[::-1])), re.I)
        between = LIST_MARK, re.compile("/"), *map(language.part, ("and", "or", "articles"))
        while not cursor.is_at_end:
            if found := cursor.take(name):
                listed[found.casefold()] += 1
            elif not cursor.take(*between):
                return None
        return listed

    def _name(self, identifier: str) -> str:
        return str(self._messages.get(f"names.{identifier}", identifier))

    def _quantity(self, text: str, value: object, source: str) -> Quantity:
        if text not in self._quantities:
            self._quantities[text] = QuantityReader(text, self._language, self._nouns).read()
        if (said := self._quantities[text]) is None:
            raise Unconfirmable(f"there is no number in the brackets; {source} says {value}")
        return said

    def _is_share(self, said: Amount, value: Any, target: str) -> bool:
        """The word "half" is true of a 2 that the engine divides by."""
        return said.value * value == 1 and self._constants.is_divisor(target)

    def _shown(self, text: str) -> str:
        """A whole number in digits, however it was written."""
        said = self._quantities.get(text)
        if said and not said.joins and brief(text) == text:
            [amount] = said.amounts
            if amount == Amount(amount.value):
                return str(amount.value)
        return brief(text)


def _quoted(binding: Binding) -> str:
    return f"[{brief(unwrapped(binding.text))}]{{{binding.target}}}"


def _is_number(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool)


def _number(value: Any, source: str) -> Any:
    if not _is_number(value):
        kind = "a function" if callable(value) else f"`{value!r:.60}`"
        raise Unconfirmable(
            f"this names {kind}, which is no number; bind to a number, or to a collection"
        )
    if isinstance(value, float) and not isfinite(value):
        raise Unconfirmable(
            f"{source} says {value}, which no figure can state; say it in words, with no binding"
        )
    return value
