"""The ways in which a log and the engine can part. Each kind has a message in `words/`."""

from collections.abc import Sequence
from dataclasses import fields

from insuto.core import Event, Mismatch, Refusal, Value
from insuto.games.twilight_struggle.logs import lines
from insuto.games.twilight_struggle.logs.lines import Line
from insuto.games.twilight_struggle.rules.deck import RESHUFFLE
from insuto.games.twilight_struggle.rules.defcon import DEFCON_TRACK
from insuto.games.twilight_struggle.rules.headline import HEADLINE_CHOICE, HEADLINE_ORDER
from insuto.games.twilight_struggle.rules.influence import CONTROL
from insuto.games.twilight_struggle.rules.military import MILITARY_OPS
from insuto.games.twilight_struggle.rules.rounds import ACTION_ROUNDS
from insuto.games.twilight_struggle.rules.space import SPACE_ROLL
from insuto.games.twilight_struggle.rules.turn import TURN_SEQUENCE
from insuto.games.twilight_struggle.rules.victory import SUDDEN_VICTORY, VP_TRACK
from insuto.games.twilight_struggle.state import State

_RULE_OF_LINE = {
    lines.Score: VP_TRACK,
    lines.NoScore: VP_TRACK,
    lines.Wins: SUDDEN_VICTORY,
    lines.Defcon: DEFCON_TRACK,
    lines.MilitaryOps: MILITARY_OPS,
    lines.Advances: SPACE_ROLL,
    lines.Reshuffle: RESHUFFLE,
    lines.Headlines: HEADLINE_CHOICE,
    lines.Round: ACTION_ROUNDS,
    lines.HeadlinePhase: TURN_SEQUENCE,
}


def illegal(line: Line, refusal: Refusal) -> Mismatch:
    return Mismatch(line.number, refusal.rule, "illegal", refusal=refusal)


def differs(logged: Line, expected: Line, event: Event) -> Mismatch:
    """The first thing that two lines disagree on."""
    if type(logged) is type(expected):
        for field in fields(logged):
            ours, theirs = getattr(expected, field.name), getattr(logged, field.name)
            if field.compare and ours != theirs:
                return figure(logged, field.name, theirs, ours, event)
    return missing(logged, event)


def figure(line: Line, what: str, logged: Value, expected: Value, event: Event) -> Mismatch:
    values = {"what": f"logged_{what}", "logged": logged, "expected": expected}
    return Mismatch(line.number, event.rule, "differs", values, event=event)


def missing(line: Line, event: Event) -> Mismatch:
    return Mismatch(line.number, event.rule, "missing", event=event)


def out_of_order(line: lines.Happens) -> Mismatch:
    return Mismatch(line.number, HEADLINE_ORDER.id, "out-of-order", {"card": line.card})


def out_of_turn(header: Line, due: Line) -> Mismatch:
    if isinstance(due, lines.Round):
        values: dict[str, Value] = {"turn": due.turn, "side": due.side, "round": due.round}
        return Mismatch(header.number, ACTION_ROUNDS.id, "round-due", values)
    assert isinstance(due, lines.HeadlinePhase)
    return Mismatch(header.number, TURN_SEQUENCE.id, "headlines-due", {"turn": due.turn})


def stray(line: Line, state: State, story: Sequence[Event]) -> Mismatch:
    """A line that nothing bears out. If it has a figure, the rules' own is given beside it."""
    match line:
        case lines.Influence(change=rest, borne_out=due) if due:
            return _other_figure(line, "change", due + rest, due, story)
        case lines.Influence(side, country, change, total):
            stands = state.influence[side][country]
            if total == stands:
                return _other_figure(line, "change", change, 0, story)
            return _other_figure(line, "influence", total, stands, story)
        case lines.Score(score=score) | lines.NoScore(score) if score != state.vp:
            return _other_figure(line, "score", score, state.vp, story)
        case lines.Defcon(level) if level != state.defcon:
            return _other_figure(line, "defcon", level, state.defcon, story)
        case lines.MilitaryOps(side, total) if total != state.military_ops[side]:
            return _other_figure(line, "military_ops", total, state.military_ops[side], story)
        case lines.Advances(side, box) if box != state.space[side]:
            return _other_figure(line, "box", box, state.space[side], story)
    return unfounded(line, story)


def _other_figure(
    line: Line, what: str, logged: int, expected: int, story: Sequence[Event]
) -> Mismatch:
    values: dict[str, Value] = {"what": f"logged_{what}", "logged": logged, "expected": expected}
    return Mismatch(line.number, _rule(line, story), "differs", values)


def unfounded(line: Line, story: Sequence[Event]) -> Mismatch:
    return Mismatch(line.number, _rule(line, story), "unfounded")


def undecided(line: Line, story: Sequence[Event]) -> Mismatch:
    rules = (each.rule for each in reversed(story) if each.rule != CONTROL.id)
    return Mismatch(line.number, next(rules, TURN_SEQUENCE.id), "undecided")


def after_the_end(line: Line, ending: str) -> Mismatch:
    return Mismatch(line.number, ending, "after-the-end")


def unreadable(number: int, kind: str) -> Mismatch:
    return Mismatch(number, TURN_SEQUENCE.id, kind)


def _rule(line: Line, story: Sequence[Event]) -> str:
    """A stray line is put down to its own track's rule, or to the last play in the entry."""
    if rule := _RULE_OF_LINE.get(type(line)):
        return rule.id
    plays = (each for each in reversed(story) if each.kind in _PLAYS)
    return next((each.rule for each in plays), TURN_SEQUENCE.id)


_PLAYS = ("influence-added", "influence-lost", "event-happens", "ops-spent", "card-played")
