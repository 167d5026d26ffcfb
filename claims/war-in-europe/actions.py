"""Actions."""

from insuto.games.war_in_europe.practice import FORCES, distance


def move_or_fight_but_not_both(move):
    if move.prompt in ("choose-unit", "join-attack") and move.before.acted:
        yield not set(move.before.acted) & set(move.options)
    if move.told("dropped") or move.told("landed"):
        return
    for unit, deed in move.after.acted.items():
        if deed == "fought" and unit in move.before.units and unit in move.after.units:
            yield move.after.units[unit].hex == move.before.units[unit].hex


def late_movers_keep_their_allowance(move):
    for march in move.told("marched"):
        if move.before.acted:
            yield march.allowance == FORCES[march.unit].allowance


def fights_are_next_door_or_within(move):
    for fight in move.told("fought") + move.told("fought-within"):
        place = move.before.decision.place
        first, *others = (distance(move.before.units[unit].hex, place) for unit in fight.units)
        yield first == (0 if move.told("fought-within") else 1) and set(others) <= {1}


def troops_land_only_after_both_dangers(move):
    for met in move.told("peril-met"):
        is_safe = (met.peril, met.result) == ("fleet_combat", "through")
        yield bool(move.told("landed")) == is_safe
