from insuto.games.twilight_struggle.components import CARDS, countries_in
from insuto.games.twilight_struggle.rules.influence import controller
from insuto.games.twilight_struggle.sides import enemy


def _soviet_targets(move, card, *prompts):
    """What the USSR is offered, if it is picking a target while the card is in play."""
    picking = move.prompt in prompts and move.actor == "ussr"
    in_play = picking and any(effect.play.card == card for effect in move.before.in_play)
    return move.options if in_play else ()


def nato_shields_us_europe(move):
    for country in _soviet_targets(move, "nato", "coup", "realign", "war"):
        if country in countries_in("europe") - {"france", "west_germany"}:
            yield controller(move.before, country) != "us"


def pact_shields_japan(move):
    for country in _soviet_targets(move, "us_japan_mutual_defense_pact", "coup", "realign"):
        yield country != "japan"


def independent_reds_never_lowers(move):
    if move.prompt == "pick-country" and move.before.decision.play.card == "independent_reds":
        yield move.after.influence["us"][move.choice] >= move.before.influence["us"][move.choice]


def only_the_ussr_gets_the_vietnam_bonus(move):
    if any(bonus.rule == "vietnam-revolts" for bonus in move.told("bonus-counts")):
        yield move.actor == "ussr"


def un_partner_is_an_enemy_card(move):
    if move.prompt == "partner":
        yield all(CARDS[card].side == enemy(move.actor) for card in move.options)


def defectors_scores_only_in_soviet_rounds(move):
    if any(scored.rule == "defectors" for scored in move.told("vp-scored")):
        yield move.before.action_round > 0 and move.before.phasing == "ussr"
