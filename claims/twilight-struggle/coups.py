from insuto.games.twilight_struggle.components import COUNTRIES, countries_in
from insuto.games.twilight_struggle.sides import enemy

UNPROTECTED = countries_in(("africa", "central_america", "south_america"))
NARROWING_EVENTS = ("che", "junta", "ortega_elected_in_nicaragua", "tear_down_this_wall")


def any_enemy_country_can_be_couped(move):
    if move.prompt == "coup" and move.before.decision.ops.card not in NARROWING_EVENTS:
        theirs = move.before.influence[enemy(move.actor)]
        yield UNPROTECTED.intersection(move.options) == set(filter(theirs.get, UNPROTECTED))


def failed_coup_changes_nothing(move):
    if move.told("coup-failed"):
        changes = move.told("influence-added") + move.told("influence-lost")
        yield all(change.rule != "coup-result" for change in changes)


def coups_earn_win_or_lose(move):
    for coup in move.told("coup-rolled"):
        ops = move.before.decision.ops
        total = min(move.before.military_ops[ops.side] + coup.ops, 5)
        totals = [earned.total for earned in move.told("military-ops-earned")]
        yield totals == ([] if ops.free else [total])


def other_coups_spare_defcon(move):
    if move.told("coup-rolled") and not COUNTRIES[move.before.decision.country].battleground:
        yield all(moved.rule != "battleground-coup" for moved in move.told("defcon-moved"))


def only_subs_spare_defcon(move):
    if move.told("coup-rolled") and COUNTRIES[move.before.decision.country].battleground:
        subs = any(effect.play.card == "nuclear_subs" for effect in move.before.in_play)
        fell = any(moved.rule == "battleground-coup" for moved in move.told("defcon-moved"))
        yield fell != (subs and move.before.decision.ops.side == "us")
