"""Scoring a region, and the final scoring of them all."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NoReturn, TypeAlias

from insuto.core import Rule, more_than
from insuto.games.twilight_struggle.components import COUNTRIES, REGIONS, countries_in
from insuto.games.twilight_struggle.lasting import Lasting
from insuto.games.twilight_struggle.rules.china_card import score_china_card
from insuto.games.twilight_struggle.rules.influence import controlled
from insuto.games.twilight_struggle.rules.victory import award_net, end_on_points
from insuto.games.twilight_struggle.sides import SIDES, US, USSR, Side, enemy
from insuto.games.twilight_struggle.state import State

PRESENCE = Rule("presence")
DOMINATION = Rule("domination")
REGION_CONTROL = Rule("region-control")
SCORING_BONUSES = Rule("scoring-bonuses")
NET_SCORE = Rule("net-score")
EUROPE_VICTORY = Rule("europe-victory")
FINAL_SCORING = Rule("final-scoring")

Level: TypeAlias = Literal["absence", "presence", "domination", "control"]
LEVEL_RULES: dict[Level, Rule] = {
    "absence": PRESENCE,
    "presence": PRESENCE,
    "domination": DOMINATION,
    "control": REGION_CONTROL,
}
REGION_VP: dict[str, dict[Level, int]] = {
    "europe": {"presence": 3, "domination": 7},
    "asia": {"presence": 3, "domination": 7, "control": 9},
    "middle_east": {"presence": 3, "domination": 5, "control": 7},
    "africa": {"presence": 1, "domination": 4, "control": 6},
    "central_america": {"presence": 1, "domination": 3, "control": 5},
    "south_america": {"presence": 2, "domination": 5, "control": 6},
}
BATTLEGROUND_VP = 1
DOORSTEP_VP = 1
"""For each controlled country that touches the enemy's home space."""
MAJORITY_TEST = more_than

BATTLEGROUNDS = frozenset(each.id for each in COUNTRIES.values() if each.battleground)
COUNTRIES_OF = {
    area: countries_in(area)
    for area in (*REGIONS, "western_europe", "eastern_europe", "southeast_asia")
}
BATTLEGROUNDS_OF = {area: countries & BATTLEGROUNDS for area, countries in COUNTRIES_OF.items()}


@dataclass(frozen=True)
class Count:
    """Who holds what in a region."""

    region: str
    battlegrounds: frozenset[str]
    held: Mapping[Side, frozenset[str]]
    final: bool = False

    def level(self, side: Side) -> Level:
        ours, theirs = self.held[side], self.held[enemy(side)]
        more_countries = MAJORITY_TEST(len(ours), len(theirs))
        more_battlegrounds = MAJORITY_TEST(
            len(ours & self.battlegrounds), len(theirs & self.battlegrounds)
        )
        if more_countries and ours.issuperset(self.battlegrounds):
            return "control"
        if more_countries and more_battlegrounds and ours.difference(self.battlegrounds):
            return "domination"
        return "presence" if ours else "absence"


class Recounting(Lasting):
    """An effect that changes what a region's scoring counts."""

    def recount(self, state: State, count: Count) -> Count:
        raise NotImplementedError


def count_region(state: State, region: str, final: bool = False) -> Count:
    held = {side: frozenset(controlled(state, side, region)) for side in SIDES}
    return Count(region, BATTLEGROUNDS_OF[region], held, final)


def score_region(state: State, region: str, final: bool = False) -> None:
    count = count_region(state, region, final)
    for effect in state.in_play:
        if isinstance(effect, Recounting):
            count = effect.recount(state, count)
    scores = {side: _score(state, count, side) for side in SIDES}
    award_net(state, us=scores[US], ussr=scores[USSR], rule=NET_SCORE, may_win=not final)


def _score(state: State, count: Count, side: Side) -> int:
    region, held, level = count.region, count.held[side], count.level(side)
    battlegrounds = len(held & count.battlegrounds)
    if (region, level) == ("europe", "control"):
        state.tell(EUROPE_VICTORY, "europe-controlled", side=side)
        state.finish(EUROPE_VICTORY, side)
    base = REGION_VP[region].get(level, 0)
    state.tell(
        LEVEL_RULES[level],
        "level-reached",
        side=side,
        region=region,
        level=level,
        countries=len(held),
        battlegrounds=battlegrounds,
        vp=base,
    )
    for_battlegrounds = BATTLEGROUND_VP * battlegrounds
    for_doorstep = DOORSTEP_VP * sum(COUNTRIES[each].home == enemy(side) for each in held)
    total = base + for_battlegrounds + for_doorstep
    if total != base:
        state.tell(
            SCORING_BONUSES,
            "bonuses-added",
            side=side,
            base=base,
            battlegrounds=for_battlegrounds,
            doorstep=for_doorstep,
            total=total,
        )
    return total


def final_scoring(state: State) -> NoReturn:
    state.tell(FINAL_SCORING, "final-scoring-begins")
    for region in REGIONS:
        score_region(state, region, final=True)
    score_china_card(state)
    end_on_points(state, FINAL_SCORING)
