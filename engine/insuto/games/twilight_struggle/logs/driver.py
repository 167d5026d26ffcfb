"""Plays a log through the engine.

A log leaves some choices out, so the driver searches: it tries each answer that could be meant,
and backs out when the log does not bear it out. If none does, it reports the try that got furthest.
"""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from insuto.core import Event, IllegalMove, Mismatch, Passage, Replay, apply, begin
from insuto.games.twilight_struggle.components import REGIONS
from insuto.games.twilight_struggle.logs import lines, mismatches
from insuto.games.twilight_struggle.logs.choices import Suggestion, suggestions
from insuto.games.twilight_struggle.logs.entries import parse
from insuto.games.twilight_struggle.logs.forms import Move
from insuto.games.twilight_struggle.logs.reveals import forget_hand, learn_shown_cards
from insuto.games.twilight_struggle.logs.tally import Disagreement, Tally, tick_off
from insuto.games.twilight_struggle.rules.headline import ChooseHeadline
from insuto.games.twilight_struggle.rules.rounds import PASS, ChooseCard
from insuto.games.twilight_struggle.rules.turn import DiscardHeldCard
from insuto.games.twilight_struggle.ruleset import RULESET
from insuto.games.twilight_struggle.state import State


@dataclass(frozen=True)
class Reading:
    """One way to read a log up to some point."""

    state: State
    tally: Tally
    events: tuple[Event, ...]
    """What its last move brought about."""
    entry: int = 0
    """The entry that the move belongs to."""
    previous: "Reading | None" = None
    log_stops: bool = False

    @property
    def key(self) -> Hashable:
        """Readings that have come to the same place have the same future."""
        return self.tally.index, len(self.tally.left), *vars(self.state).values()

    @property
    def progress(self) -> tuple[int, int]:
        actions = list(self.tally.all(lines.Action))
        points = sum(abs(line.change) for line in actions if isinstance(line, lines.Influence))
        return self.tally.index, -len(actions) - points


def read_log(text: str) -> Replay[State]:
    log = parse(text)
    state, events = begin(RULESET.set_up(log.options))
    start = Reading(state, Tally(log.entries, 0, tuple(log.entries[0].lines), events), events)
    reading, mismatch = _search(start)
    if log.unreadable and not mismatch:
        mismatch = mismatches.unreadable(*log.unreadable)
    return Replay(_passages(reading), mismatch)


def _search(start: Reading) -> tuple[Reading, Mismatch | None]:
    furthest: tuple[Reading, Mismatch] | None = None
    seen = set()
    trail = [(start, _continuations(start))]
    while trail:
        reading, continuations = trail[-1]
        if _is_complete(reading):
            return reading, None
        match next(continuations, None):
            case None:
                trail.pop()
            case Mismatch() as mismatch:
                if furthest is None or reading.progress > furthest[0].progress:
                    furthest = reading, mismatch
            case Reading() as following if (key := following.key) not in seen:
                seen.add(key)
                trail.append((following, _continuations(following)))
    assert furthest, "every reading either goes on or fails"
    return furthest


def _is_complete(reading: Reading) -> bool:
    state, tally = reading.state, reading.tally
    if tally.stray_line(state):
        return False
    if isinstance(state.decision, DiscardHeldCard) and any(tally.all(lines.Cleanup)):
        return False
    return reading.log_stops or tally.next_header is None


def _continuations(reading: Reading) -> Iterator[Reading | Mismatch]:
    state, tally = reading.state, reading.tally
    if (decision := state.decision) is None:
        assert state.outcome
        yield mismatches.after_the_end(tally.stray_line(state) or tally.here, state.outcome.rule)
        return
    try:
        if isinstance(decision, ChooseHeadline) and not tally.index:
            tally = tally.open_next(state, lines.HeadlinePhase(state.turn))
            yield Reading(state, tally, (), tally.index, reading)
            return
        if isinstance(decision, ChooseCard):
            yield from _objections_to_round(reading)
    except Disagreement as error:
        yield error.mismatch
        return
    for suggestion in suggestions(state, decision, tally):
        try:
            yield _follow(reading, suggestion)
        except Disagreement as error:
            if suggestion.line or not isinstance(decision, ChooseCard):
                yield error.mismatch
        except IllegalMove as error:
            yield mismatches.illegal(suggestion.line or tally.here, error.refusal)
    yield mismatches.undecided(tally.here, tally.story)


def _objections_to_round(reading: Reading) -> Iterator[Reading | Mismatch]:
    """Before the card itself is judged: is the last entry done with, and is this the next?"""
    state, tally = reading.state, reading.tally
    header = tally.next_header
    card = header.card if isinstance(header, lines.Round) else None
    due = lines.Round(state.turn, state.phasing, state.action_round, card)
    try:
        opened = tally.open_next(state, due)
    except Disagreement as error:
        yield error.mismatch
        return
    assert state.decision
    if card is None and opened.next_header is None and state.decision.objection(state, PASS):
        yield replace(reading, tally=opened, events=(), previous=reading, log_stops=True)


def _follow(reading: Reading, suggestion: Suggestion) -> Reading:
    before, decision = reading.state, reading.state.decision
    if isinstance(decision, DiscardHeldCard) and not suggestion.line:
        before = forget_hand(before, decision.side)
    state, events = apply(before, suggestion.choice)
    move = Move(before, suggestion.choice, state, events, reading.tally.story)
    tally, log_stops = tick_off(reading.tally, move)
    state, tally, events = learn_shown_cards(state, tally, events)
    opened = isinstance(decision, ChooseCard) and suggestion.line is not None
    entry = reading.tally.index + opened
    return Reading(state, tally, _without_guesses(events, suggestion), entry, reading, log_stops)


def _without_guesses(events: tuple[Event, ...], suggestion: Suggestion) -> tuple[Event, ...]:
    """Dice and a region that merely fit the log are not narrated as if they were known."""
    told: list[Event] = []
    for event in events:
        if event.kind == "rolled-off":
            event = Event(event.rule, "dice-not-logged", {})
        elif event.values.get("option") in REGIONS and not suggestion.line:
            event = Event(event.rule, "region-not-logged", {"side": event.values["side"]})
        if event.kind != "dice-not-logged" or event not in told:
            told.append(event)
    return tuple(told)


def _passages(last: Reading) -> tuple[Passage[State], ...]:
    readings: list[Reading] = []
    reading: Reading | None = last
    while reading:
        readings.append(reading)
        reading = reading.previous
    passages = []
    for entry, group in groupby(reversed(readings), key=lambda each: each.entry):
        moves = list(group)
        if events := tuple(event for move in moves for event in move.events):
            line = last.tally.entries[entry].header.number
            passages.append(Passage(line, moves[-1].state, events))
    return tuple(passages)
