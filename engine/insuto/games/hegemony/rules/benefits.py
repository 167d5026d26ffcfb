"""The State provides for a class, and the class collects."""

from collections.abc import Mapping

from insuto.core import Refusal, Rule, Value
from insuto.games.hegemony.pieces import (
    ABROAD,
    CUBES,
    MONEY,
    NOTHING,
    RESOURCES,
    STATE,
    SUPPLY,
    Counts,
    added,
    counts,
    lot,
    lots,
)
from insuto.games.hegemony.rules.bag import put_in_bag
from insuto.games.hegemony.rules.legitimacy import Reward
from insuto.games.hegemony.rules.money import deposit, price_objection, score, withdraw
from insuto.games.hegemony.rules.sales import Sale, sellers
from insuto.games.hegemony.rules.stocks import LIMITED_PIECES, adjust, held, receive, shortage
from insuto.games.hegemony.rules.tasks import DONE, Choose, Effect, first, one_to
from insuto.games.hegemony.state import State

PROVIDING = Rule("providing")
BUYING_TO_PROVIDE = Rule("buying-to-provide")
COLLECTING = Rule("collecting-benefits")

COLLECTION_VP = 1


def _vendors(state: State, resource: str, to: str) -> list[str]:
    return [seller for seller in sellers(state, resource) if seller not in (STATE, to)]


def _funding_objection(
    state: State, to: str, gift: Counts, bought: Sale | None = None
) -> Refusal | None:
    """Why the State could not gather a gift even in the cheapest way, after one purchase."""
    cost = gift.get(MONEY, 0) + (bought.cost(state) if bought else 0)
    for resource in (each for each in RESOURCES if each in gift):
        units = [
            Sale(STATE, seller, resource, 1)
            for seller in (STATE, *_vendors(state, resource, to))
            for _ in range(gift[resource] if seller == ABROAD else held(state, seller, resource))
        ]
        needed = gift[resource]
        if bought and bought.resource == resource:
            needed -= bought.amount
            for _ in range(bought.amount):
                units.remove(Sale(STATE, bought.seller, resource, 1))
        if len(units) < needed:
            return PROVIDING.refuse("cannot-gather", needs=lot(needed, resource), has=len(units))
        cost += sum(sorted(unit.cost(state) for unit in units)[:needed])
    return price_objection(state, STATE, cost, PROVIDING)


class Provide(Effect):
    """The same gift for each of these classes."""

    to: tuple[str, ...]
    gift: Counts
    reward: Reward | None = None

    def obstacle(self, state: State) -> Refusal | None:
        in_all = counts(**{item: amount * len(self.to) for item, amount in self.gift.items()})
        return first(self._lack(state, seat, in_all) for seat in self.to)

    def run(self, state: State) -> None:
        for seat in self.to if self.gift else ():
            if seat not in state.provided:
                state.provided = (*state.provided, seat)
                _discard_benefits(state, seat)
            goal = state.players[seat].benefits
            for item, amount in self.gift.items():
                goal = added(goal, item, amount)
            self.go_on(state, Procure(seat, goal, optional=True), Deliver(seat, goal, self))

    def _lack(self, state: State, seat: str, gift: Counts) -> Refusal | None:
        if gift.get(CUBES, 0) > state.spare_cubes.get(seat, 0):
            return LIMITED_PIECES.refuse("supply-empty", item=CUBES)
        influence = sorted(gift.keys() - {CUBES, MONEY, *RESOURCES})
        too_little = first(
            shortage(state, STATE, each, gift[each], PROVIDING) for each in influence
        )
        return too_little or _funding_objection(state, seat, gift)


def _discard_benefits(state: State, seat: str) -> None:
    if stale := state.players[seat].benefits:
        state.update(seat, benefits=NOTHING)
        deposit(state, SUPPLY, stale.get(MONEY, 0))
        state.spare_cubes = added(state.spare_cubes, seat, stale.get(CUBES, 0))
        state.tell(PROVIDING, "benefits-discarded", seat=seat, items=lots(stale))


def _lacking(state: State, seat: str, goal: Counts) -> Counts:
    there = state.players[seat].benefits
    return counts(**{item: amount - there.get(item, 0) for item, amount in goal.items()})


class Procure(Choose[Sale]):
    """Buy for a gift, until the State is content to take the rest from its own stock."""

    prompt = "procure"
    to: str
    goal: Counts

    def values(self, state: State) -> Mapping[str, Value]:
        return {"seat": self.to, "items": lots(_lacking(state, self.to, self.goal))}

    def candidates(self, state: State) -> Mapping[str, Sale]:
        sales = (
            Sale(STATE, seller, resource, amount)
            for resource in _lacking(state, self.to, self.goal)
            if resource in RESOURCES
            for seller in sellers(state, resource)
            if seller != STATE
            # One too many is listed, so that the State can be told why not.
            for amount in one_to(self.goal[resource] + 1)
        )
        return {sale.id: sale for sale in sales}

    def bar(self, state: State, pick: Sale) -> Refusal | None:
        lacking = _lacking(state, self.to, self.goal)
        if pick.amount > lacking[pick.resource]:
            return BUYING_TO_PROVIDE.refuse("procure-limit", most=lacking[pick.resource])
        if pick.seller == self.to:
            return BUYING_TO_PROVIDE.refuse("not-from-the-recipient", seat=self.to)
        too_few = pick.stock_objection(state, BUYING_TO_PROVIDE)
        return too_few or _funding_objection(state, self.to, lacking, pick)

    def objection(self, state: State, choice: str) -> Refusal | None:
        if choice != DONE:
            return super().objection(state, choice)
        lacking = _lacking(state, self.to, self.goal).items()
        return first(shortage(state, STATE, *each, PROVIDING) for each in lacking)

    def take(self, state: State, pick: Sale) -> None:
        pick.settle(state, BUYING_TO_PROVIDE)
        benefits = state.players[self.to].benefits
        state.update(self.to, benefits=added(benefits, pick.resource, pick.amount))
        state.then(self)


class Deliver(Effect):
    to: str
    goal: Counts
    provision: Provide

    def run(self, state: State) -> None:
        for item, amount in _lacking(state, self.to, self.goal).items():
            if item == MONEY:
                withdraw(state, STATE, amount)
            elif item == CUBES:
                state.spare_cubes = added(state.spare_cubes, self.to, -amount)
            else:
                adjust(state, STATE, item, -amount)
        state.update(self.to, benefits=self.goal)
        gift, reward = self.provision.gift, self.provision.reward
        state.tell(PROVIDING, "provided", seat=self.to, items=lots(gift))
        if reward:
            reward.grant(state, self.to, self.cause, sum(gift.values()))


class Collect(Effect):
    def obstacle(self, state: State) -> Refusal | None:
        return None if state.players[self.seat].benefits else COLLECTING.refuse("no-benefits")

    def run(self, state: State) -> None:
        seat, benefits = self.seat, state.players[self.seat].benefits
        state.update(seat, benefits=NOTHING)
        state.tell(COLLECTING, "collected", seat=seat, items=lots(benefits))
        for item, amount in benefits.items():
            if item == MONEY:
                deposit(state, seat, amount)
            elif item == CUBES:
                put_in_bag(state, seat, amount, COLLECTING)
            else:
                receive(state, seat, item, amount, COLLECTING)
        score(state, STATE, COLLECTION_VP, COLLECTING)
