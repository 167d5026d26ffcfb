"""What the bot thinks things are worth. The unit is roughly one Op well spent."""

from functools import cache

from insuto.games.twilight_struggle.components import COUNTRIES
from insuto.games.twilight_struggle.rules.deck import MID_WAR
from insuto.games.twilight_struggle.sides import SIDES, US, Side, enemy
from insuto.games.twilight_struggle.state import State

VICTORY = 1000.0
VP = 1.5
BATTLEGROUND = 6.0
OTHER_COUNTRY = 1.6
LASTING_EFFECT = 2.5
CHINA_CARD = 2.5
SPACE_BOX = 1.0
MILITARY_OP = 0.7
"""Less than the VP that it saves, since there may be other chances to earn it."""

REGION_WEIGHT = {"europe": 1.3, "asia": 1.1, "middle_east": 1.0}
OTHER_REGIONS = 0.9
NOT_YET_SCORED = 0.45
ABOUT_TO_SCORE = 1.7


def importance(state: State, side: Side, country: str) -> float:
    region = COUNTRIES[country].region
    elsewhere = NOT_YET_SCORED if state.turn < MID_WAR.first_turn else OTHER_REGIONS
    weight = REGION_WEIGHT.get(region, elsewhere)
    if f"{region}_scoring" in state.hands[side]:
        weight *= ABOUT_TO_SCORE
    return weight * (BATTLEGROUND if COUNTRIES[country].battleground else OTHER_COUNTRY)


@cache
def grip(ours: int, theirs: int, stability: int) -> float:
    """About 1 for control and -1 for the enemy's, with something for a foothold or a margin."""
    if ours < theirs:
        return -grip(theirs, ours, stability)
    lead = ours - theirs
    foothold = 0.1 * (bool(ours) - bool(theirs))
    if lead < stability:
        return foothold + 0.5 * lead / stability
    return foothold + 0.85 + 0.08 * (lead > stability)


def grip_on(state: State, side: Side, country: str, extra: int = 0) -> float:
    ours, theirs = state.influence[side][country], state.influence[enemy(side)][country]
    return grip(ours + extra, theirs, COUNTRIES[country].stability)


def gain(before: State, after: State, side: Side) -> float:
    """How much better off a side is after than before."""
    if after.outcome:
        return VICTORY * sum(1 if each == side else -1 for each in after.outcome.winners)
    changed = {
        country
        for each in SIDES
        if after.influence[each] is not before.influence[each]
        for country, _ in after.influence[each].items() - before.influence[each].items()
    }
    on_the_map = sum(
        importance(before, side, country)
        * (grip_on(after, side, country) - grip_on(before, side, country))
        for country in sorted(changed)
    )
    return on_the_map + _lead_off_the_map(after, side) - _lead_off_the_map(before, side)


def _lead_off_the_map(state: State, side: Side) -> float:
    vp = state.vp if side == US else -state.vp
    return VP * vp + _assets(state, side) - _assets(state, enemy(side))


def _assets(state: State, side: Side) -> float:
    return (
        MILITARY_OP * min(state.military_ops[side], state.defcon)
        + SPACE_BOX * state.space[side]
        + CHINA_CARD * (state.china_card.holder == side)
        + LASTING_EFFECT * sum(effect.play.side == side for effect in state.in_play)
    )
