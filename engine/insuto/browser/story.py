"""What happened at a table, as a diagram and steps in words.

The build and the browser both call this, so an edited example is shown just as a built one is.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from insuto.core import Box, Event, Refusal, Scene, Table, Words
from insuto.core.trace import Trace

__all__ = ["Sentence", "Telling", "narrate", "tell", "tell_all"]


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


def tell(table: Table[Any], box: Box[Any], words: Words) -> Telling:
    """All that happened at one table. The reader of an example sees every seat's secrets."""
    story = tuple(table.story())
    scene = Scene(table.state, before=table.position or table.start, story=story)
    return Telling(box.diagram(scene, words) if box.diagram else "", narrate(story, words))


def tell_all(trace: Trace, box: Box[Any], words: Words) -> tuple[Telling, ...]:
    """One scene for each table of the box's game that an example made."""
    tables = (table for table in trace.all(Table) if table.ruleset.id == box.ruleset.id)
    return tuple(tell(table, box, words) for table in tables)
