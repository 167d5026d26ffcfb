from dataclasses import replace

from insuto.games.twilight_struggle.components import COUNTRIES

HOME_NEIGHBOURS = {
    "us": ("canada", "cuba", "japan", "mexico"),
    "ussr": ("afghanistan", "finland", "north_korea", "poland", "romania"),
}


def _refusal(state, country):
    refusal = state.decision.objection(state, country)
    return refusal and refusal.rule


def defcon_never_limits_placement(move):
    if move.prompt == "place" and move.before.defcon == 2:
        at_peace = replace(move.before, defcon=5)
        for country in ("poland", "japan", "iran"):
            yield _refusal(move.before, country) == _refusal(at_peace, country)


def home_neighbours_are_in_reach(move):
    if move.prompt == "place":
        for country in HOME_NEIGHBOURS[move.actor]:
            yield _refusal(move.before, country) not in ("reach", "no-chaining")


def no_stepping_on(move):
    if move.prompt == "place" and move.choice not in ("done", *HOME_NEIGHBOURS[move.actor]):
        at_start = move.before.influence_at_round_start[move.actor]
        yield any(at_start[each] for each in (move.choice, *COUNTRIES[move.choice].neighbours))
