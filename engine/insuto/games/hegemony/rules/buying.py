"""The Working and Middle Classes go shopping: by choice, and for the food that they need."""

from collections.abc import Mapping
from dataclasses import replace

from insuto.core import Refusal, Rule, Value, compound
from insuto.games.hegemony.pieces import FOOD, INDUSTRIES, MIDDLE, WORKING, added
from insuto.games.hegemony.rules.legitimacy import CARD_LEGITIMACY, Reward
from insuto.games.hegemony.rules.money import price_objection
from insuto.games.hegemony.rules.sales import SELLERS, Sale, sellers
from insuto.games.hegemony.rules.stocks import receive
from insuto.games.hegemony.rules.tasks import Choose, Effect, HowMany, one_to
from insuto.games.hegemony.rules.workers import population
from insuto.games.hegemony.state import State

BUYING = Rule("buying")
NEEDS = Rule("covering-needs")

MOST_SOURCES = 2


class BuyAmount(HowMany):
    prompt = "buy-amount"
    resource: str
    seller: str
    times_population: int = 1
    terms: str | None = None
    reward: Reward | None = None

    def values(self, state: State) -> Mapping[str, Value]:
        return {"item": self.resource, "seller": self.seller}

    def most(self, state: State) -> int:
        return self.times_population * population(state, self.seat)

    def bar(self, state: State, amount: int) -> Refusal | None:
        sale = Sale(self.seat, self.seller, self.resource, amount, self.terms)
        too_dear = price_objection(state, self.seat, sale.cost(state), self.cause)
        return sale.stock_objection(state, self.cause) or too_dear

    def resolve(self, state: State, choice: int) -> None:
        if not choice:
            return
        Sale(self.seat, self.seller, self.resource, choice, self.terms).settle(state, self.cause)
        receive(state, self.seat, self.resource, choice, self.cause)
        if self.reward:
            self.reward.grant(state, self.seat, CARD_LEGITIMACY, choice)


class Buy(Choose[BuyAmount]):
    """Pick a resource and a seller, and then perhaps another seller of the same."""

    prompt = "buy"
    resources: tuple[str, ...] = INDUSTRIES
    among: tuple[str, ...] = SELLERS
    sources: int | None = MOST_SOURCES
    times_population: int = 1
    terms: str | None = None
    reward: Reward | None = None
    visited: tuple[str, ...] = ()

    def candidates(self, state: State) -> Mapping[str, BuyAmount]:
        details = (self.times_population, self.terms, self.reward)
        return {
            compound("offer", resource, seller): BuyAmount(
                resource, seller, *details, seat=self.seat, cause=self.cause
            )
            for resource in self.resources
            for seller in sellers(state, resource)
            if seller in self.among and seller not in self.visited
        }

    def bar(self, state: State, pick: BuyAmount) -> Refusal | None:
        if len(self.visited) == self.sources:
            return self.cause.refuse("no-more-sources", most=len(self.visited))
        return pick.obstacle(state)

    def is_needed(self, state: State) -> bool:
        return bool(self.candidates(state)) if self.visited else super().is_needed(state)

    def take(self, state: State, pick: BuyAmount) -> None:
        visited = (*self.visited, pick.seller)
        state.then(pick, replace(self, resources=(pick.resource,), visited=visited, optional=True))


class CoverNeeds(Effect):
    def run(self, state: State) -> None:
        state.then(*(Eat(seat=seat) for seat in (MIDDLE, WORKING) if seat in state.seats))


class Eat(Effect):
    def run(self, state: State) -> None:
        seat, goods = self.seat, state.players[self.seat].goods
        needed = population(state, seat)
        eaten = min(needed, goods.get(FOOD, 0))
        state.update(seat, goods=added(goods, FOOD, -eaten))
        state.tell(NEEDS, "food-needed", seat=seat, needs=needed, own=eaten, short=needed - eaten)
        if stored := min(needed - eaten, state.players[seat].stock.get(FOOD, 0)):
            Sale(seat, seat, FOOD, stored).settle(state, NEEDS)
        state.then(BuyFood(needed - eaten - stored, seat=seat))


class BuyFood(Choose[Sale]):
    """Compulsory, so the price is no bar."""

    prompt = "buy-food"
    short: int

    def values(self, state: State) -> Mapping[str, Value]:
        return {"short": self.short}

    def candidates(self, state: State) -> Mapping[str, Sale]:
        sales = (
            Sale(self.seat, seller, FOOD, amount)
            for seller in sellers(state, FOOD)
            for amount in reversed(one_to(self.short))
        )
        return {sale.id: sale for sale in sales}

    def bar(self, state: State, pick: Sale) -> Refusal | None:
        return pick.stock_objection(state, NEEDS)

    def take(self, state: State, pick: Sale) -> None:
        pick.settle(state, NEEDS)
        state.then(replace(self, short=self.short - pick.amount))
