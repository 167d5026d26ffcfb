"""Declarations."""

from insuto.games.war_in_europe.powers import SIDES
from insuto.games.war_in_europe.practice import FORCES, OWNERS
from insuto.games.war_in_europe.state import Country


def _declarers(move):
    wars = [war.camp for war in move.told("war-declared")]
    return wars + [each.side for each in move.told("claimed") + move.told("alliance-broken")]


def _camp(state, nation):
    return nation if nation in SIDES else state.countries[nation].side or nation


def _at_war(state, *camps):
    return tuple(sorted(camps)) in state.wars


def only_the_phasing_player_declares(move):
    for camp in _declarers(move):
        if move.before.phasing == "neutrals":
            yield move.actor in (move.before.countries[camp].keeper, "table")
        else:
            yield camp == move.before.phasing and move.actor in (camp, "table")


def declarations_have_their_segment(move):
    if _declarers(move):
        yield move.before.step == "declaration"


def declarations_need_no_consent(move):
    for war in move.told("war-declared"):
        yield _at_war(move.after, war.camp, war.other) and move.prompt != "consent"


def minors_come_first(move):
    on_powers = [war for war in move.told("war-declared") if {war.camp, war.other} <= set(SIDES)]
    if on_powers or move.told("alliance-broken"):
        yield not {"war_on_minor", "claim"} & set(move.after.decision.options(move.after))


def no_war_on_an_ally(move):
    for war in move.told("war-declared"):
        yield tuple(sorted((war.camp, war.other))) not in move.before.alliances


def the_attacker_never_takes_charge(move):
    if move.prompt == "take-stance":
        yield move.before.countries[move.before.decision.country].keeper != move.before.phasing


def no_attack_without_a_war(move):
    for fight in move.told("fought") + move.told("fought-within"):
        state, place = move.before, move.before.decision.place
        own = _camp(state, FORCES[fight.units[0]].nation)
        there = {_camp(state, FORCES[n].nation) for n, u in state.units.items() if u.hex == place}
        yield all(_at_war(state, own, other) for other in there - {own})


def borders_hold_in_peace(move):
    for march in move.told("marched"):
        state, nation = move.before, FORCES[march.unit].nation
        own = _camp(state, nation)
        for land in {OWNERS[place.removeprefix("verbatim:")] for place in march.route} - {nation}:
            country = state.countries.get(land, Country())
            holder = country.occupier or _camp(state, land)
            yield holder == own or _at_war(state, own, holder) or own in country.claims
