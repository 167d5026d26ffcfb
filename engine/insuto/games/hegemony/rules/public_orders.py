"""Events in which the State spends money on the owning classes' businesses."""

from collections.abc import Mapping
from dataclasses import replace

from insuto.core import Refusal, Value, at_least
from insuto.games.hegemony.components import COMPANIES, CompanyCard
from insuto.games.hegemony.pieces import CAPITALIST, MIDDLE, STATE
from insuto.games.hegemony.rules.companies import Build
from insuto.games.hegemony.rules.legitimacy import Reward
from insuto.games.hegemony.rules.money import price_objection
from insuto.games.hegemony.rules.sales import Sale
from insuto.games.hegemony.rules.stocks import gain, held, room_objection
from insuto.games.hegemony.rules.tasks import Choose, one_to
from insuto.games.hegemony.rules.workers import owned
from insuto.games.hegemony.state import State

SPONSORSHIP_TEST = at_least


class Sponsor(Choose[CompanyCard]):
    """Pay for a company from a class's market, which that class then builds."""

    prompt = "sponsor"
    least_cost: int
    reward: Reward

    def candidates(self, state: State) -> Mapping[str, CompanyCard]:
        return {card: COMPANIES[card] for each in state.players.values() for card in each.market}

    def bar(self, state: State, pick: CompanyCard) -> Refusal | None:
        if not SPONSORSHIP_TEST(pick.cost, self.least_cost):
            return self.cause.refuse("too-cheap", company=pick.id, least=self.least_cost)
        too_dear = price_objection(state, STATE, pick.cost, self.cause)
        return too_dear or self._builder(pick).bar(state, pick)

    def take(self, state: State, pick: CompanyCard) -> None:
        self._builder(pick).take(state, pick)
        self.reward.grant(state, pick.deck, self.cause)

    def _builder(self, card: CompanyCard) -> Build:
        return Build(state_pays="all", employed_too=False, seat=card.deck, cause=self.cause)


class StockUp(Choose[Sale]):
    """Buy from the Middle and Capitalist Classes: in all, one for each public company at most."""

    prompt = "stock-up"
    resource: str
    reward: Reward
    among: tuple[str, ...] = (MIDDLE, CAPITALIST)
    bought: int = 0

    def values(self, state: State) -> Mapping[str, Value]:
        return {"item": self.resource, "most": self._most(state)}

    def candidates(self, state: State) -> Mapping[str, Sale]:
        sales = (
            Sale(STATE, seller, self.resource, amount)
            for seller in self.among
            for amount in one_to(held(state, seller, self.resource))
        )
        return {sale.id: sale for sale in sales}

    def bar(self, state: State, pick: Sale) -> Refusal | None:
        if pick.amount > self._most(state):
            return self.cause.refuse("stock-up-limit", most=self._most(state))
        too_dear = price_objection(state, STATE, pick.cost(state), self.cause)
        return room_objection(state, self.resource, pick.amount) or too_dear

    def take(self, state: State, pick: Sale) -> None:
        pick.settle(state, self.cause)
        gain(state, STATE, self.resource, pick.amount, self.cause)
        self.reward.grant(state, pick.seller, self.cause, pick.amount)
        among = tuple(seller for seller in self.among if seller != pick.seller)
        state.then(replace(self, among=among, bought=pick.amount, optional=True))

    def _most(self, state: State) -> int:
        return len(owned(state, STATE)) - self.bought
