"""The VP track, and winning on it."""

from typing import NoReturn

from insuto.core import Rule, at_least
from insuto.games.twilight_struggle.sides import US, USSR, Side
from insuto.games.twilight_struggle.state import State

VP_TRACK = Rule("vp-track")
SUDDEN_VICTORY = Rule("sudden-victory")

WINNING_LEAD = 20
WINNING_TEST = at_least


def ahead(vp: int) -> Side | None:
    if not vp:
        return None
    return US if vp == abs(vp) else USSR


def far_ahead(vp: int) -> Side | None:
    """The side whose lead is enough to win."""
    return ahead(vp) if WINNING_TEST(abs(vp), WINNING_LEAD) else None


def move_marker(state: State, side: Side, points: int, rule: Rule) -> None:
    if not points:
        return
    state.vp += points if side == US else -points
    state.tell(rule, "vp-scored", side=side, vp=points)
    if leader := ahead(state.vp):
        state.tell(VP_TRACK, "vp-lead", side=leader, lead=abs(state.vp))
    else:
        state.tell(VP_TRACK, "vp-level")


def award(state: State, side: Side, points: int, rule: Rule) -> None:
    """Score VP, which may win the game at once."""
    move_marker(state, side, points, rule)
    if winner := far_ahead(state.vp):
        state.finish(SUDDEN_VICTORY, winner)


def award_net(state: State, us: int, ussr: int, rule: Rule, *, may_win: bool = True) -> None:
    """When both sides score at once, only the difference moves the marker."""
    if side := ahead(us - ussr):
        (award if may_win else move_marker)(state, side, abs(us - ussr), rule)
    else:
        state.tell(rule, "nobody-scores")


def end_on_points(state: State, rule: Rule) -> NoReturn:
    state.finish(rule, *filter(None, [ahead(state.vp)]))
