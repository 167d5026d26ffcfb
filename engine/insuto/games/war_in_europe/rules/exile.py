"""What may become of an occupied country: exile, liberation and Bolshevization."""

from insuto.core import Refusal, house_rule
from insuto.games.war_in_europe.rules.business import Business, CountryDecision
from insuto.games.war_in_europe.rules.relations import at_war, join, update
from insuto.games.war_in_europe.state import State

EXILE = house_rule("exile")
LIBERATION = house_rule("liberation")
BOLSHEVIZATION = house_rule("bolshevization")


def house(state: State, name: str, host: str) -> None:
    update(state, name, exile_host=host)
    state.tell(EXILE, "exiled", country=name, host=host)


def rehouse(state: State, fallen: str, host: str) -> None:
    """Governments in exile move on when their host surrenders."""
    for name, country in state.countries.items():
        if country.exile_host == fallen:
            house(state, name, host)


class Exile(Business):
    id, rule = "exile", EXILE

    def objection(self, state: State, side: str, target: str) -> Refusal | None:
        country = state.countries[target]
        if country.occupier in (None, side):
            return self.rule.refuse("not-overrun", country=target)
        return self.rule.refuse("already-exiled", country=target) if country.exile_host else None

    def carry_out(self, state: State, side: str, target: str) -> None:
        state.then(ChooseHost(side, target))


class ChooseHost(CountryDecision):
    prompt = "choose-host"

    def choices(self, state: State) -> tuple[str, ...]:
        members = (name for name, each in state.countries.items() if each.side == self.side)
        return (self.side, *members)

    def resolve(self, state: State, choice: str) -> None:
        house(state, self.country, choice)


class Liberation(Business):
    id, rule = "liberation", LIBERATION

    def objection(self, state: State, side: str, target: str) -> Refusal | None:
        country = state.countries[target]
        if not country.exile_host:
            return self.rule.refuse("not-exiled", country=target)
        if not at_war(state, side, str(country.occupier)):
            return self.rule.refuse("not-at-war", camp=side, other=str(country.occupier))
        return None

    def carry_out(self, state: State, side: str, target: str) -> None:
        state.tell(self.rule, "liberated", country=target)
        join(state, target, side)


class Bolshevization(Business):
    id, rule = "bolshevization", BOLSHEVIZATION

    def objection(self, state: State, side: str, target: str) -> Refusal | None:
        country = state.countries[target]
        if country.occupier != side:
            return self.rule.refuse("not-occupied", country=target, side=side)
        return self.rule.refuse("bolshevized", country=target) if country.bolshevized else None

    def carry_out(self, state: State, side: str, target: str) -> None:
        update(state, target, bolshevized=True)
        state.tell(self.rule, "bolshevized", country=target)
