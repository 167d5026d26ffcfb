"""An item on the agenda of a diplomatic segment: a declaration, or a check."""

from collections.abc import Mapping

from insuto.core import Refusal, Rule, Value
from insuto.games.war_in_europe.rules.deciding import SideDecision
from insuto.games.war_in_europe.state import State


class Business:
    """Whether a country's own conditions are met is for the players to say. The engine says when
    the matter may come up, and for whom."""

    id: str
    rule: Rule

    def targets(self, state: State) -> tuple[str, ...]:
        return tuple(state.countries)

    def objection(self, state: State, side: str, target: str) -> Refusal | None:
        raise NotImplementedError

    def carry_out(self, state: State, side: str, target: str) -> None:
        raise NotImplementedError

    def neutrality_objection(self, state: State, target: str) -> Refusal | None:
        country = state.countries[target]
        if country.occupier:
            return self.rule.refuse("occupied", country=target, side=country.occupier)
        if country.side:
            return self.rule.refuse("on-a-side", country=target, side=country.side)
        return None


class BusinessWithPowers(Business):
    def targets(self, state: State) -> tuple[str, ...]:
        return tuple(side for side in state.sides if side != state.phasing)


class CountryDecision(SideDecision):
    country: str

    def values(self, state: State) -> Mapping[str, Value]:
        return {"side": self.side, "country": self.country}
