"""Which steps of a story are in sight at first, and which of them give their rule's number."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from insuto.browser.story import Sentence

LONGEST_UNFOLDED = 14
"""Enough for one move with all its consequences."""
OPENING, OUTCOME = 3, 4
"""How many steps stay in sight at each end of a long story that has no subject."""
SHORTEST_FOLD = 2
"""The control that unfolds the steps takes a line itself."""


@dataclass(frozen=True)
class Subject:
    """What a story is told to show. A lesson has none, since it teaches the whole move."""

    own_rule: str = ""
    """The rule that the reader is reading."""
    rules: Collection[str] = ()
    """Those that the text cites."""
    sentences: Collection[str] = ()
    """The steps that the text takes a figure from."""
    names: Collection[str] = ()
    """The cards, places and the like that the caption names."""

    def places_in(self, story: Sequence[Sentence]) -> set[int]:
        found = {
            place
            for place, step in enumerate(story)
            if step.rule == self.own_rule or step.rule in self.rules or step.text in self.sentences
        }
        for name in self.names:
            naming = [place for place, step in enumerate(story) if name in step.text]
            if len(naming) * 2 < len(story):  # One that is everywhere, as a seat is, says nothing.
                found.update(naming)
        return found


class Step(NamedTuple):
    sentence: Sentence
    is_folded: bool
    is_cited: bool


def fold(story: Sequence[Sentence], subject: Subject | None = None) -> list[Step]:
    """Every step, in order. A rule is cited once, in sight if it can be, and never under itself."""
    subject = subject or Subject()
    shown, places = _in_sight(story, subject), range(len(story))
    cited_at = {subject.own_rule: -1}
    for place in sorted(places, key=lambda place: place not in shown):
        cited_at.setdefault(story[place].rule, place)
    return [Step(each, at not in shown, cited_at[each.rule] == at) for at, each in enumerate(story)]


def _in_sight(story: Sequence[Sentence], subject: Subject) -> set[int]:
    places = range(len(story))
    if bearing := subject.places_in(story):
        # The next step is as a rule what came of it: the VP for a count, the roll for a coup.
        shown = bearing | {place + 1 for place in bearing if not story[place].refused}
    elif len(story) > LONGEST_UNFOLDED:
        shown = {*places[:OPENING], *places[-OUTCOME:]}
    else:
        shown = set(places)
    shown.update(place for place in places if story[place].refused)
    return shown if len(set(places) - shown) >= SHORTEST_FOLD else set(places)
