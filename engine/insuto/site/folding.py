"""Keeps a long story short, by folding away the steps that are beside the point."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from insuto.browser.story import Sentence

LONGEST_UNFOLDED = 14
"""Enough for one move with all its consequences."""
SHORTEST_FOLD = 3
OPENING, OUTCOME, TO_THE_POINT = 3, 4, 6
"""How many steps of each kind stay in sight, besides every refusal."""


class Stretch(NamedTuple):
    steps: list[Sentence]
    is_folded: bool


def stretches(steps: Sequence[Sentence], subject: str) -> list[Stretch]:
    """The steps in order. `subject` is the rule that the story is told to illustrate."""
    places = range(len(steps))
    shown = {
        *places[:OPENING],
        *places[-OUTCOME:],
        *[place for place in places if steps[place].rule == subject][:TO_THE_POINT],
        *(place for place in places if steps[place].refused or len(steps) <= LONGEST_UNFOLDED),
    }
    found = []
    for is_shown, group in groupby(places, shown.__contains__):
        run = [steps[place] for place in group]
        found.append(Stretch(run, not is_shown and len(run) >= SHORTEST_FOLD))
    return found
