"""A finished or abandoned game, read from a record or a log and shown one stop at a time."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from insuto.browser.board import Board, address_of, draw, open_to
from insuto.browser.story import Sentence, narrate, recount
from insuto.core import CHANCE, Box, Event, NotALog, Passage, Replay, Scene, Table, Words, load
from insuto.core.record import Divergence
from insuto.core.replay import lines_of

__all__ = ["Contents", "Disagreement", "Notice", "Reel", "Series", "Stop", "explain", "is_record"]


@dataclass(frozen=True)
class Stop:
    turn: int
    line: int
    """Where it is in the log; zero in a record, which has no lines."""


@dataclass(frozen=True)
class Series:
    label: str
    scores: list[int]
    """One for each stop."""


@dataclass(frozen=True)
class Disagreement:
    """Where a log and the engine part ways."""

    line: int
    quotation: str
    reasons: tuple[Sentence, ...]


@dataclass(frozen=True)
class Notice:
    """Why a record's moves no longer lead to its last position."""

    kind: str
    move: int
    reasons: tuple[Sentence, ...]


@dataclass(frozen=True)
class Contents:
    stops: list[Stop]
    series: list[Series]
    over: bool
    mismatch: Disagreement | None
    divergence: Notice | None


def is_record(text: str) -> bool:
    """Whether a text is meant as a record, damaged or not, rather than as a log."""
    return text.lstrip("\ufeff \t\r\n").startswith("{")


class Reel:
    """A game as an onlooker saw it. Text that is neither raises `BadRecord` or `NotALog`."""

    def __init__(self, text: str, box: Box[Any], words: Words) -> None:
        self._text, self._box, self._words = text, box, words
        self._divergence = None
        if is_record(text):
            opened = load(box.ruleset, text)
            self._replay = Replay(tuple(_passages(opened.table)))
            self._divergence = opened.divergence
        elif box.log_reader:
            self._replay = box.log_reader(text)
        else:
            raise NotALog("this is not an Insuto record")

    def contents(self) -> Contents:
        passages = self._replay.passages
        scores = [self._box.score(each.state) for each in passages] if self._box.score else []
        seats = scores[0] if scores else ()
        return Contents(
            [Stop(each.state.turn, each.line) for each in passages],
            [Series(self._words.name(seat), [each[seat] for each in scores]) for seat in seats],
            over=bool(passages) and passages[-1].state.outcome is not None,
            mismatch=self._mismatch(),
            divergence=explain(self._divergence, self._words),
        )

    def story(self, stop: int) -> tuple[Sentence, ...]:
        return recount(open_to(None, self._replay.passages[stop].events), self._box, self._words)

    def board(self, stop: int) -> Board:
        passages = self._replay.passages
        before = passages[stop - 1].state.view(None) if stop else None
        story = open_to(None, passages[stop].events)
        scene = Scene(passages[stop].state.view(None), before, story, whole=True)
        address = address_of(self._box, passages[stop].state, None)
        return Board(draw(self._box, scene, self._words), self.story(stop), address=address)

    def _mismatch(self) -> Disagreement | None:
        if (mismatch := self._replay.mismatch) is None:
            return None
        text = self._words.say(f"mismatches.{mismatch.kind}", **mismatch.values)
        reasons = narrate(filter(None, (mismatch.refusal, mismatch.event)), self._words)
        quotation = "".join(lines_of(self._text)[mismatch.line - 1 : mismatch.line])
        return Disagreement(mismatch.line, quotation, (Sentence(text, mismatch.rule), *reasons))


def explain(divergence: Divergence | None, words: Words) -> Notice | None:
    if divergence is None:
        return None
    reasons = narrate([divergence.refusal] if divergence.refusal else [], words)
    return Notice(divergence.kind, divergence.move + 1, reasons)


def _passages(table: Table[Any]) -> Iterator[Passage[Any]]:
    """The start, and then a stop whenever the next decision falls to another seat."""
    yield Passage(0, table.start, table.opening)
    events: list[Event] = []
    seat = None
    for move, following in zip(table.moves, (*table.moves[1:], None), strict=False):
        events += move.events
        seat = seat if move.actor == CHANCE else move.actor
        if following is None or (events and following.actor not in (seat, CHANCE)):
            yield Passage(0, move.state, tuple(events))
            events = []
