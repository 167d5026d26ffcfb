"""Compares what a binding says with the value that it is bound to."""

import re
from collections.abc import Collection
from fractions import Fraction
from math import isfinite
from numbers import Real

from insuto.core import Words
from insuto.pages.faults import brief
from insuto.pages.text import NOT_A_RULE, Binding
from insuto.verify.figures.language import OPERATORS, Language, narrow, unwrapped
from insuto.verify.figures.targets import Unresolved, resolve
from insuto.verify.game import Game

_LONGEST_LIST = 100_000


def disagreement(binding: Binding, game: Game, code: str) -> str | None:
    """What is wrong with a binding written in the language `code`, if anything is."""
    if binding.target == NOT_A_RULE:
        return None
    example = binding.target.rpartition(":")[0]
    try:
        value = resolve(binding.target, game)
    except Unresolved as error:
        # An example that failed has its own fault, and may have stopped short of this value.
        return None if example in game.examples and game.run(example).faults else str(error)
    text, language = unwrapped(binding.text), game.languages[code]
    source = "the example" if example else "the engine"
    if any(value is operator for operator in OPERATORS.values()):
        wrong = _against_operator(text, getattr(value, "__name__", ""), language)
    elif isinstance(value, str):
        wrong = _against_name(text, value, game.box.ruleset.words(code), source)
    else:
        wrong = _against_number(text, value, language, source)
    return wrong and f"[{brief(text)}]{{{binding.target}}}: {wrong}"


def _against_operator(text: str, operator: str, language: Language) -> str | None:
    meaning = operator.replace("_", " ")
    if re.search(r"\d", text) or (language.spaced and language.numeral.search(text)):
        return "this is a comparison; give the number a binding of its own"
    said = language.comparison_in(text)
    if said is None:
        usual = [each for each in language.comparisons.get(operator, ()) if "(" not in each]
        wording = f"; word it with `{usual[0]}`, say" if usual else ""
        return f'the engine says "{meaning}", and these words are not known to say so{wording}'
    if said != operator:
        return f'the text says "{said.replace("_", " ")}", the engine says "{meaning}"'
    return None


def _against_name(text: str, value: str, words: Words, source: str) -> str | None:
    name = str(words.messages.get(f"names.{value}", value))
    if narrow(text).casefold() == narrow(name).casefold():
        return None
    return f"the text says {text}, {source} says {name}"


def _against_number(text: str, value: object, language: Language, source: str) -> str | None:
    said = language.numbers_in(text)
    if isinstance(value, Collection) and (len(said) < 2 or not _is_listable(value)):
        value = len(value)
    if not (_is_numbers([value]) or isinstance(value, Collection)):
        kind = "a function" if callable(value) else f"`{value!r:.60}`"
        return f"this names {kind}, which is no number; bind to a number, or to a collection"
    if isinstance(value, float) and not isfinite(value):
        return f"{source} says {value}, which no figure can state; say it in words, with no binding"
    if not said:
        return f"there is no number in the brackets; {source} says {value}"
    if isinstance(value, Collection):
        agrees = _lists(said, sorted(abs(each) for each in value))
        value = ", ".join(map(str, sorted(value)))
    elif isinstance(value, int) and len(said) > 1 and "/" not in narrow(text):
        return "there are several numbers in the brackets; give each a binding of its own"
    else:
        agrees = _states(narrow(text), said, abs(Fraction(str(value))))
    if agrees:
        return None
    is_whole = len(said) == 1 == said[0].denominator and isinstance(value, int)
    shown = said[0] if is_whole and brief(text) == text else brief(text)
    return f"the text says {shown}, {source} says {brief(str(value), 200)}"


def _is_numbers(values: Collection[object]) -> bool:
    return all(isinstance(each, Real) and not isinstance(each, bool) for each in values)


def _is_listable(values: Collection[object]) -> bool:
    return len(values) <= _LONGEST_LIST and _is_numbers(values)


def _lists(said: list[Fraction], values: list[int]) -> bool:
    """Whether the text lists the values, or gives the ends of their unbroken run."""
    run = [said[0] + step for step in range(len(values))]
    ends = len(said) == 2 and run == values and run[-1] == said[1]
    return ends or sorted(said) == values


def _states(text: str, said: list[Fraction], value: Fraction) -> bool:
    """Whether the text gives the value: exactly, as odds, or as a rounded percentage or decimal."""
    if len(said) == 2:
        # Languages differ in which of the two comes first; odds are never above 1.
        low, high = sorted(said) if value <= 1 else said
        return high != 0 and low / high == value
    if "%" in text and value <= 1:
        value *= 100
    decimals = re.search(r"\.(\d+)", text)
    if decimals or "%" in text:
        places = len(decimals[1]) if decimals else 0
        return len(said) == 1 and abs(said[0] - value) * 2 * 10**places <= 1
    return said == [value]
