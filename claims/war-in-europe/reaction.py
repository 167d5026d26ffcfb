"""Reaction."""

from insuto.games.war_in_europe.practice import FORCES


def _is_choosing(move, step):
    return move.prompt == "choose-unit" and move.before.step == step


def _yet_to_act(state):
    """The units of whoever is choosing, each with whether its country is waiting to play."""
    for unit in state.units.keys() - state.acted.keys():
        nation = FORCES[unit].nation
        country = state.countries.get(nation)
        if ((country and country.side) or nation) in state.decision.camps:
            yield unit, bool(country and country.waiting)


def every_able_unit_may_react(move):
    if _is_choosing(move, "reaction"):
        for unit, is_waiting in _yet_to_act(move.before):
            if not (is_waiting or FORCES[unit].underlined):
                yield unit in move.options


def underlined_units_never_react(move):
    if move.before.step == "reaction" and move.prompt in ("choose-unit", "join-attack"):
        yield not any(FORCES[each].underlined for each in move.options if each in FORCES)


def underlined_units_act_as_usual(move):
    if _is_choosing(move, "action"):
        for unit, is_waiting in _yet_to_act(move.before):
            if FORCES[unit].underlined and not is_waiting:
                yield unit in move.options


def newcomers_do_not_react(move):
    if _is_choosing(move, "reaction"):
        for unit, is_waiting in _yet_to_act(move.before):
            if is_waiting:
                yield unit not in move.options
