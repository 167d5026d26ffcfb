"""Ticks off a log's lines against what the engine says has happened."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice, takewhile
from typing import Self, TypeVar

from insuto.core import Event, Mismatch
from insuto.games.twilight_struggle.logs import lines, mismatches
from insuto.games.twilight_struggle.logs.expectations import Expectation, expectations
from insuto.games.twilight_struggle.logs.forms import Move
from insuto.games.twilight_struggle.logs.lines import Entry, Line
from insuto.games.twilight_struggle.logs.truisms import ends_with_the_turn, holds_anyway
from insuto.games.twilight_struggle.sides import enemy
from insuto.games.twilight_struggle.state import State

L = TypeVar("L", bound=Line)

_IN_ANY_ORDER = (lines.Headlines, lines.NoScore)


class Disagreement(Exception):
    def __init__(self, mismatch: Mismatch) -> None:
        self.mismatch = mismatch


@dataclass(frozen=True)
class Tally:
    """A place in a log: an entry, and those of its lines that are not yet accounted for."""

    entries: Sequence[Entry] = field(compare=False)
    index: int
    left: tuple[Line, ...]
    story: tuple[Event, ...] = field(default=(), compare=False)
    """The engine's events in this entry so far."""

    @property
    def header(self) -> lines.Header:
        return self.entries[self.index].header

    @property
    def next_header(self) -> lines.Header | None:
        following = self.entries[self.index + 1 : self.index + 2]
        return following[0].header if following else None

    @property
    def here(self) -> Line:
        """The line that play has come to, as nearly as can be told."""
        lines_ahead = (*self.all(lines.Action), *self.left, self.next_header, self.header)
        return next(filter(None, lines_ahead))

    def all(self, kind: type[L]) -> Iterator[L]:
        return (line for line in self.left if isinstance(line, kind))

    def run_of(self, kind: type[L]) -> list[L]:
        """The actions of one kind with which play goes on."""
        run = takewhile(lambda line: isinstance(line, kind), self.all(lines.Action))
        return [line for line in run if isinstance(line, kind)]

    @property
    def empty_heading(self) -> Line | None:
        """The next action, if it heads an operation of which nothing comes."""
        match list(islice(self.all(lines.Action), 2)):
            case [lines.Operation() as heading, lines.Operation() | lines.Happens()]:
                return heading
        return None

    def without(self, *ticked: Line) -> Self:
        gone = {id(line) for line in ticked}
        return replace(self, left=tuple(line for line in self.left if id(line) not in gone))

    def stray_line(self, state: State) -> Line | None:
        """The first line left that states something which the engine has not borne out."""
        return next((line for line in self.left if not holds_anyway(line, state, self.story)), None)

    def open_next(self, state: State, due: lines.Header) -> Self:
        if stray := self.stray_line(state):
            raise Disagreement(mismatches.stray(stray, state, self.story))
        if (header := self.next_header) != due:
            raise Disagreement(mismatches.out_of_turn(header or self.header, due))
        left = tuple(self.entries[self.index + 1].lines)
        return replace(self, index=self.index + 1, left=left, story=())


def tick_off(tally: Tally, move: Move) -> tuple[Tally, bool]:
    """The tally after a move, and whether the log stops within it. Raises `Disagreement`."""
    start, shortfall = tally, None
    tally = replace(tally, story=(*tally.story, *move.events))
    for expectation in expectations(move):
        try:
            tally = _tick(tally, expectation, move, start)
        except Disagreement as error:
            # The last entry may be unfinished, so it need not have all that the engine has.
            expected = expectation.forms[0]
            if tally.next_header:
                raise
            contradicted = error.mismatch.kind == "differs"
            if contradicted or isinstance(expected, lines.Action | lines.Header):
                shortfall = shortfall or error
    if shortfall and tally.stray_line(move.after):
        raise shortfall
    return tally, shortfall is not None


