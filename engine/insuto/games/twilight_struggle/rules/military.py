"""Required military operations."""

from insuto.core import Rule
from insuto.games.twilight_struggle.rules.victory import award_net
from insuto.games.twilight_struggle.sides import SIDES, US, USSR, Side, both
from insuto.games.twilight_struggle.state import State

MILITARY_OPS = Rule("military-ops")
MILITARY_CHECK = Rule("military-check")

MOST_MILITARY_OPS = 5
VP_PER_POINT_SHORT = 1


def earn_military_ops(state: State, side: Side, points: int) -> None:
    total = min(state.military_ops[side] + points, MOST_MILITARY_OPS)
    state.military_ops = state.military_ops.put(side, total)
    state.tell(MILITARY_OPS, "military-ops-earned", side=side, points=points, total=total)


def check_military_ops(state: State) -> None:
    """Whether these VP win the game depends on the held cards, so the turn's end decides it."""
    penalty = {}
    for side in SIDES:
        ops = state.military_ops[side]
        short = max(state.defcon - ops, 0)
        penalty[side] = short * VP_PER_POINT_SHORT
        if short:
            state.tell(
                MILITARY_CHECK,
                "military-short",
                side=side,
                ops=ops,
                level=state.defcon,
                short=short,
            )
        else:
            state.tell(MILITARY_CHECK, "military-met", side=side, ops=ops, level=state.defcon)
    award_net(state, us=penalty[USSR], ussr=penalty[US], rule=MILITARY_CHECK, may_win=False)
    state.military_ops = both(0)
