"""The air war."""

from insuto.games.war_in_europe.rules.air import PRACTICE_AIR_POINTS


def the_air_war_comes_in_every_phase(move):
    begun = move.told("step-begins")
    is_at_war = begun and any(move.before.phasing in war for war in move.before.wars)
    if is_at_war and move.actor and move.before.step == "declaration":
        yield begun[0].step == "commitment"


def all_air_points_come_back(move):
    if move.prompt == "commit" and move.actor not in move.before.sealed:
        yield move.before.decision.values(move.before)["points"] == PRACTICE_AIR_POINTS[move.actor]


def markers_stay_until_the_next_air_segment(move):
    if move.before.markers:
        has_come = move.before.step == "declaration" and bool(move.told("step-begins"))
        yield move.after.markers == (() if has_come else move.before.markers)
