"""Drawings that show no game in progress."""

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from itertools import count

from insuto.core import Scene, Words
from insuto.core.drawing import (
    Markup,
    Pen,
    annotated,
    bold,
    diagram,
    div,
    fold,
    join,
    section,
    sequence,
    small,
    span,
    tag,
)
from insuto.games.war_in_europe.calculator import decimal
from insuto.games.war_in_europe.diagram import hex_map
from insuto.games.war_in_europe.powers import AXIS
from insuto.games.war_in_europe.rules import allowance
from insuto.games.war_in_europe.rules.assaults import PERILS
from insuto.games.war_in_europe.rules.sequence import (
    CLOSING_STEP,
    OPENING_PHASE,
    PHASES,
    PLAYER_TURNS,
    WHOLE_TURN,
    Part,
)
from insuto.games.war_in_europe.rules.setup import set_up
from insuto.games.war_in_europe.state import Options

_LETTERS = "ABCDEF"
_ORIGINAL = (
    "port_suppression",
    "reinforcement",
    "partisans",
    "initial_movement",
    "rail_movement",
    "sea_movement",
    "air_movement",
    "combat",
    "mechanized_movement",
    "interdiction",
)
"""A player-turn in the computer edition. The engine does not play it."""


def _name(part: Part, pen: Pen) -> str:
    if part.id in PLAYER_TURNS:
        return pen.say("player-turn", party=part.id)
    return pen.title(part.id)


def _branch(part: Part, number: object, pen: Pen, opened: Iterable[Part] = ()) -> Markup:
    heading = join(tag("i", "we-number", str(number)), bold(_name(part, pen)), between=" ")
    if not part.parts:
        return div("we-leaf", heading, small(pen.say(f"gist.{part.id}")))
    size = small(pen.say("steps", count=len(part.steps)))
    inner = opened if part in opened else ()
    twigs = div("we-twigs", (_branch(each, n, pen, inner) for n, each in enumerate(part.parts, 1)))
    return fold((heading, " ", size), twigs, is_open=part in opened)


def _turn_tree(words: Words) -> str:
    pen, opened = Pen(words), (PLAYER_TURNS[AXIS], PHASES[1])
    parts = zip(WHOLE_TURN.parts, _LETTERS, strict=True)
    branches = (_branch(part, letter, pen, opened) for part, letter in parts)
    total = pen.say("whole-turn", count=len(WHOLE_TURN.steps))
    return diagram("we we-tree", section(total, branches))


def _box(heading: str, lines: Iterable[str] = ()) -> Markup:
    return div("we-box", bold(heading), (div("", each) for each in lines))


def _segments(phase: Part) -> Iterator[Part]:
    """The Action Segment is given by its steps, since those are what sets the phases apart."""
    for segment in phase.parts:
        yield from segment.parts if segment.id == "action_segment" else (segment,)


def _revised(pen: Pen) -> str:
    phases = (
        _box(pen.title(phase.id), (pen.title(part.id) for part in _segments(phase)))
        for phase in PHASES.values()
    )
    player_turns = _box(pen.say("player-turns", count=len(PLAYER_TURNS)), phases)
    return join(_box(pen.title(OPENING_PHASE.id)), player_turns, _box(pen.title(CLOSING_STEP.id)))


def _original(pen: Pen) -> str:
    def old(key: str) -> str:
        return pen.say(f"original.{key}")

    player_turns = _box(old("player_turns"), map(old, _ORIGINAL))
    return join(_box(old("air_war")), player_turns, _box(old("strategic_cycle")))


def _outline(words: Words) -> str:
    return diagram("we", section("", _revised(Pen(words))))


def _side_by_side(words: Words) -> str:
    pen = Pen(words)
    before, after = (
        section(pen.say("before"), _original(pen)),
        section(pen.say("after"), _revised(pen)),
    )
    return diagram("we we-compare", before, after)


def _practice_map(words: Words) -> str:
    return diagram("we", hex_map.draw(Scene(set_up(Options("practice"))), Pen(words)))


def _landing(words: Words) -> str:
    return annotated("we", sequence(words, ("route", *PERILS, "beach"), count(1)))


def _day(words: Words) -> str:
    pen = Pen(words)
    hours: dict[str, Fraction | int] = {
        "sleep": allowance.SLEEP_HOURS,
        "meals": allowance.MEAL_HOURS,
        "march": allowance.MARCH_HOURS,
        "rest": allowance.REST_HOURS,
        "fighting": allowance.FIGHTING_HOURS,
    }
    bars = (
        (
            bold(pen.say(f"day.{key}")),
            span(
                "",
                tag("i", "we-bar", style=f"width:{float(each):g}em"),
                pen.say("hours", hours=decimal(each)),
            ),
        )
        for key, each in hours.items()
    )
    return diagram("we", div("we-facts", bars))


PICTURES: dict[str, Callable[[Words], str]] = {
    "turn-tree": _turn_tree,
    "turn-outline": _outline,
    "old-and-new": _side_by_side,
    "practice-map": _practice_map,
    "landing": _landing,
    "day": _day,
}
