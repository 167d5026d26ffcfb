"""How a log puts each of the engine's events. Most events it does not put at all."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any, TypeAlias

from insuto.core import Choice, Event
from insuto.games.twilight_struggle.logs import lines
from insuto.games.twilight_struggle.logs.lines import Line
from insuto.games.twilight_struggle.rules.cards.special.coups import BackDown
from insuto.games.twilight_struggle.rules.cards.special.other_cards import Borrow
from insuto.games.twilight_struggle.rules.coup import Coup
from insuto.games.twilight_struggle.rules.ops import worth
from insuto.games.twilight_struggle.rules.scoring import NET_SCORE
from insuto.games.twilight_struggle.state import State

Values: TypeAlias = Mapping[str, Any]


@dataclass(frozen=True)
class Move:
    before: State
    choice: Choice
    after: State
    events: tuple[Event, ...]
    earlier: Sequence[Event]
    """What had already happened in the same entry."""

    @property
    def decision(self) -> Any:
        """What was decided. An event's kind tells which sort of decision that is."""
        return self.before.decision

    def told(self, kind: str) -> bool:
        return any(event.kind == kind for event in self.events)


def preamble(move: Move, event: Event) -> Line | None:
    """A line of its own that the log puts before an event's."""
    values: Values = event.values
    if event.kind == "war-rolled":
        return lines.War(values["country"])
    if event.kind == "coup-launched":
        return lines.Operation("coup", move.decision.ops.points)
    return None


def forms(move: Move, event: Event, score: int) -> tuple[Line, ...]:
    """Each way in which the log may put an event, given the score just after it."""
    values: Values = event.values
    if event.kind == "vp-scored":
        return (lines.Score(values["side"], values["vp"], score),)
    if event.kind == "nobody-scores":
        return (lines.NoScore(score),) if event.rule == NET_SCORE.id else ()
    if event.kind in _PLAIN:
        return (_PLAIN[event.kind](values),)
    return tuple(_VARIED[event.kind](move, values)) if event.kind in _VARIED else ()


_PLAIN: dict[str, Callable[[Values], Line]] = {
    "turn-begins": lambda v: lines.HeadlinePhase(v["turn"]),
    "reshuffled": lambda v: lines.Reshuffle(),
    "headlined": lambda v: lines.Headlines(v["side"], v["card"]),
    "event-happens": lambda v: lines.Happens(v["card"]),
    "event-fails": lambda v: lines.Happens(v["card"]),
    "card-discarded": lambda v: lines.Discards(v["side"], v["card"]),
    "cards-traded": lambda v: lines.Reveals(v["side"], v["card"]),
    "influence-added": lambda v: lines.Influence(v["side"], v["country"], v["points"], v["total"]),
    "coup-launched": lambda v: lines.Target(v["country"]),
    "realigns": lambda v: lines.Target(v["country"]),
    "realigns-again": lambda v: lines.Target(v["country"]),
    "space-succeeded": lambda v: lines.SpaceRoll(v["die"], v["highest"], "success"),
    "space-failed": lambda v: lines.SpaceRoll(v["die"], v["highest"], "failure"),
    "space-advanced": lambda v: lines.Advances(v["side"], v["number"]),
    "trap-escaped": lambda v: lines.TrapRoll(v["die"], v["highest"], "success"),
    "trap-holds": lambda v: lines.TrapRoll(v["die"], v["highest"], "failure"),
    "military-ops-earned": lambda v: lines.MilitaryOps(v["side"], v["total"]),
    "defcon-moved": lambda v: lines.Defcon(v["level"], _direction(v["level"] - v["before"])),
    "game-won": lambda v: lines.Wins(*v["winners"]),
    "game-drawn": lambda v: lines.Wins(lines.NOBODY),
}


def _direction(change: int) -> str:
    return "rise" if change > 0 else "fall"


def _round_passed(move: Move, v: Values) -> Iterator[Line]:
    yield lines.Round(move.before.turn, v["side"], v["round"], None)


def _influence_lost(move: Move, v: Values) -> Iterator[Line]:
    backs_down = isinstance(move.decision, BackDown) and v["country"] == move.choice
    kind = lines.BacksDown if backs_down else lines.Influence
    yield kind(v["side"], v["country"], -v["points"], v["total"])


def _ops_spent(move: Move, v: Values) -> Iterator[Line]:
    """Placement and realignment may be headed by the card's Ops before its modifiers."""
    if v["operation"] == "coup":
        return
    yield lines.Operation(v["operation"], v["ops"])
    for event in (*move.earlier, *move.events):
        modified: Values = event.values
        if event.kind == "ops-modified" and modified["side"] == v["side"]:
            yield lines.Operation(v["operation"], modified["printed"])


def _ops_unspent(move: Move, v: Values) -> Iterator[Line]:
    if isinstance(move.decision, Coup):
        yield lines.DeclinedCoup("coup", move.decision.ops.points)


def _space_attempted(move: Move, v: Values) -> Iterator[Line]:
    yield lines.Operation("space", worth(move.before, v["side"], v["card"]))


def _coup_rolled(move: Move, v: Values) -> Iterator[Line]:
    modifier = v["strength"] - v["die"] - v["ops"]
    sums = v["ops"], modifier, v["times"], v["stability"], v["margin"]
    yield lines.CoupRoll(v["die"], *sums, "failure" if move.told("coup-failed") else "success")


def _realignment_rolled(move: Move, v: Values) -> Iterator[Line]:
    """The log applies what an event adds to the roll, but may leave it out of what it prints."""
    bonuses = dict.fromkeys((v["neighbours"] + v["influence"], v["total"] - v["die"]))
    for printed, counted in product(bonuses, bonuses):
        yield lines.RealignmentRoll(v["die"], v["side"], printed, v["die"] + counted)


def _war_rolled(move: Move, v: Values) -> Iterator[Line]:
    verdict = "success" if move.told("war-won") else "failure"
    yield lines.WarRoll(v["die"], -v["penalty"], v["needed"], verdict)


def _card_pulled(move: Move, v: Values) -> Iterator[Line]:
    kind = lines.Reveals if isinstance(move.decision.effect, Borrow) else lines.Discards
    yield kind(v["side"], v["card"])


def _card_reclaimed(move: Move, v: Values) -> Iterator[Line]:
    """A card that is played at once shows only by its event."""
    if not move.decision.effect.brings_another_card:
        yield lines.Reveals(v["side"], v["card"])


def _event_suppressed(move: Move, v: Values) -> Iterator[Line]:
    yield lines.Plays(move.decision.play.side, v["card"])


def _option_chosen(move: Move, v: Values) -> Iterator[Line]:
    if kind := {"play_it": lines.Plays, "return_it": lines.Returns}.get(v["option"]):
        yield kind(v["side"], move.decision.card)
    else:
        yield lines.Chooses(v["side"], v["option"])


_VARIED: dict[str, Callable[[Move, Values], Iterator[Line]]] = {
    "round-passed": _round_passed,
    "influence-lost": _influence_lost,
    "ops-spent": _ops_spent,
    "ops-unspent": _ops_unspent,
    "space-attempted": _space_attempted,
    "coup-rolled": _coup_rolled,
    "realignment-rolled": _realignment_rolled,
    "war-rolled": _war_rolled,
    "card-pulled": _card_pulled,
    "card-reclaimed": _card_reclaimed,
    "event-suppressed": _event_suppressed,
    "option-chosen": _option_chosen,
}
