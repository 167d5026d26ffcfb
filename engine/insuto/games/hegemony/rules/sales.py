"""Who sells what, at what price, and what a sale brings the State."""

from collections.abc import Mapping
from dataclasses import dataclass

from insuto.core import Refusal, Rule, compound, round_up, unconfirmed
from insuto.games.hegemony.pieces import (
    ABROAD,
    CAPITALIST,
    FOOD,
    GOODS,
    LUXURY,
    MEDIA,
    MIDDLE,
    RESOURCES,
    STATE,
    TRADE,
    VP,
    lot,
)
from insuto.games.hegemony.rules.legitimacy import LEGITIMACY, Reward
from insuto.games.hegemony.rules.money import pay
from insuto.games.hegemony.rules.policies import TARIFFS, WELFARE, WELFARE_PRICE
from insuto.games.hegemony.rules.stocks import adjust, shortage
from insuto.games.hegemony.rules.tasks import ChooseSeveral
from insuto.games.hegemony.state import State

STATE_SALES = Rule("state-sales")
CHEAP_WELFARE = unconfirmed("cheap-welfare")
FREE_WELFARE = Rule("free-welfare")
IMPORTS = Rule("imports")
PRICES = Rule("prices")
OWN_OUTPUT = Rule("own-output")

STATE_PRICES = {FOOD: 12, LUXURY: 8, MEDIA: 10}
IMPORT_PRICES = {FOOD: 10, LUXURY: 6}
PRICE_CHOICES = {each: (9, 12, 15) if each == FOOD else (5, 8, 10) for each in RESOURCES}
WELFARE_REWARDS = {"A": Reward(LEGITIMACY, per=3), "B": Reward(VP)}
HALF_PRICE = round_up

SELLERS = (MIDDLE, CAPITALIST, STATE, ABROAD)


def sellers(state: State, resource: str) -> list[str]:
    sells = {ABROAD: resource in GOODS, STATE: True}
    return [each for each in SELLERS if sells.get(each, each in state.seats and resource != MEDIA)]


def unit_price(state: State, seller: str, resource: str) -> int:
    """Before any tariff."""
    if seller == ABROAD:
        return IMPORT_PRICES[resource]
    if seller != STATE:
        return state.players[seller].prices[resource]
    if resource in WELFARE:
        return WELFARE_PRICE[state.policies[WELFARE[resource]]]
    return STATE_PRICES[resource]


@dataclass(frozen=True)
class Sale:
    buyer: str
    seller: str
    resource: str
    amount: int
    terms: str | None = None
    """A card's: "half_price", "state_pays_half" or "duty_free"."""

    @property
    def id(self) -> str:
        return compound("lot", self.amount, self.resource, self.seller)

    def bill(self, state: State) -> int:
        if self.seller == self.buyer:
            return 0
        return self.amount * unit_price(state, self.seller, self.resource)

    def buyers_share(self, state: State) -> int:
        halved = self.terms in ("half_price", "state_pays_half")
        return HALF_PRICE(self.bill(state), 2) if halved else self.bill(state)

    def tariff(self, state: State) -> int:
        if self.seller != ABROAD or self.buyer == STATE or self.terms == "duty_free":
            return 0
        return self.amount * TARIFFS[state.policies[TRADE]][self.resource]

    def cost(self, state: State) -> int:
        return self.buyers_share(state) + self.tariff(state)

    def stock_objection(self, state: State, rule: Rule) -> Refusal | None:
        if self.seller == ABROAD:
            return None
        return shortage(state, self.seller, self.resource, self.amount, rule)

    def settle(self, state: State, rule: Rule) -> None:
        """Take the resource from the seller and pay for it. Where it goes is up to the caller."""
        buyer, seller, items = self.buyer, self.seller, lot(self.amount, self.resource)
        bill, share = self.bill(state), self.buyers_share(state)
        if seller != ABROAD:
            adjust(state, seller, self.resource, -self.amount)
        if seller == buyer:
            state.tell(OWN_OUTPUT, "own-output-taken", items=items)
            return
        price = unit_price(state, seller, self.resource)
        state.tell(rule, "bought", seat=buyer, items=items, seller=seller, price=price, bill=bill)
        pay(state, buyer, seller, share, {STATE: STATE_SALES, ABROAD: IMPORTS}.get(seller, rule))
        if self.terms == "state_pays_half":
            pay(state, STATE, seller, bill - share, rule)
        if tariff := self.tariff(state):
            state.tell(IMPORTS, "tariff-due", items=items, amount=tariff)
            pay(state, buyer, STATE, tariff, IMPORTS)
        if seller == STATE and self.resource in WELFARE:
            letter = state.policies[WELFARE[self.resource]]
            if reward := WELFARE_REWARDS.get(letter):
                reward.grant(state, buyer, CHEAP_WELFARE if price else FREE_WELFARE, self.amount)


class AdjustPrices(ChooseSeveral[tuple[str, int]]):
    prompt = "prices"
    resources: tuple[str, ...] = RESOURCES

    def candidates(self, state: State) -> Mapping[str, tuple[str, int]]:
        prices = state.players[self.seat].prices
        return {
            compound("price", resource, price): (resource, price)
            for resource in self.resources
            for price in PRICE_CHOICES[resource]
            if price != prices[resource]
        }

    def take(self, state: State, pick: tuple[str, int]) -> None:
        resource, price = pick
        state.update(self.seat, prices=state.players[self.seat].prices.put(resource, price))
        state.tell(self.cause, "price-set", seat=self.seat, item=resource, price=price)