def _tick(tally: Tally, expectation: Expectation, move: Move, start: Tally) -> Tally:
    event, expected = expectation.event, expectation.forms[0]
    if isinstance(expected, lines.Header):
        if expectation.optional and tally.next_header != expected:
            return tally
        # A move opens a round with its first event, and the next turn with one of its last.
        if event is move.events[0]:
            return replace(start.open_next(move.before, expected), story=move.events)
        return tally.open_next(move.after, expected)

    candidates = _candidates(tally, expected)
    for line in candidates:
        if isinstance(line, lines.Influence) and isinstance(expected, lines.Influence):
            if (line.side, line.country) == (expected.side, expected.country):
                return _tick_influence(tally, line, expected, event, move, start)
        elif line in expectation.forms:
            _check_enemy_total(line, event, move, start)
            _check_header(tally.header, line, event)
            return tally.without(line)
    if expectation.optional and not _is_stated(tally, expected):
        return tally
    raise Disagreement(_contradiction(tally, candidates, expected, event, move.after))


def _candidates(tally: Tally, expected: Line) -> Sequence[Line]:
    """The lines that could be the expected one. Each track keeps its own order within an entry."""
    if isinstance(expected, lines.Influence) and (run := tally.run_of(lines.Influence)):
        return run
    kind = lines.Action if isinstance(expected, lines.Action) else type(expected)
    found = list(tally.all(kind))
    return found if isinstance(expected, _IN_ANY_ORDER) else found[:1]


def _is_stated(tally: Tally, expected: Line) -> bool:
    """Whether this log does state something that others leave out, and so must have it right."""
    if isinstance(expected, lines.Score):
        return any(line.itemised for line in tally.all(lines.Cleanup))
    endings = tally.all(lines.Wins) if isinstance(expected, lines.Wins) else ()
    return any(line.on_the_table or not ends_with_the_turn(tally.story) for line in endings)


def _contradiction(
    tally: Tally, candidates: Sequence[Line], expected: Line, event: Event, state: State
) -> Mismatch:
    if isinstance(expected, lines.Score) and not candidates:
        for nothing in tally.all(lines.NoScore):
            return mismatches.figure(nothing, "vp", 0, expected.vp, event)
    if isinstance(expected, lines.NoScore) and not candidates:
        for gain in tally.all(lines.Score):
            return mismatches.figure(gain, "vp", gain.vp, 0, event)
    if not candidates or isinstance(expected, lines.Headlines):
        return mismatches.missing(tally.left[0] if tally.left else tally.here, event)
    match tally.header, candidates[0], expected:
        case lines.HeadlinePhase(cards=cards), lines.Happens() as line, lines.Happens(card):
            if {line.card, card} == set(cards):
                return mismatches.out_of_order(line)
        case _, lines.Influence() as surplus, lines.Happens() if expected in tally.left:
            return mismatches.stray(surplus, state, tally.story[: tally.story.index(event)])
    return mismatches.differs(candidates[0], expected, event)


def _check_header(header: lines.Header, line: Line, event: Event) -> None:
    match header, line:
        case lines.HeadlinePhase(cards=cards), lines.Headlines(card=card) if cards:
            if card not in cards:
                raise Disagreement(mismatches.figure(header, "card", cards, card, event))


def _tick_influence(
    tally: Tally,
    line: lines.Influence,
    expected: lines.Influence,
    event: Event,
    move: Move,
    start: Tally,
) -> Tally:
    """The log merges consecutive points in one country, so a line may be used up in parts."""
    rest = line.change - expected.change
    if rest * expected.change < 0 or (rest and line.total == expected.total):
        logged, due = (line.borne_out + each.change for each in (line, expected))
        raise Disagreement(mismatches.figure(line, "change", logged, due, event))
    if rest:
        part = replace(line, change=rest, borne_out=line.borne_out + expected.change)
        return replace(tally, left=tuple(part if each is line else each for each in tally.left))
    if line.total != expected.total:
        raise Disagreement(mismatches.figure(line, "total", line.total, expected.total, event))
    _check_enemy_total(line, event, move, start)
    return tally.without(line)


def _check_enemy_total(line: Line, event: Event, move: Move, start: Tally) -> None:
    """If one move changes both sides' influence, the log's order decides which came first."""
    if not isinstance(line, lines.Influence | lines.BacksDown):
        return
    other = enemy(line.side)
    total = move.before.influence[other][line.country] + sum(
        each.change
        for each in start.all(lines.Influence)
        if (each.side, each.country) == (other, line.country) and each.number < line.number
    )
    if line.enemy_total != total:
        raise Disagreement(mismatches.figure(line, "enemy_total", line.enemy_total, total, event))
