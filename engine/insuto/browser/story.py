"""What happened at a table, as a diagram and steps in words.

The build and the browser both call this, so an edited example is shown just as a built one is.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, cast

from insuto.core import Box, Event, Increment, Refusal, Ruling, Scene, Table, Words
from insuto.core.trace import Trace

__all__ = ["Sentence", "Telling", "narrate", "recount", "tell", "tell_all"]


@dataclass(frozen=True)
class Sentence:
    """One step of a story: plain text, and the id of the rule that it links to."""

    text: str
    rule: str
    refused: bool = False


@dataclass(frozen=True)
class Telling:
    """One scene of an example."""

    diagram: str
    """The game's markup for the last position, with the changes marked. Empty if it draws none."""
    steps: tuple[Sentence, ...]


def narrate(story: Iterable[Event | Refusal], words: Words) -> tuple[Sentence, ...]:
    return tuple(
        Sentence(words.refusal(each), each.rule, refused=True)
        if isinstance(each, Refusal)
        else Sentence(words.event(each), each.rule)
        for each in story
    )


def recount(story: Iterable[Event | Refusal], box: Box[Any], words: Words) -> tuple[Sentence, ...]:
    """Narrate a stretch of play, with one sentence for each run of the box's increments."""
    told: list[Event | Refusal] = []
    for each in story:
        match told[-1:], each, box.increments.get(each.kind):
            case [Event() as last], Event(), Increment() as by if _continues(each, last, by):
                amount = cast("int", last.values[by.amount]) + cast("int", each.values[by.amount])
                told[-1] = each._replace(values={**each.values, by.amount: amount})
            case _:
                told.append(each)
    return narrate(told, words)


def _continues(event: Event, last: Event, by: Increment) -> bool:
    growth = {name: event.values[name] for name in (by.amount, by.total)}
    return last._replace(values={**last.values, **growth}) == event


def tell(table: Table[Any], box: Box[Any], words: Words) -> Telling:
    """All that happened at one table. The reader of an example sees every seat's secrets."""
    story = tuple(table.story())
    scene = Scene(table.state, before=table.position or table.start, story=story)
    return Telling(box.diagram(scene, words) if box.diagram else "", recount(story, box, words))


def tell_all(trace: Trace, box: Box[Any], words: Words) -> tuple[Telling, ...]:
    """One scene for each table of the box's game that an example made, and each ruling."""
    tables = (table for table in trace.all(Table) if table.ruleset.id == box.ruleset.id)
    rulings = (each.refusals for each in trace.all(Ruling) if each.refusals)
    return (
        *(tell(table, box, words) for table in tables),
        *(Telling("", recount(refusals, box, words)) for refusals in rulings),
    )
