"""Drawings that show no game in progress."""

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from itertools import count

from insuto.core import Scene, Words, say, sequence
from insuto.games.war_in_europe.calculator import decimal
from insuto.games.war_in_europe.diagram import hex_map
from insuto.games.war_in_europe.diagram.parts import fold, title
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


def _name(part: Part, words: Words) -> str:
    if part.id in PLAYER_TURNS:
        return say(words, "player-turn", party=part.id)
    return title(words, part.id)


def _branch(part: Part, sign: object, words: Words, opened: Iterable[Part] = ()) -> str:
    heading = f'<i class="we-number">{sign}</i> <b>{_name(part, words)}</b>'
    if not part.parts:
        return (
            f'<div class="we-leaf">{heading} <small>{say(words, f"gist.{part.id}")}</small></div>'
        )
    size = f" <small>{say(words, 'steps', count=len(part.steps))}</small>"
    inner = opened if part in opened else ()
    twigs = "".join(_branch(each, n, words, inner) for n, each in enumerate(part.parts, 1))
    return fold(heading + size, f'<div class="we-twigs">{twigs}</div>', is_open=part in opened)


def _turn_tree(words: Words) -> str:
    opened = (PLAYER_TURNS[AXIS], PHASES[1])
    parts = zip(WHOLE_TURN.parts, _LETTERS, strict=True)
    branches = "".join(_branch(part, letter, words, opened) for part, letter in parts)
    total = say(words, "whole-turn", count=len(WHOLE_TURN.steps))
    return f'<div class="we we-tree"><div class="we-heading">{total}</div>{branches}</div>'


def _box(heading: str, lines: Iterable[str] = ()) -> str:
    return f'<div class="we-box"><b>{heading}</b>{"".join(f"<div>{x}</div>" for x in lines)}</div>'


def _segments(phase: Part) -> Iterator[Part]:
    """The Action Segment is given by its steps, since those are what sets the phases apart."""
    for segment in phase.parts:
        yield from segment.parts if segment.id == "action_segment" else (segment,)


def _revised(words: Words) -> str:
    phases = (
        _box(title(words, phase.id), (title(words, part.id) for part in _segments(phase)))
        for phase in PHASES.values()
    )
    return (
        _box(title(words, OPENING_PHASE.id))
        + _box(say(words, "player-turns", count=len(PLAYER_TURNS)), phases)
        + _box(title(words, CLOSING_STEP.id))
    )


def _original(words: Words) -> str:
    def old(key: str) -> str:
        return say(words, f"original.{key}")

    player_turns = _box(old("player_turns"), map(old, _ORIGINAL))
    return _box(old("air_war")) + player_turns + _box(old("strategic_cycle"))


def _outline(words: Words) -> str:
    return f'<div class="we"><div>{_revised(words)}</div></div>'


def _side_by_side(words: Words) -> str:
    columns = "".join(
        f'<div><div class="we-heading">{say(words, key)}</div>{boxes(words)}</div>'
        for key, boxes in (("before", _original), ("after", _revised))
    )
    return f'<div class="we we-compare">{columns}</div>'


def _practice_map(words: Words) -> str:
    start = set_up(Options("practice"))
    return f'<div class="we">{hex_map.draw(Scene(start), words)}</div>'


def _landing(words: Words) -> str:
    return sequence(words, ("route", *PERILS, "beach"), count(1))


def _day(words: Words) -> str:
    hours: dict[str, Fraction | int] = {
        "sleep": allowance.SLEEP_HOURS,
        "meals": allowance.MEAL_HOURS,
        "march": allowance.MARCH_HOURS,
        "rest": allowance.REST_HOURS,
        "fighting": allowance.FIGHTING_HOURS,
    }
    bars = "".join(
        f"<b>{say(words, f'day.{key}')}</b>"
        f'<span><i class="we-bar" style="width:{float(each):g}em"></i> '
        f"{say(words, 'hours', hours=decimal(each))}</span>"
        for key, each in hours.items()
    )
    return f'<div class="we"><div class="we-facts">{bars}</div></div>'


PICTURES: dict[str, Callable[[Words], str]] = {
    "turn-tree": _turn_tree,
    "turn-outline": _outline,
    "old-and-new": _side_by_side,
    "practice-map": _practice_map,
    "landing": _landing,
    "day": _day,
}
