"""What a seat is shown of a game in progress. Exercises and whole games share it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from insuto.browser.story import Sentence, narrate
from insuto.core import BaseState, Box, Choice, Event, IllegalMove, Scene, Table, Words
from insuto.core.address import Line, write

__all__ = [
    "Board",
    "Option",
    "address_of",
    "draw",
    "events_since",
    "open_to",
    "options",
    "try_choice",
]


@dataclass(frozen=True)
class Option:
    """A well-formed answer to the pending decision. An illegal one may be tried too."""

    id: Choice
    label: str
    legal: bool


@dataclass(frozen=True)
class Board:
    diagram: str
    steps: tuple[Sentence, ...]
    """What has just happened."""
    prompt: str = ""
    options: tuple[Option, ...] = ()
    address: str = ""
    """Of this view on the Try it page."""


def draw(box: Box[Any], scene: Scene[Any], words: Words) -> str:
    return box.diagram(scene, words) if box.diagram else ""


def address_of(box: Box[Any], state: BaseState, seat: str | None) -> str:
    view = state.view(seat)
    return write(box.ruleset, Line(view, is_partial=view != state)) if box.editor else ""


def options(table: Table[Any], words: Words) -> tuple[Option, ...]:
    decision, legal = table.state.decision, set(table.options)
    choices: Sequence[Choice] = decision.choices(table.state) if decision else ()
    return tuple(Option(each, words.choice(table.state, each), each in legal) for each in choices)


def events_since(table: Table[Any], move: int, seat: str | None) -> tuple[Event, ...]:
    """What `seat` may know of all that has happened from the move with this index on."""
    return open_to(seat, (event for each in table.moves[move:] for event in each.events))


def open_to(seat: str | None, events: Iterable[Event]) -> tuple[Event, ...]:
    return tuple(event for event in events if event.is_open_to(seat))


def try_choice(table: Table[Any], choice: Choice, words: Words) -> Sentence | None:
    """Make a move, or say why it is refused."""
    try:
        table.choose(choice)
    except IllegalMove as error:
        return narrate([error.refusal], words)[0]
    return None
