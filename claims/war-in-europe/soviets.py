"""Soviets and neutrals."""

from insuto.games.war_in_europe.powers import SIDES
from insuto.games.war_in_europe.practice import FORCES, OWNERS


def soviet_peace_ends_by_a_declaration(move):
    if move.told("soviet-peace-ends") and move.prompt not in ("arrange", "arrange-country"):
        yield move.before.step == "declaration"


def soviets_at_peace_stay_home(move):
    if move.before.soviet_state == "peace":
        for unit, deed in move.after.acted.items():
            if FORCES[unit].nation == "soviets" and unit in move.after.units:
                yield deed != "fought" and OWNERS[move.after.units[unit].hex] == "soviets"


def soviet_claims_end_the_peace(move):
    for claim in move.told("claimed"):
        if move.before.soviet_state == "peace":
            yield move.after.soviet_state == ("limited_war" if claim.side == "soviets" else "peace")


def war_with_a_power_is_total(move):
    for war in move.told("war-declared"):
        if "soviets" in (war.camp, war.other) and {war.camp, war.other} <= set(SIDES):
            yield move.after.soviet_state == "total_war"


def the_order_holds_for_the_game_turn(move):
    if move.before.phasing and not move.told("turn-begins"):
        yield move.after.order == move.before.order


def a_neutral_that_joins_drops_its_wars(move):
    for alliance in move.told("alliance-made"):
        if alliance.other not in SIDES:
            yield not any(alliance.other in war for war in move.after.wars)
