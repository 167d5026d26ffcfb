"""Which units may act in a step."""

from insuto.core import Refusal, house_rule, unconfirmed
from insuto.games.war_in_europe.practice import FORCES
from insuto.games.war_in_europe.rules.relations import START_TIME
from insuto.games.war_in_europe.state import State

MOVE_OR_FIGHT = house_rule("move-or-fight")
REACTION_STEP = house_rule("reaction-step")
UNDERLINED_UNITS = house_rule("underlined-units")
NEWCOMERS_REACTING = unconfirmed("newcomers-reacting")


def readiness_objection(state: State, unit: str) -> Refusal | None:
    force, is_reaction = FORCES[unit], state.step == "reaction"
    if (country := state.countries.get(force.nation)) and country.waiting:
        rule = NEWCOMERS_REACTING if is_reaction else START_TIME
        return rule.refuse("not-yet-playing", country=force.nation)
    if is_reaction and force.underlined:
        return UNDERLINED_UNITS.refuse("underlined", unit=unit)
    if unit in state.acted:
        return MOVE_OR_FIGHT.refuse("has-acted", unit=unit, action=state.acted[unit])
    return None


def spend_action(state: State, action: str, *units: str) -> None:
    for unit in units:
        state.acted = state.acted.put(unit, action)
