"""Starting the turn."""

from insuto.games.war_in_europe.practice import LAKE, distance


def merging_units_are_in_touch(move):
    for regrouping in move.told("regrouped"):
        if len(regrouping.before) > 1:
            here, there = (move.before.units[unit].hex for unit in regrouping.before)
            yield distance(here, there) <= 1 and {here, there} != LAKE


def simultaneous_choices_are_secret(move):
    if move.told("sealed") and move.after.sealed:
        for seat in move.after.seats:
            yield set(move.after.view(seat).sealed) <= {seat}
