"""What the calculators share: their forms, and the positions that they play."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from insuto.core import Choice, Event, Field, Inputs
from insuto.games.troyes.cards import Activity, CardSet
from insuto.games.troyes.practice import PRACTICE

YOU, RIVAL = "blue", "green"
NO_DIE = "no_die"
PLENTY = 50
"""Enough deniers or VP never to run out."""


def series(
    name: str, choices: Sequence[Choice], usual: Sequence[Choice], most: int, inputs: Inputs
) -> Iterator[Field]:
    """A field for each die, and an empty one for the next."""
    for n, default in enumerate((*usual, *[NO_DIE] * most)[:most], 1):
        yield Field(f"{name}{n}", name, (NO_DIE, *choices) if n > 1 else choices, default, {"n": n})
        if inputs.get(f"{name}{n}", default) == NO_DIE:
            return


def given(name: str, inputs: Inputs) -> list[Choice]:
    return [value for key, value in inputs.items() if key[:-1] == name and value != NO_DIE]


def total(events: Sequence[Event], kind: str, key: str) -> int:
    return sum(int(str(each.values[key])) for each in events if each.kind == kind)


def practice_with(*cards: Activity) -> CardSet:
    changed = {card.id: card for card in (*PRACTICE.activities, *cards)}
    return replace(PRACTICE, activities=tuple(changed.values()))
