"""The tracks. Each has its reading in words, so its drawing needs no text alternative."""

from collections.abc import Callable, Collection, Mapping, Sequence
from html import escape

from insuto.core import Words, before_and_after, label, say
from insuto.games.twilight_struggle.diagram.markup import LEFT_TO_RIGHT, marker, rect, svg, text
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
_DECORATION = 'aria-hidden="true"'


def tracks(names: Collection[str], state: State, before: State, words: Words) -> str:
    drawn = {name: draw(state, before, words) for name, draw in TRACKS.items() if name in names}
    return readings(drawn, words)


def readings(contents: Mapping[str, str], words: Words) -> str:
    """Each content beside the message that names it."""
    items = "".join(
        f'<div class="ts-track"><span>{say(words, name)}</span> {content}</div>'
        for name, content in contents.items()
    )
    return f'<div class="ts-tracks">{items}</div>' if items else ""


def _turn(state: State, before: State, words: Words) -> str:
    if state.action_round and not state.outcome:
        side, now = state.phasing, state.action_round
        phase = say(words, "round", side=side, round=now, rounds=max(rounds_of(state, side), now))
    else:
        phase = escape(words.name(ERA_OF_TURN[state.turn].id))
    reading = before_and_after(str(before.turn), str(state.turn))
    return f"{reading}{_steps(tuple(ERA_OF_TURN), before.turn, state.turn)}<small>{phase}</small>"


def _defcon(state: State, before: State, words: Words) -> str:
    levels = range(PEACE, NUCLEAR_WAR_LEVEL - 1, -1)
    reading = before_and_after(str(before.defcon), str(state.defcon))
    return reading + _steps(levels, before.defcon, state.defcon)


def _steps(steps: Sequence[int], before: int, after: int) -> str:
    width, drawing = _WIDTH / len(steps), ""
    for n, step in enumerate(steps):
        kind = "ts-step ts-now" if step == after else "ts-step" + " ts-was" * (step == before)
        drawing += rect(n * width + 1, 1, width - 2, _HEIGHT - 2, kind, radius=2)
        drawing += text((n + 0.5) * width, 13.5, step)
    return svg(_WIDTH, _HEIGHT, drawing, _DECORATION)


def _vp(state: State, before: State, words: Words) -> str:
    middle, reach = _WIDTH / 2, _WIDTH / 2 - 20

    def reading(vp: int) -> str:
        side = ahead(vp)
        return escape(f"{label(words, side)} {abs(vp)}") if side else "0"

    def token(vp: int, kind: str) -> str:
        x = round(middle - reach * max(-1, min(vp / WINNING_LEAD, 1)), 1)
        side = ahead(vp)
        return marker(side, x, 10, 12, kind) if side else rect(x - 2, 3, 4, 14, f"ts-level {kind}")

    drawing = f'<path class="ts-scale" d="M20 5v10m0-5h{2 * reach:g}m0-5v10M{middle:g} 6v8"/>'
    drawing += text(9, 13.5, WINNING_LEAD, f"ts-end ts-{US}")
    drawing += text(_WIDTH - 9, 13.5, WINNING_LEAD, f"ts-end ts-{USSR}")
    drawing += token(before.vp, "ts-hollow") + token(state.vp, "ts-solid")
    readings = before_and_after(reading(before.vp), reading(state.vp))
    return readings + svg(_WIDTH, _HEIGHT, drawing, _DECORATION)


def _military_ops(state: State, before: State, words: Words) -> str:
    return _pips(MOST_MILITARY_OPS, before.military_ops, state.military_ops, words, {})


def _space(state: State, before: State, words: Words) -> str:
    needs = {
        side: say(
            words, "space-next", ops=box.least_ops, lowest=min(DIE_FACES), highest=box.highest_roll
        )
        for side in LEFT_TO_RIGHT
        for box in SPACE_TRACK[state.space[side] :][:1]
    }
    return _pips(len(SPACE_TRACK), before.space, state.space, words, needs)


def _pips(
    length: int,
    before: Mapping[Side, int],
    after: Mapping[Side, int],
    words: Words,
    notes: Mapping[Side, str],
) -> str:
    rows = ""
    for side in LEFT_TO_RIGHT:
        pips = "".join(
            marker(side, 8 * n + 4, 5, 6.5, "ts-solid" if n < after[side] else "ts-empty")
            for n in range(length)
        )
        rows += f"<small>{escape(label(words, side))}</small> "
        rows += svg(8 * length, 10, pips, _DECORATION)
        rows += f"{before_and_after(str(before[side]), str(after[side]))} "
        rows += f'<small class="ts-next">{notes.get(side, "")}</small> ' * bool(notes)
    return f'<div class="ts-pips">{rows}</div>'


TRACKS: dict[str, Callable[[State, State, Words], str]] = {
    "turn": _turn,
    "vp": _vp,
    "defcon": _defcon,
    "military_ops": _military_ops,
    "space": _space,
}
"""By the name of the state's field."""
