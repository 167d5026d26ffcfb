"""Alliances between sides, and neutrals that enter the war through political points."""

from collections.abc import Mapping

from insuto.core import Refusal, Value, house_rule
from insuto.games.war_in_europe.rules.business import Business, BusinessWithPowers
from insuto.games.war_in_europe.rules.deciding import SideDecision
from insuto.games.war_in_europe.rules.relations import at_war, join, pair
from insuto.games.war_in_europe.state import State

ALLIANCES = house_rule("alliances")
POLITICAL_ENTRY = house_rule("political-entry")

AGREE, DECLINE = "agree", "decline"


class Alliance(BusinessWithPowers):
    id, rule = "alliance", ALLIANCES

    def objection(self, state: State, side: str, target: str) -> Refusal | None:
        if pair(side, target) in state.alliances:
            return self.rule.refuse("already-allied", side=side, other=target)
        if at_war(state, side, target):
            return self.rule.refuse("enemies", camp=side, other=target)
        return None

    def carry_out(self, state: State, side: str, target: str) -> None:
        state.then(Consent(target, side))


class Consent(SideDecision):
    prompt = "consent"
    answers = (AGREE, DECLINE)
    suitor: str
    """Another side, or a neutral that would join this one."""

    def values(self, state: State) -> Mapping[str, Value]:
        return {"side": self.side, "other": self.suitor}

    def resolve(self, state: State, choice: str) -> None:
        if choice == DECLINE:
            state.tell(ALLIANCES, "alliance-declined", side=self.side, other=self.suitor)
            return
        state.tell(ALLIANCES, "alliance-made", side=self.side, other=self.suitor)
        if self.suitor in state.countries:
            join(state, self.suitor, self.side)
        else:
            state.alliances |= {pair(self.side, self.suitor)}


class PoliticalEntry(Business):
    id, rule = "entry", POLITICAL_ENTRY

    def objection(self, state: State, side: str, target: str) -> Refusal | None:
        if refusal := self.neutrality_objection(state, target):
            return refusal
        if at_war(state, side, target):
            return self.rule.refuse("enemies", camp=side, other=target)
        return None

    def carry_out(self, state: State, side: str, target: str) -> None:
        state.tell(self.rule, "entered", country=target, side=side)
        join(state, target, side)
