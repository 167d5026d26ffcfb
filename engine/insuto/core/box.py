"""Everything that comes with a game: its engine, and the parts that the site and commands use."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, TypeAlias, TypeVar

from insuto.core.calculator import Calculator
from insuto.core.card_face import CardFace
from insuto.core.chart import Chart
from insuto.core.editor import Editor
from insuto.core.files import FileFormat
from insuto.core.frames import Choice
from insuto.core.replay import LogReader
from insuto.core.rules import Event, Refusal
from insuto.core.ruleset import Ruleset
from insuto.core.state import BaseState
from insuto.core.words import Words

S = TypeVar("S", bound=BaseState)

Bot: TypeAlias = Callable[[S, Sequence[Choice], Random], Choice]
"""Picks one of the options, given only its own seat's view."""


@dataclass(frozen=True)
class Scene(Generic[S]):
    """What a diagram is to show."""

    state: S
    before: S | None = None
    """An earlier state, so that what has changed can be marked."""
    story: Sequence[Event | Refusal] = ()
    """What happened in between. The diagram is cropped to what this mentions."""
    focus: Sequence[Choice] = ()
    """Anything else that must be in the picture, by id."""
    seat: str | None = None
    """Whose side of the table the reader sits on, if any."""
    whole: bool = False
    """Show the whole table, as for a full game."""
    hiding: Sequence[Choice] = ()
    """What an exercise does not offer yet. Leave it out of any menu that is drawn."""
    editing: bool = False
    """Whether the reader is changing the position, from no seat. A part whose choice is the id of
    something that has dials then brings them up."""


@dataclass(frozen=True)
class Increment:
    """Names the values of an event that adds to something, so that a run of them is told as one."""

    amount: str
    """Summed over the run."""
    total: str
    """Taken from the run's last event. Every other value must be the same throughout."""


@dataclass(frozen=True)
class Box(Generic[S]):
    """A game, as the `insuto.games` entry point or `mkdocs.yml` names it."""

    ruleset: Ruleset[S]
    diagram: Callable[[Scene[S], Words], str] | None = None
    """SVG or HTML. A part that stands for a choice has it in `data-choice`. On a board, a
    part with a rule's id in `data-rule` becomes a link to that rule."""
    pictures: Mapping[str, Callable[[Words], str]] = field(default_factory=dict)
    """Drawings that show no position, such as the anatomy of a card."""
    charts: Mapping[str, Callable[[Words], Chart]] = field(default_factory=dict)
    calculators: Mapping[str, Calculator] = field(default_factory=dict)
    bot: Bot[S] | None = None
    log_reader: LogReader[S] | None = None
    files: Mapping[str, FileFormat[Any]] = field(default_factory=dict)
    """The kinds of file that players can type, each under the name of its command."""
    score: Callable[[S], Mapping[str, int]] | None = None
    """Each seat's score, for the chart beside a replay."""
    increments: Mapping[str, Increment] = field(default_factory=dict)
    """By kind, the events that come a piece at a time but read better together."""
    cards: Mapping[str, Callable[[Words], Iterable[CardFace]]] = field(default_factory=dict)
    """What players look up by name, in groups such as decks. A group's label is the message
    `finder.groups.<name>`."""
    headlines: Collection[str] = ()
    """The kinds of event that sum a player's move up, for those who were waiting."""
    editor: Editor[Any] | None = None
    """What a reader may change in a position, on the Try it page."""
    seeded_options: Callable[[int], Mapping[str, object]] | None = None
    """By seed, options for the games that claims are tried on, beyond those that Play's form
    offers: decks, say."""
    quiet_moves: Mapping[str, str | Callable[[Any, Any], str]] = field(default_factory=dict)
    """The id of the rule that the Try it page cites for a move with no event, or a function from
    the decision and the choice to that id. A key is a decision's prompt, and then perhaps a choice
    or its part before a colon: `"turn cube"`."""
