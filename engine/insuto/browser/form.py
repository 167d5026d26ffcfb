"""Forms: a calculator's inputs, and a game's options."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from enum import Enum
from fractions import Fraction
from typing import Any, Literal, get_args, get_origin, get_type_hints

from insuto.browser.story import narrate
from insuto.core import Calculator, Choice, Event, Field, IllegalMove, Line, Ruleset, Words
from insuto.core.codec import decode, encode

__all__ = ["Answer", "Input", "Seating", "Worksheet", "option_inputs", "seatings", "work_out"]

_DEEPEST_FORM = 10
"""How many times one input may bring up another."""
_LONGEST_MENU = 100
"""A longer range of numbers is typed in."""


@dataclass(frozen=True)
class Input:
    """A menu if it has choices; otherwise a tick box or a number, as its value suggests."""

    id: str
    label: str
    value: Choice | bool
    choices: tuple[tuple[Choice, str], ...] = ()
    bounds: tuple[int, int] | None = None
    """The least and the most that a number may be."""


@dataclass(frozen=True)
class Answer:
    text: str
    rule: str | None = None
    refused: bool = False
    likelihood: tuple[int, int] | None = None
    """A numerator and a denominator."""


@dataclass(frozen=True)
class Worksheet:
    inputs: tuple[Input, ...]
    answers: tuple[Answer, ...]


@dataclass(frozen=True)
class Seating:
    """Who sits at the table when an option has a value."""

    option: str
    value: Choice
    seats: tuple[str, ...]


def work_out(calculator: Calculator, given: Mapping[str, Choice], words: Words) -> Worksheet:
    """The form and its answer. An input that is absent, or no longer on offer, has its default."""
    form, values = _settle(calculator, given)
    inputs = tuple(_input(each, values[each.id], words) for each in form)
    try:
        answers = tuple(_answer(each, words) for each in calculator.work_out(values))
    except IllegalMove as error:
        answers = (Answer(words.refusal(error.refusal), error.refusal.rule, refused=True),)
    return Worksheet(inputs, answers)


def option_inputs(ruleset: Ruleset[Any], words: Words) -> Iterator[Input]:
    """An input for each option that a form can hold, unless its metadata says `hidden`.

    It starts at the metadata's `suggested` value, if there is one, and otherwise at the default.
    """
    defaults, kinds = ruleset.options(), get_type_hints(ruleset.options)
    for each in fields(defaults):
        kind = kinds[each.name]
        choices = each.metadata.get("choices") or _members(kind)
        if not each.metadata.get("hidden") and (choices or kind in (bool, int)):
            label = words.say(f"fields.{each.name}")
            value = encode(each.metadata.get("suggested", getattr(defaults, each.name)))
            yield Input(each.name, label, value, _named(choices, words))


def seatings(ruleset: Ruleset[Any], inputs: Sequence[Input]) -> Iterator[Seating]:
    """For every value in the options' menus."""
    for each in inputs:
        for value, _ in each.choices:
            options = decode(ruleset.options, {each.id: value}, ruleset.package)
            yield Seating(each.id, value, ruleset.set_up(options).seats)


def _settle(
    calculator: Calculator, given: Mapping[str, Choice]
) -> tuple[Sequence[Field], dict[str, Choice]]:
    """Grow the form from nothing, so that the game never sees an input that it did not offer."""
    values: dict[str, Choice] = {}
    for _ in range(_DEEPEST_FORM):
        form = calculator.fields(values)
        settled = {
            each.id: given[each.id] if given.get(each.id) in each.choices else each.default
            for each in form
        }
        if settled == values:
            return form, values
        values = settled
    raise RuntimeError("the calculator's form keeps changing, though its inputs do not")


def _input(field: Field, value: Choice, words: Words) -> Input:
    label, choices = words.say(f"fields.{field.name}", **field.values), field.choices
    if isinstance(choices, range) and choices.step == 1 and len(choices) > _LONGEST_MENU:
        return Input(field.id, label, value, bounds=(choices[0], choices[-1]))
    return Input(field.id, label, value, _named(choices, words))


def _answer(line: Line | Event, words: Words) -> Answer:
    if isinstance(line, Event):
        (sentence,) = narrate([line], words)
        return Answer(sentence.text, sentence.rule)
    text = words.say(f"answers.{line.kind}", **line.values)
    if line.likelihood is None:
        return Answer(text)
    return Answer(text, likelihood=Fraction(line.likelihood).as_integer_ratio())


def _members(kind: Any) -> Sequence[Choice]:
    if isinstance(kind, type) and issubclass(kind, Enum):
        return [member.value for member in kind]
    return get_args(kind) if get_origin(kind) is Literal else ()


def _named(choices: Sequence[Choice], words: Words) -> tuple[tuple[Choice, str], ...]:
    return tuple((each, words.phrase(each)) for each in choices)
