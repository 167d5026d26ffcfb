"""Calculators: a game declares inputs and a function that drives the engine, and gets a form."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import TypeAlias

from insuto.core.frames import Choice
from insuto.core.rules import Event, Value

Inputs: TypeAlias = Mapping[str, Choice]
"""What has been entered, by the id of its field."""


@dataclass(frozen=True)
class Field:
    """One input. It is labelled by the message `fields.<name>`, filled in with `values`."""

    id: str
    name: str
    choices: Sequence[Choice]
    """A range of numbers, which is typed in if it is long, or the ids of things that have names."""
    default: Choice
    values: Mapping[str, Value] = field(default_factory=dict)


@dataclass(frozen=True)
class Line:
    """One result, in the words of the message `answers.<kind>`. A likelihood is drawn as a bar."""

    kind: str
    values: Mapping[str, Value] = field(default_factory=dict)
    likelihood: Fraction | None = None


@dataclass(frozen=True)
class Calculator:
    """A form that asks the engine a question, such as the odds of a roll."""

    fields: Callable[[Inputs], Sequence[Field]]
    """The form, given the inputs so far: a choice of region can bring up its countries."""
    work_out: Callable[[Inputs], Sequence[Line | Event]]
    """The answer, given an input for each field's id. It may raise `IllegalMove`."""
