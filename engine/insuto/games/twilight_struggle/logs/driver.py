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
from insuto.games.twilight_struggle.logs.entries import Log, parse
from insuto.games.twilight_struggle.logs.forms import Move
from insuto.games.twilight_struggle.logs.latitude import allow_idle_event, reshuffle_early
from insuto.games.twilight_struggle.logs.reveals import forget_hand, learn_shown_cards
from insuto.games.twilight_struggle.logs.tally import Disagreement, Tally, tick_off
from insuto.games.twilight_struggle.rules.card_play import UseCard
from insuto.games.twilight_struggle.rules.cards.special.contests import RollOffDice
from insuto.games.twilight_struggle.rules.effects.choices import ChooseOption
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

    def progress(self, mismatch: Mismatch) -> tuple[int, ...]:
        """How far it got. Guessed dice and options all get equally far, but for where they fail."""
        actions = list(self.tally.all(lines.Action))
        points = sum(abs(line.change) for line in actions if isinstance(line, lines.Influence))
        guessed = isinstance(self.state.decision, RollOffDice | ChooseOption)
        failed_at = mismatch.line if guessed and mismatch.kind != "undecided" else 0
        return self.tally.index, -len(actions) - points, -len(self.tally.left), failed_at


def read_log(text: str) -> Replay[State]:
    log = parse(text)
    return replay_from(RULESET.set_up(log.options), log)


def replay_from(position: State, log: Log) -> Replay[State]:
    state, events = begin(position)
    start = Reading(state, Tally(log.entries, 0, tuple(log.entries[0].lines), events), events)
    reading, mismatch = _search(start)
    # However the line after a drawn game is worded, it can only say so.
    drawn = reading.state.outcome and not reading.state.outcome.winners
    if log.unreadable and not (mismatch or drawn):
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
                if furthest is None or reading.progress(mismatch) > Reading.progress(*furthest):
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
    # A log that has come to the turn's end would have shown a discard, if it shows them at all.
    if isinstance(state.decision, DiscardHeldCard) and any(tally.all(lines.Cleanup)):
        return reading.log_stops
    return tally.next_header is None


def _continuations(reading: Reading) -> Iterator[Reading | Mismatch]:
    """Every way to go on, and why each of the others fails, the most telling reason first."""
    state, tally = reading.state, reading.tally
    if state.outcome:
        yield mismatches.after_the_end(tally.stray_line(state) or tally.here, state.outcome.rule)
        return
    if reading.log_stops:
        yield mismatches.stray(tally.stray_line(state) or tally.here, state, tally.story)
        return
    yield from _at_next_entry(reading)
    failed_guesses = []
    for suggestion in suggestions(state, tally):
        result = _follow(reading, suggestion)
        if isinstance(result, Mismatch) and suggestion.line is None:
            failed_guesses.append(result)
        else:
            yield result
    if heading := tally.empty_heading:
        yield replace(reading, tally=tally.without(heading), events=(), previous=reading)
    undecided = mismatches.undecided(tally.here, tally.story)
    yield max(failed_guesses, key=lambda mismatch: mismatch.line, default=undecided)


def _at_next_entry(reading: Reading) -> Iterator[Reading | Mismatch]:
    """Before a card is judged: is the last entry done with, and is the next the one that is due?"""
    state, tally = reading.state, reading.tally
    header, decision = tally.next_header, state.decision
    try:
        if isinstance(decision, ChooseHeadline) and not tally.index:
            opened = tally.open_next(state, lines.HeadlinePhase(state.turn))
            yield Reading(state, opened, (), opened.index, reading)
        elif isinstance(decision, ChooseCard):
            card = header.card if isinstance(header, lines.Round) else None
            due = lines.Round(state.turn, state.phasing, state.action_round, card)
            opened = tally.open_next(state, due)
            # A last round with no card, which cannot be a pass, was never finished.
            if not (card or opened.next_header) and decision.objection(state, PASS):
                yield replace(reading, tally=opened, events=(), previous=reading, log_stops=True)
    except Disagreement as error:
        # A round that may be passed need not be in the log at all.
        if not isinstance(decision, ChooseCard) or decision.objection(state, PASS):
            yield error.mismatch


def _follow(reading: Reading, suggestion: Suggestion) -> Reading | Mismatch:
    before, decision = reading.state, reading.state.decision
    if isinstance(decision, DiscardHeldCard) and not suggestion.line:
        before = forget_hand(before, decision.side)
    if isinstance(decision, UseCard) and suggestion.line:
        before = allow_idle_event(before, decision)
    try:
        state, events = apply(before, suggestion.choice)
        move = Move(before, suggestion.choice, state, events, reading.tally.story)
        tally, log_stops = tick_off(reading.tally, move)
        state, tally, events = learn_shown_cards(state, tally, events)
        state, tally, events = reshuffle_early(state, tally, events)
    except IllegalMove as error:
        return mismatches.illegal(suggestion.line or reading.tally.here, error.refusal)
    except Disagreement as error:
        return error.mismatch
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
