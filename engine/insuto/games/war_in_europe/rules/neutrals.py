"""The neutrals' player-turn, in which the player in charge of each sets its policy."""

from dataclasses import dataclass

from insuto.core import Refusal, Rule, house_rule, unconfirmed
from insuto.games.war_in_europe.rules.business import Business, CountryDecision
from insuto.games.war_in_europe.rules.deciding import BACK
from insuto.games.war_in_europe.rules.joining import Consent
from insuto.games.war_in_europe.rules.relations import active_neutrals, at_war
from insuto.games.war_in_europe.rules.soviets import go_to_war
from insuto.games.war_in_europe.state import State

NEUTRALS_TURN = house_rule("neutrals-turn")
NEUTRAL_POLICY = unconfirmed("neutral-policy")


class ChooseSide(CountryDecision):
    """A neutral can neither declare war on a side that it is fighting, nor join one."""

    def choices(self, state: State) -> tuple[str, ...]:
        return (*state.sides, BACK)

    def objection(self, state: State, choice: str) -> Refusal | None:
        if at_war(state, self.country, choice):
            return NEUTRAL_POLICY.refuse("already-at-war", camp=self.country, other=choice)
        return None


class ChooseEnemy(ChooseSide):
    prompt = "choose-enemy"

    def resolve(self, state: State, choice: str) -> None:
        if choice != BACK:
            state.tell(NEUTRAL_POLICY, "war-declared", camp=self.country, other=choice)
            go_to_war(state, self.country, choice)


class ChooseFriend(ChooseSide):
    prompt = "choose-friend"

    def resolve(self, state: State, choice: str) -> None:
        if choice != BACK:
            state.then(Consent(choice, self.country))


@dataclass(frozen=True)
class Policy(Business):
    id: str
    decision: type[ChooseSide]
    rule: Rule = NEUTRAL_POLICY

    def targets(self, state: State) -> tuple[str, ...]:
        return active_neutrals(state)

    def objection(self, state: State, side: str, target: str) -> Refusal | None:
        keeper = str(state.countries[target].keeper)
        if state.seat_of(keeper) != state.seat_of(side):
            return NEUTRALS_TURN.refuse("not-in-charge", side=keeper, country=target)
        return None

    def carry_out(self, state: State, side: str, target: str) -> None:
        state.then(self.decision(str(state.countries[target].keeper), target))


NEUTRAL_WAR = Policy("neutral_war", ChooseEnemy)
NEUTRAL_ALLIANCE = Policy("neutral_alliance", ChooseFriend)
