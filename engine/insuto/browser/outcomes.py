"""Every way that the dice or cards can fall next, with its odds."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

from insuto.browser.story import Sentence, recount
from insuto.core import BaseState, Box, Chance, Event, Words, apply

__all__ = ["Outcome", "outcomes"]

_MOST_WAYS = 216
"""Three dice. A further roll or draw is followed only while the ways stay within this."""


@dataclass(frozen=True)
class Outcome:
    """All the ways that lead to one position."""

    ways: tuple[str, ...]
    likelihood: tuple[int, int]
    steps: tuple[Sentence, ...]
    """What happens by the first of them."""
    gist: str
    """What sets it apart from the others, in brief."""


class _Way(NamedTuple):
    state: Any
    likelihood: Fraction = Fraction(1)
    labels: tuple[str, ...] = ()
    events: tuple[Event, ...] = ()


def outcomes(state: BaseState, box: Box[Any], words: Words) -> tuple[Outcome, ...]:
    """Chance must be next. The last, which has no ways, holds whatever happens in them all."""
    ways = list(_onward(_Way(state), words))
    while len(ways) < sum(len(_weights(way.state)) or 1 for way in ways) <= _MOST_WAYS:
        ways = [further for way in ways for further in _onward(way, words)]
    groups: list[list[_Way]] = []
    for way in ways:
        if group := next((each for each in groups if each[0].state == way.state), None):
            group.append(way)
        else:
            groups.append([way])
    stories = [recount(way.events, box, words) for way in ways]
    shared = set(stories[0]).intersection(*stories)

    def outcome(group: list[_Way], *, is_shared: bool) -> Outcome:
        state, _, _, events = group[0]
        steps = tuple(s for s in recount(events, box, words) if (s in shared) == is_shared)
        headlines = recount((each for each in events if each.kind in box.headlines), box, words)
        gist = [each for each in steps if each in headlines]
        if state.outcome or not gist:  # The end of the game is never left out.
            gist += steps[-1:]
        return Outcome(
            () if is_shared else tuple(" → ".join(way.labels) for way in group),
            sum((way.likelihood for way in group), Fraction()).as_integer_ratio(),
            steps,
            " ".join(each.text for each in dict.fromkeys(gist)),
        )

    found = tuple(outcome(group, is_shared=False) for group in groups)
    return (*found, outcome(ways, is_shared=True)) if shared else found


def _onward(way: _Way, words: Words) -> Iterator[_Way]:
    if not (weights := _weights(way.state)):
        yield way
    for choice, weight in weights.items():
        state, events = apply(way.state, choice)
        likelihood = way.likelihood * Fraction(weight, sum(weights.values()))
        labels = (*way.labels, words.choice(way.state, choice))
        yield _Way(state, likelihood, labels, way.events + events)


def _weights(state: BaseState) -> dict[Any, int]:
    if not isinstance(chance := state.decision, Chance):
        return {}
    return {choice: chance.weight(state, choice) for choice in chance.options(state)}
