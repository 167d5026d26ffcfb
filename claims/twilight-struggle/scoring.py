from insuto.games.twilight_struggle.components import CARDS, COUNTRIES, countries_in
from insuto.games.twilight_struggle.rules.influence import controller


def scoring_cards_only_score(move):
    if move.prompt == "use-card" and CARDS[move.before.decision.card].scoring:
        yield move.options == ("event",)


def any_country_gives_presence(move):
    for reached in move.told("level-reached"):
        counted = countries_in(reached.region) - {out.country for out in move.told("left-out")}
        holds_any = any(controller(move.after, country) == reached.side for country in counted)
        yield (reached.level != "absence") == holds_any


def battlegrounds_alone_never_dominate(move):
    for reached in move.told("level-reached"):
        if reached.countries == reached.battlegrounds:
            yield reached.level != "domination"


def control_takes_every_battleground(move):
    for reached in move.told("level-reached"):
        if reached.level == "control":
            for country in countries_in(reached.region):
                if COUNTRIES[country].battleground:
                    yield controller(move.after, country) == reached.side


def only_the_difference_moves(move):
    if len(move.told("level-reached")) == 2:
        totals = {reached.side: reached.vp for reached in move.told("level-reached")}
        totals |= {added.side: added.total for added in move.told("bonuses-added")}
        scored = [each.vp for each in move.told("vp-scored") if each.rule == "net-score"]
        yield sum(scored) == abs(totals["us"] - totals["ussr"])
