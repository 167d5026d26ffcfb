"""What the chapter on setting up promises."""

from insuto.games.twilight_struggle.components import COUNTRIES, countries_in


def the_ussr_sets_up_first(move):
    if move.prompt == "free-point" and move.actor == "ussr":
        yield not any(move.before.influence["us"].values())


def soviet_points_go_anywhere_in_the_east(move):
    if move.prompt == "free-point" and move.actor == "ussr":
        yield set(move.options) == countries_in("eastern_europe")


def us_points_go_anywhere_in_the_west(move):
    if move.prompt == "free-point" and move.actor == "us":
        yield set(move.options) == countries_in("western_europe")


def the_handicap_comes_last(move):
    if move.prompt == "handicap":
        yield move.after.decision.prompt in ("handicap", "headline")


def the_handicap_opens_no_country(move):
    if move.prompt == "handicap":
        yield all(move.before.influence[move.actor][country] for country in move.options)


def a_capped_handicap_stops_near_control(move):
    if move.prompt == "handicap" and move.before.options.handicap_cap:
        ussr, us = (move.before.influence[side] for side in ("ussr", "us"))
        for country in move.options:
            lead = (us[country] - ussr[country]) * (1 if move.actor == "us" else -1)
            yield lead + 1 <= COUNTRIES[country].stability + 2
