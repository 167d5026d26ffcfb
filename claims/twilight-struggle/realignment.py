from insuto.games.twilight_struggle.components import countries_in
from insuto.games.twilight_struggle.sides import enemy

UNPROTECTED = countries_in(("africa", "central_america", "south_america"))


def any_enemy_country_can_be_realigned(move):
    if move.prompt == "realign":
        ops, theirs = move.before.decision.ops, move.before.influence[enemy(move.actor)]
        if ops.points > 0 and ops.card not in ("junta", "tear_down_this_wall"):
            yield UNPROTECTED.intersection(move.options) == set(filter(theirs.get, UNPROTECTED))


def tied_realignment_does_nothing(move):
    if move.told("realignment-tied"):
        yield all(lost.rule != "realignment-result" for lost in move.told("influence-lost"))


def realignment_winner_gains_none(move):
    if move.told("realignment-won"):
        yield all(added.rule != "realignment-result" for added in move.told("influence-added"))
