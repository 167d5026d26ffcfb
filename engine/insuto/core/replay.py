"""What comes of reading a game's own log format."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeAlias, TypeVar

from insuto.core.errors import BadInput
from insuto.core.rules import Event, Refusal, Value
from insuto.core.state import BaseState

S = TypeVar("S", bound=BaseState)

MAX_INPUT_BYTES = 1_000_000
"""The longest log or record that is read. A full game takes a few dozen kilobytes."""


def lines_of(text: str) -> list[str]:
    """The lines as an editor numbers them. `str.splitlines` would also break a player's name."""
    return re.split(r"\r{0,3}\n|\r", text)


class NotALog(BadInput):
    """The text is not in the reader's format at all."""


@dataclass(frozen=True)
class Passage(Generic[S]):
    """One stop in a replay, such as a card play."""

    line: int
    state: S
    events: tuple[Event, ...]


@dataclass(frozen=True)
class Mismatch:
    """Where a log and the engine part ways, in the words of the message `mismatches.<kind>`."""

    line: int
    rule: str
    kind: str
    values: Mapping[str, Value] = field(default_factory=dict)
    refusal: Refusal | None = None
    """The engine's reason, when the logged move is illegal."""
    event: Event | None = None
    """The engine's own account, when the log tells it otherwise or not at all."""


@dataclass(frozen=True)
class Replay(Generic[S]):
    """A log, played through the engine as far as the two agree."""

    passages: tuple[Passage[S], ...]
    mismatch: Mismatch | None = None


LogReader: TypeAlias = Callable[[str], Replay[S]]
"""Plays a log's text through the engine, or raises `NotALog`."""
