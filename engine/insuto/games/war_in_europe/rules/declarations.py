"""Declarations, and who takes charge of a country that is their target."""

from insuto.core import Refusal, house_rule
from insuto.games.war_in_europe.powers import SOVIETS
from insuto.games.war_in_europe.rules.business import Business, BusinessWithPowers, CountryDecision
from insuto.games.war_in_europe.rules.relations import at_war, camps, pair, start_afresh, update
from insuto.games.war_in_europe.rules.soviets import LIMITED_WAR, escalate, go_to_war
from insuto.games.war_in_europe.state import Country, State

DECLARATION_SEGMENT = house_rule("declaration-segment")
DECLARING_ON_MINORS = house_rule("declaring-on-minors")
DECLARING_ON_POWERS = house_rule("declaring-on-powers")
TAKING_CHARGE = house_rule("taking-charge")

STAND_ALONE, JOIN_KEEPER, GIVE_WAY = STANCES = ("stand_alone", "join_keeper", "give_way")


class WarOnMinor(Business):
    id, rule = "war_on_minor", DECLARING_ON_MINORS

    def objection(self, state: State, side: str, target: str) -> Refusal | None:
        if refusal := self.neutrality_objection(state, target):
            return refusal
        if at_war(state, side, target):
            return self.rule.refuse("already-at-war", camp=side, other=target)
        return None

    def carry_out(self, state: State, side: str, target: str) -> None:
        state.tell(self.rule, "war-declared", camp=side, other=target)
        go_to_war(state, side, target)
        find_keeper(state, side, target)


class Claim(Business):
    id, rule = "claim", DECLARING_ON_MINORS

    def objection(self, state: State, side: str, target: str) -> Refusal | None:
        country = state.countries[target]
        if side in (country.side, country.occupier, *country.claims):
            kind = "already-claimed" if side in country.claims else "already-held"
            return self.rule.refuse(kind, side=side, country=target)
        return None

    def carry_out(self, state: State, side: str, target: str) -> None:
        update(state, target, claims=(*state.countries[target].claims, side))
        state.tell(self.rule, "claimed", side=side, country=target)
        if side == SOVIETS:
            escalate(state, LIMITED_WAR)
        if target in camps(state):
            find_keeper(state, side, target)


class BreakAlliance(BusinessWithPowers):
    id, rule = "break_alliance", DECLARING_ON_POWERS

    def objection(self, state: State, side: str, target: str) -> Refusal | None:
        if pair(side, target) not in state.alliances:
            return self.rule.refuse("not-allied", side=side, other=target)
        return None

    def carry_out(self, state: State, side: str, target: str) -> None:
        state.alliances -= {pair(side, target)}
        state.tell(self.rule, "alliance-broken", side=side, other=target)


class WarOnPower(BusinessWithPowers):
    id, rule = "war_on_power", DECLARING_ON_POWERS

    def objection(self, state: State, side: str, target: str) -> Refusal | None:
        if pair(side, target) in state.alliances:
            return self.rule.refuse("still-allied", side=side, other=target)
        if at_war(state, side, target):
            return self.rule.refuse("already-at-war", camp=side, other=target)
        return None

    def carry_out(self, state: State, side: str, target: str) -> None:
        state.tell(self.rule, "war-declared", camp=side, other=target)
        go_to_war(state, side, target)


def find_keeper(state: State, attacker: str, country: str) -> None:
    keeper = state.countries[country].keeper
    if keeper and keeper != attacker:
        state.then(TakeStance(keeper, country))
        return
    others = [side for side in state.order if side in state.sides and side != attacker]
    hostile = [side for side in others if at_war(state, side, attacker)]
    state.then(TakeCharge(next(iter(hostile or others)), country))


class TakeCharge(CountryDecision):
    """The house rules do not say who it is. The likeliest side is asked, and may name another."""

    prompt = "take-charge"

    def choices(self, state: State) -> tuple[str, ...]:
        return state.sides

    def objection(self, state: State, choice: str) -> Refusal | None:
        return TAKING_CHARGE.refuse("attacker-in-charge") if choice == state.phasing else None

    def resolve(self, state: State, choice: str) -> None:
        update(state, self.country, keeper=choice)
        state.tell(TAKING_CHARGE, "took-charge", side=choice, country=self.country)
        state.then(TakeStance(choice, self.country))


class TakeStance(CountryDecision):
    prompt = "take-stance"
    answers = STANCES

    def objection(self, state: State, choice: str) -> Refusal | None:
        attacker = state.phasing
        if choice == GIVE_WAY and at_war(state, attacker, self.country):
            return TAKING_CHARGE.refuse("already-at-war", camp=attacker, other=self.country)
        if choice == JOIN_KEEPER and not at_war(state, attacker, self.side):
            return TAKING_CHARGE.refuse("no-common-enemy", side=self.side, other=attacker)
        return None

    def resolve(self, state: State, choice: str) -> None:
        if choice == JOIN_KEEPER:
            start_afresh(state, self.country, Country(self.side))
            state.tell(TAKING_CHARGE, "sided-with", country=self.country, side=self.side)
        elif choice == STAND_ALONE:
            state.tell(TAKING_CHARGE, "stood-alone", country=self.country, other=state.phasing)
            go_to_war(state, state.phasing, self.country)
        else:
            state.tell(TAKING_CHARGE, "gave-way", country=self.country)
