"""Wars."""

from insuto.core import Refusal, Rule, at_least, at_most
from insuto.games.twilight_struggle.components import COUNTRIES, Places, countries_in, listed
from insuto.games.twilight_struggle.lasting import Effect, Play
from insuto.games.twilight_struggle.rules.dice import Roll
from insuto.games.twilight_struggle.rules.effects.choices import EventDecision
from insuto.games.twilight_struggle.rules.influence import (
    EVERY_COUNTRY,
    add_influence,
    clear_influence,
    controlled,
    friendly_neighbours,
)
from insuto.games.twilight_struggle.rules.military import earn_military_ops
from insuto.games.twilight_struggle.rules.spending import protection
from insuto.games.twilight_struggle.rules.victory import award
from insuto.games.twilight_struggle.state import State

WARS = Rule("wars")

WAR_TEST = at_least
WAR_STABILITY_TEST = at_most
DEFENDER_PENALTY = 1


class War(Effect):
    targets: Places
    wins_on: int
    vp: int
    military_ops: int
    most_stability: int | None = None
    target_defends: bool = False
    """Whether the defender's control of the target itself counts against the roll."""

    def apply(self, state: State, play: Play) -> None:
        match listed(self.targets):
            case [target]:
                state.then(WarRoll(play, self, target))
            case _:
                state.then(ChooseWar(play, self))


class ChooseWar(EventDecision[str]):
    prompt = "war"
    answers = EVERY_COUNTRY
    war: War

    def objection(self, state: State, choice: str) -> Refusal | None:
        if choice not in countries_in(self.war.targets):
            return self.play.rule.refuse("outside-area", country=choice, area=self.war.targets)
        limit = self.war.most_stability
        if limit and not WAR_STABILITY_TEST(COUNTRIES[choice].stability, limit):
            return self.play.rule.refuse("too-stable", country=choice, most=limit)
        return protection(state, self.play.side, "war", choice)

    def resolve(self, state: State, choice: str) -> None:
        state.then(WarRoll(self.play, self.war, choice))


class WarRoll(Roll):
    play: Play
    war: War
    country: str

    def resolve(self, state: State, choice: int) -> None:
        play, war, country = self.play, self.war, self.country
        defenders = friendly_neighbours(state, play.enemy, country)
        if war.target_defends:
            defenders += controlled(state, play.enemy, country)
        penalty = DEFENDER_PENALTY * len(defenders)
        total = choice - penalty
        state.tell(
            WARS,
            "war-rolled",
            side=play.side,
            country=country,
            die=choice,
            penalty=penalty,
            total=total,
            needed=war.wins_on,
        )
        earn_military_ops(state, play.side, war.military_ops)
        if not WAR_TEST(total, war.wins_on):
            state.tell(WARS, "war-lost", side=play.side)
            return
        state.tell(WARS, "war-won", side=play.side)
        taken = clear_influence(state, play.enemy, country, WARS)
        add_influence(state, play.side, country, taken, WARS)
        award(state, play.side, war.vp, WARS)
