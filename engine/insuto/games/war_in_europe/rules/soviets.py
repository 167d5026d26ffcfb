"""The Soviet Union's states, and its place among the player-turns."""

from insuto.core import house_rule, unconfirmed
from insuto.games.war_in_europe.powers import ALLIES, AXIS, NEUTRALS, SIDES, SOVIETS
from insuto.games.war_in_europe.rules.relations import enemies, pair
from insuto.games.war_in_europe.state import State

SOVIET_STATES = house_rule("soviet-states")
SOVIET_PEACE = house_rule("soviet-peace")
SOVIET_TRIGGERS = unconfirmed("soviet-triggers")
SOVIET_SLOT = unconfirmed("soviet-slot")

PEACE, LIMITED_WAR, TOTAL_WAR = SOVIET_CONDITIONS = ("peace", "limited_war", "total_war")

USUAL_ORDER = (AXIS, ALLIES, SOVIETS, NEUTRALS)
SLOTS = {
    "first": (SOVIETS, AXIS, ALLIES, NEUTRALS),
    "second": (AXIS, SOVIETS, ALLIES, NEUTRALS),
    "third": USUAL_ORDER,
    "absent": (AXIS, ALLIES, NEUTRALS),
}
"""The chart that would choose among these is unpublished, so the players do."""


def held_back(state: State, camp: str) -> bool:
    """Whether this is the Soviet Union at peace."""
    return camp == SOVIETS and state.soviet_state == PEACE


def turn_order(state: State) -> tuple[str, ...]:
    is_usual = SOVIETS in state.sides and state.soviet_state == PEACE
    return USUAL_ORDER if is_usual else SLOTS[state.soviet_slot]


def least_condition(state: State) -> str:
    """The most peaceful state that the Soviets' wars allow."""
    hostile = enemies(state, SOVIETS)
    if hostile.intersection(SIDES):
        return TOTAL_WAR
    return LIMITED_WAR if hostile else PEACE


def is_calmer(condition: str, other: str) -> bool:
    return SOVIET_CONDITIONS.index(condition) < SOVIET_CONDITIONS.index(other)


def escalate(state: State, condition: str) -> None:
    if is_calmer(state.soviet_state, condition):
        if state.soviet_state == PEACE:
            state.tell(SOVIET_STATES, "soviet-peace-ends")
        state.soviet_state = condition
        state.tell(SOVIET_TRIGGERS, "soviet-state", state=condition)


def go_to_war(state: State, first: str, second: str) -> None:
    state.wars |= {pair(first, second)}
    escalate(state, least_condition(state))
