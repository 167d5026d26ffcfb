"""The practice scenario."""

from itertools import pairwise

from insuto.games.war_in_europe.practice import FORCES, LAKE, SEA


def _camp(state, unit):
    nation = FORCES[unit].nation
    return state.countries[nation].side or nation if nation in state.countries else nation


def marches_keep_to_open_land(move):
    for march in move.told("marched"):
        state, route = move.before, [place.removeprefix("verbatim:") for place in march.route]
        own = _camp(state, march.unit)
        held = {unit.hex for name, unit in state.units.items() if _camp(state, name) != own}
        yield not (SEA | held) & set(route)
        yield LAKE not in map(set, pairwise([state.units[march.unit].hex, *route]))


def only_the_paratroops_fly(move):
    flights = [each for each in move.told("carried") if each.mode == "air"]
    for flight in flights + move.told("dropped"):
        yield flight.unit == "paratroops"


def a_failed_assault_is_lost(move):
    for fight in move.told("fought-within"):
        yield (fight.units[0] in move.after.units) == (fight.result == "eliminated")


def nobody_wins(move):
    if move.after.outcome:
        yield not move.after.outcome.winners
