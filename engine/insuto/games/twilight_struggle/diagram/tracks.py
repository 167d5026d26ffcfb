"""The tracks. Each has its reading in words, so its drawing needs no text alternative."""

from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cache

from insuto.core.drawing import (
    Content,
    Markup,
    Pen,
    bold,
    change,
    div,
    path,
    reading,
    rect,
    small,
    span,
    svg,
    tag,
    text,
    track,
)
from insuto.games.twilight_struggle.diagram.markers import LEFT_TO_RIGHT, marker
from insuto.games.twilight_struggle.rules.deck import ERA_OF_TURN
from insuto.games.twilight_struggle.rules.defcon import NUCLEAR_WAR_LEVEL, PEACE
from insuto.games.twilight_struggle.rules.dice import DIE_FACES
from insuto.games.twilight_struggle.rules.military import MOST_MILITARY_OPS
from insuto.games.twilight_struggle.rules.rounds import rounds_of
from insuto.games.twilight_struggle.rules.space import SPACE_TRACK
from insuto.games.twilight_struggle.rules.victory import WINNING_LEAD, ahead
from insuto.games.twilight_struggle.sides import US, USSR, Side
from insuto.games.twilight_struggle.state import State

_WIDTH, _HEIGHT = 140, 20


def tracks(names: Collection[str], state: State, before: State, pen: Pen) -> Markup:
    drawn = (
        div("ts-track", small(pen.say(name)), draw(state, before, pen))
        for name, draw in TRACKS.items()
        if name in names
    )
    return div("ts-tracks", drawn)


def status(state: State, before: State, pen: Pen, *, editing: bool) -> Iterator[Markup]:
    """What every decision is weighed against."""
    now, rounds = _round(state)
    earned = (
        span(f"ts-{side}", pen.title(side), state.military_ops[side]) for side in LEFT_TO_RIGHT
    )
    readings = {
        "turn": change(before.turn, state.turn),
        "action-round": bold(f"{now}/{rounds}" if now else "\N{EN DASH}"),
        "vp": change(_lead(before.vp, pen), _lead(state.vp, pen)),
        "defcon": change(before.defcon, state.defcon),
        "military_ops": bold(earned),
    }
    for name, value in readings.items():
        yield reading(pen.say(name), value, choice=name.replace("-", "_") * editing)


def _round(state: State) -> tuple[int, int]:
    """The action round, if one is being played, and how many there are."""
    now = 0 if state.outcome else state.action_round
    return now, max(rounds_of(state, state.phasing), now)


def _lead(vp: int, pen: Pen) -> str:
    side = ahead(vp)
    return f"{pen.title(side)} {abs(vp)}" if side else "0"


def _turn(state: State, before: State, pen: Pen) -> Content:
    now, rounds = _round(state)
    if now:
        phase = pen.say("round", side=state.phasing, round=now, rounds=rounds)
    else:
        phase = pen.name(ERA_OF_TURN[state.turn].id)
    return _steps(list(ERA_OF_TURN), before.turn, state.turn), small(phase)


def _defcon(state: State, before: State, pen: Pen) -> Content:
    return _steps(list(range(PEACE, NUCLEAR_WAR_LEVEL - 1, -1)), before.defcon, state.defcon)


def _steps(steps: list[int], before: int, after: int) -> Content:
    spaces = track(steps, steps.index(after), steps.index(before), aria_hidden="true")
    return change(before, after), spaces


def _vp(state: State, before: State, pen: Pen) -> Content:
    middle, reach = _WIDTH / 2, _WIDTH / 2 - 20

    def token(vp: int, kind: str) -> Markup:
        x = round(middle - reach * max(-1, min(vp / WINNING_LEAD, 1)), 1)
        side = ahead(vp)
        return marker(side, x, 10, 12, kind) if side else rect(f"ts-level {kind}", x - 2, 3, 4, 14)

    return change(_lead(before.vp, pen), _lead(state.vp, pen)), svg(
        "",
        (0, 0, _WIDTH, _HEIGHT),
        path("ts-empty", f"M20 5v10m0-5h{2 * reach:g}m0-5v10M{middle:g} 6v8"),
        text(f"ts-solid ts-{US}", 9, 13.5, WINNING_LEAD),
        text(f"ts-solid ts-{USSR}", _WIDTH - 9, 13.5, WINNING_LEAD),
        token(before.vp, "ts-hollow"),
        token(state.vp, "ts-solid"),
        aria_hidden="true",
    )


def _military_ops(state: State, before: State, pen: Pen) -> Content:
    return _pips(MOST_MILITARY_OPS, before.military_ops, state.military_ops, pen, {})


def _space(state: State, before: State, pen: Pen) -> Content:
    needs = {
        side: pen.say(
            "space-next", ops=box.least_ops, lowest=min(DIE_FACES), highest=box.highest_roll
        )
        for side in LEFT_TO_RIGHT
        for box in SPACE_TRACK[state.space[side] :][:1]
    }
    return _pips(len(SPACE_TRACK), before.space, state.space, pen, needs)


def _pips(
    length: int,
    before: Mapping[Side, int],
    after: Mapping[Side, int],
    pen: Pen,
    needs: Mapping[Side, str],
) -> Markup:
    rows = (
        (
            small(pen.title(side)),
            _filled(side, after[side], length),
            change(before[side], after[side]),
            tag("small", "ts-next", needs.get(side)) * bool(needs),
        )
        for side in LEFT_TO_RIGHT
    )
    return div("ts-pips", rows)


@cache
def _filled(side: Side, count: int, length: int) -> Markup:
    pips = (
        marker(side, 8 * n + 4, 5, 6.5, "ts-solid" if n < count else "ts-empty")
        for n in range(length)
    )
    return svg("", (0, 0, 8 * length, 10), pips, aria_hidden="true")


TRACKS: dict[str, Callable[[State, State, Pen], Content]] = {
    "turn": _turn,
    "vp": _vp,
    "defcon": _defcon,
    "military_ops": _military_ops,
    "space": _space,
}
"""By the name of the state's field."""
