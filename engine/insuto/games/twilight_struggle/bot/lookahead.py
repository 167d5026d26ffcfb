"""Tries a choice out on the real engine, with both sides answering greedily."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean
from typing import Any, cast

from insuto.core import Chance, Decision, Frame, apply, begin
from insuto.games.twilight_struggle.bot.judgement import gain, grip_on, importance
from insuto.games.twilight_struggle.components import CARDS, COUNTRIES
from insuto.games.twilight_struggle.rules.dice import Contest, Roll
from insuto.games.twilight_struggle.rules.influence import DONE
from insuto.games.twilight_struggle.rules.placement import PlaceInfluence, cost
from insuto.games.twilight_struggle.rules.setup import PlaceFreePoint
from insuto.games.twilight_struggle.sides import Side, enemy
from insuto.games.twilight_struggle.state import State

TYPICAL_ROLLS = (2, 5)
EVEN_CONTEST = 3


def alone(state: State, *frames: Frame[State]) -> State:
    """The position with only this work pending, so that looking ahead stops when it is done."""
    return begin(replace(state, stack=frames[::-1])).state


def prospects(before: State, state: State, side: Side) -> float:
    """What `side` gains on `before` by the time that the pending work is done."""
    while decision := state.decision:
        if isinstance(decision, Contest):
            state = apply(state, EVEN_CONTEST).state
        elif isinstance(decision, Roll):
            return fmean(prospects(before, apply(state, die).state, side) for die in TYPICAL_ROLLS)
        elif isinstance(decision, Chance):
            break  # a card that cannot be foreseen
        elif (choice := best(state, list(decision.options(state)))) is None:
            break
        else:
            state = apply(state, choice).state
    return gain(before, state, side)


def best(state: State, options: Sequence[Any]) -> Any:
    """The best answer to the pending decision, or None if it takes cards that are not known."""
    decision = cast("Decision[State, Any]", state.decision)
    side = cast("Side", decision.actor(state))
    if isinstance(decision, PlaceInfluence):
        return _best_placement(state, side, options, decision.ops.most)
    if isinstance(decision, PlaceFreePoint):
        return _best_placement(state, side, options, decision.left)
    if any(option in CARDS for option in options):
        return DONE if DONE in options else None
    now = replace(state, stack=(decision,))
    return max(options, key=lambda option: _value(now, option, side))


def _value(now: State, option: Any, side: Side) -> float:
    after = apply(now, option).state
    if option in COUNTRIES:
        # Judge this pick by itself: weighing every run of picks would take for ever.
        dice = [frame for frame in after.stack if isinstance(frame, Roll)]
        after = after if after.outcome else alone(after, *dice)
    return prospects(now, after, side)


def _best_placement(state: State, side: Side, options: Sequence[str], ops: int) -> str:
    """A point is worth the best return per Op of any run of points that it begins."""

    def rate(country: str) -> float:
        if country == DONE:
            return 0
        surcharge = cost(state, side, country) - 1
        lead = state.influence[enemy(side)][country] - state.influence[side][country]
        dear_points = surcharge * (lead - COUNTRIES[country].stability + 1)
        now = grip_on(state, side, country)
        returns = [
            (grip_on(state, side, country, points) - now) / price
            for points in range(1, ops + 1)
            if (price := points + min(points, dear_points)) <= ops
        ]
        return importance(state, side, country) * max(returns, default=0)

    return max(options, key=rate)
