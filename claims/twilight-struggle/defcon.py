from insuto.games.twilight_struggle.components import CARDS, countries_in
from insuto.games.twilight_struggle.sides import enemy


def defcon_never_passes_peace(move):
    yield move.after.defcon <= 5


def only_three_things_move_defcon(move):
    if move.after.defcon != move.before.defcon:
        yield bool(move.told("defcon-moved"))
    for moved in move.told("defcon-moved"):
        is_event = moved.rule.replace("-", "_") in CARDS
        yield is_event or moved.rule in ("battleground-coup", "defcon-recovery")


def closed_regions_close_every_country(move):
    if move.prompt in ("coup", "realign") and not move.before.decision.ops.free:
        closed = ("europe", "asia", "middle_east")[: 5 - move.before.defcon]
        if closed:
            yield countries_in(closed).isdisjoint(move.options)


def africa_and_americas_never_close(move):
    if move.prompt == "realign" and move.before.defcon == 2:
        ops = move.before.decision.ops
        if not ops.free and ops.points > 0:
            for country in countries_in(("africa", "central_america", "south_america")):
                if move.before.influence[enemy(move.actor)][country]:
                    yield country in move.options


def phasing_player_loses_the_war(move):
    if move.after.defcon == 1:
        yield move.after.outcome.winners == (enemy(move.after.phasing),)


def quiet_operations_earn_nothing(move):
    kinds = ("realignment-rolled", "space-succeeded", "space-failed", "free-coup")
    if move.prompt == "place" or any(map(move.told, kinds)):
        yield not move.told("military-ops-earned")


def surplus_earns_nothing(move):
    if len(move.told("military-met")) == 2:
        yield all(scored.rule != "military-check" for scored in move.told("vp-scored"))


def military_ops_are_cleared(move):
    if move.told("turn-begins"):
        yield not any(move.after.military_ops.values())
