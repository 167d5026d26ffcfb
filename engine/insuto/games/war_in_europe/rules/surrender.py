"""Surrender, changing sides, and annexation."""

from insuto.core import Refusal, compound, house_rule
from insuto.games.war_in_europe.powers import ALLIES, AXIS
from insuto.games.war_in_europe.practice import FORCES
from insuto.games.war_in_europe.rules.business import Business, CountryDecision
from insuto.games.war_in_europe.rules.combat import remove
from insuto.games.war_in_europe.rules.exile import rehouse
from insuto.games.war_in_europe.rules.relations import (
    at_war,
    camp,
    enemies,
    join,
    start_afresh,
    update,
)
from insuto.games.war_in_europe.state import Country, State

CONQUEST = house_rule("conquest")
ANNEXATION = house_rule("annexation")
LOSING_A_MINOR = house_rule("losing-a-minor")
CHANGING_SIDES = house_rule("changing-sides")


class Conquest(Business):
    id, rule = "conquest", CONQUEST

    def objection(self, state: State, side: str, target: str) -> Refusal | None:
        if not at_war(state, side, camp(state, target)):
            return self.rule.refuse("not-an-enemy", side=side, country=target)
        return None

    def carry_out(self, state: State, side: str, target: str) -> None:
        state.then(Terms(side, target, (side,)))


class LosingAMinor(Business):
    id, rule = "loss", LOSING_A_MINOR

    def victors(self, state: State, side: str) -> tuple[str, ...]:
        return tuple(other for other in state.sides if other in enemies(state, side))

    def objection(self, state: State, side: str, target: str) -> Refusal | None:
        if state.countries[target].side != side:
            return self.rule.refuse("not-own-minor", side=side, country=target)
        return None if self.victors(state, side) else self.rule.refuse("no-victor", side=side)

    def carry_out(self, state: State, side: str, target: str) -> None:
        state.then(Terms(side, target, self.victors(state, side)))


class Terms(CountryDecision):
    """To whom a country surrenders, and whether it fights on for them."""

    prompt = "terms"
    victors: tuple[str, ...]

    def offers(self) -> dict[str, tuple[str, bool]]:
        return {
            compound(fate, victor): (victor, changes_sides)
            for victor in self.victors
            for fate, changes_sides in (("occupied_by", False), ("goes_over_to", True))
        }

    def choices(self, state: State) -> tuple[str, ...]:
        return tuple(self.offers())

    def objection(self, state: State, choice: str) -> Refusal | None:
        victor, changes_sides = self.offers()[choice]
        if changes_sides and victor == self.side == AXIS:
            return CHANGING_SIDES.refuse("not-on-axis-list")
        return None

    def resolve(self, state: State, choice: str) -> None:
        name, (victor, changes_sides) = self.country, self.offers()[choice]
        rule = CONQUEST if victor == self.side else LOSING_A_MINOR
        state.tell(rule, "surrendered", country=name, side=victor)
        if changes_sides:
            state.tell(CHANGING_SIDES, "changed-sides", country=name, side=victor)
            join(state, name, victor)
        else:
            start_afresh(state, name, Country(occupier=victor))
            remove(state, tuple(unit for unit in state.units if FORCES[unit].nation == name))
        rehouse(state, name, ALLIES)


class Annexation(Business):
    id, rule = "annexation", ANNEXATION

    def objection(self, state: State, side: str, target: str) -> Refusal | None:
        country = state.countries[target]
        if side not in country.claims or side in country.annexed_by:
            return self.rule.refuse("no-claim", side=side, country=target)
        return None

    def carry_out(self, state: State, side: str, target: str) -> None:
        update(state, target, annexed_by=(*state.countries[target].annexed_by, side))
        state.tell(self.rule, "annexed", side=side, country=target)
