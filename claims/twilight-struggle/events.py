from insuto.games.twilight_struggle.components import CARDS, COUNTRIES
from insuto.games.twilight_struggle.sides import enemy

OPTIONAL_PICKS = (
    "de_stalinization",
    "norad",
    "pershing_ii_deployed",
    "puppet_governments",
    "the_cambridge_five",
)
THIS_TURN = {
    "aldrich_ames_remix",
    "brezhnev_doctrine",
    "chernobyl",
    "containment",
    "cuban_missile_crisis",
    "iran_contra_scandal",
    "latin_american_death_squads",
    "north_sea_oil",
    "nuclear_subs",
    "red_scare_purge",
    "salt_negotiations",
    "u2_incident",
    "vietnam_revolts",
    "yuri_and_samantha",
}


def no_stopping_early(move):
    if move.prompt == "pick-country" and move.before.decision.play.card not in OPTIONAL_PICKS:
        yield move.before.decision.objection(move.before, "done") is not None


def failed_events_are_not_removed(move):
    for failed in move.told("event-fails"):
        yield failed.card not in move.after.removed


def no_choosing_an_idle_event(move):
    if move.prompt == "use-card" and move.choice == "event" and move.before.action_round:
        yield move.before.decision.card not in [failed.card for failed in move.told("event-fails")]


def turn_effects_end_with_the_turn(move):
    if move.told("turn-begins"):
        yield THIS_TURN.isdisjoint(effect.play.card for effect in move.after.in_play)


def forced_discards_do_nothing(move):
    for discarded in move.told("card-discarded"):
        yield discarded.card not in [event.card for event in move.told("event-happens")]


def granted_ops_stay_on_earth(move):
    if move.told("ops-granted") and move.after.decision:
        yield "space" not in move.after.decision.options(move.after)


def free_coups_still_lower_defcon(move):
    if move.told("free-coup") and COUNTRIES[move.before.decision.country].battleground:
        subs = any(effect.play.card == "nuclear_subs" for effect in move.before.in_play)
        if not (subs and move.before.decision.ops.side == "us"):
            yield any(moved.rule == "battleground-coup" for moved in move.told("defcon-moved"))


def won_war_takes_everything(move):
    if move.told("war-won"):
        [war] = move.told("war-rolled")
        before, after = move.before.influence, move.after.influence
        yield after[enemy(war.side)][war.country] == 0
        yield after[war.side][war.country] == sum(before[side][war.country] for side in before)


def wars_earn_win_or_lose(move):
    for war in move.told("war-rolled"):
        yield war.side in [earned.side for earned in move.told("military-ops-earned")]


def wars_leave_defcon_alone(move):
    if move.told("war-rolled"):
        causes = ("wars", "battleground-coup", move.before.decision.play.rule.id)
        yield all(moved.rule not in causes for moved in move.told("defcon-moved"))


def trapped_side_must_discard(move):
    is_ordinary = move.prompt == "trap" and move.before.action_round <= 7
    if is_ordinary and None not in move.before.hands[move.actor]:
        discards = [card for card in move.options if card in CARDS and not CARDS[card].scoring]
        if discards:
            yield list(move.options) == discards


def trapped_side_plays_only_scoring(move):
    if move.prompt == "trap":
        for played in move.told("card-played"):
            yield CARDS[played.card].scoring


def trapped_scoring_gets_no_roll(move):
    if move.told("scores-while-trapped"):
        yield move.after.decision.prompt != "roll"
