"""What a log should say of a move, worked out from the engine's events alone."""

from collections.abc import Iterator
from dataclasses import dataclass

from insuto.core import Event
from insuto.games.twilight_struggle.logs import lines
from insuto.games.twilight_struggle.logs.forms import Move, Values, forms, preamble
from insuto.games.twilight_struggle.logs.lines import Line
from insuto.games.twilight_struggle.rules.cards.special.coups import GuerrillaCoup
from insuto.games.twilight_struggle.rules.military import MILITARY_CHECK
from insuto.games.twilight_struggle.rules.rounds import PASS, ChooseCard
from insuto.games.twilight_struggle.rules.victory import ahead
from insuto.games.twilight_struggle.sides import US


@dataclass(frozen=True)
class Expectation:
    event: Event
    forms: tuple[Line, ...]
    """The ways in which the log may put it."""
    optional: bool = False
    """Whether the format is known to leave it out at times."""


def expectations(move: Move) -> Iterator[Expectation]:
    if header := _round_begun(move):
        yield Expectation(move.events[0], (header,), optional=header.card is None)
    score = move.before.vp
    for event in move.events:
        values: Values = event.values
        if event.kind == "final-scoring-begins":
            yield from _final_scoring(move, event, score)
            return
        if event.kind == "vp-scored":
            score += values["vp"] if values["side"] == US else -values["vp"]
        if line := preamble(move, event):
            yield Expectation(event, (line,))
        if ways := forms(move, event, score):
            yield Expectation(event, ways, _is_optional(move, event))


def _round_begun(move: Move) -> lines.Round | None:
    """A trapped side's round has a header too, although no event says that it plays."""
    state = move.before
    if not isinstance(state.decision, ChooseCard) or move.events[0].kind == "round-passed":
        return None
    card = None if move.choice == PASS else str(move.choice)
    return lines.Round(state.turn, state.phasing, state.action_round, card)


def _final_scoring(move: Move, event: Event, score: int) -> Iterator[Expectation]:
    """The log gives only the sum of all the regions."""
    total, last = move.after.vp, move.events[-1]
    side = ahead(total - score)
    line = lines.Score(side, abs(total - score), total) if side else lines.NoScore(total)
    yield Expectation(event, (line,))
    if ways := forms(move, last, total):
        yield Expectation(last, ways, optional=True)


def _is_optional(move: Move, event: Event) -> bool:
    match event.kind:
        case "vp-scored":
            return event.rule == MILITARY_CHECK.id
        case "event-happens":
            return event.values["card"] == "defectors" and not _under(event, move)
        case "ops-unspent":
            return isinstance(move.before.decision, GuerrillaCoup)
        case "option-chosen":
            return event.values["option"] not in ("play_it", "return_it", "take_part")
    return event.kind in ("event-fails", "round-passed", "game-won", "game-drawn")


def _under(event: Event, move: Move) -> list[Event]:
    """What else the move brought about under the same rule."""
    return [each for each in move.events if each.rule == event.rule and each is not event]
