"""Compares what a binding says with the value that it is bound to."""

import re
from collections.abc import Collection
from fractions import Fraction
from numbers import Real

from insuto.core import Words
from insuto.verify.game import Game
from insuto.verify.inline import NOT_A_RULE, Binding
from insuto.verify.language import OPERATORS, Language, narrow, unwrapped
from insuto.verify.targets import Unresolved, resolve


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
    return wrong and f"[{text}]{{{binding.target}}}: {wrong}"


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
    if isinstance(value, Collection) and (len(said) < 2 or not _is_numbers(value)):
        value = len(value)
    if not (_is_numbers([value]) or isinstance(value, Collection)):
        kind = "a function" if callable(value) else f"`{value!r:.60}`"
        return f"this names {kind}, which is no number; bind to a number, or to a collection"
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
    shown = said[0] if len(said) == 1 == said[0].denominator and isinstance(value, int) else text
    return f"the text says {shown}, {source} says {value}"


def _is_numbers(values: Collection[object]) -> bool:
    return all(isinstance(each, Real) and not isinstance(each, bool) for each in values)


def _lists(said: list[Fraction], values: list[int]) -> bool:
    """Whether the text lists the values, or gives the ends of their unbroken run."""
    ends = len(said) == 2 and list(range(int(said[0]), int(said[1]) + 1)) == values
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
