"""The ways in which events and the State's cards have it help a class."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import ClassVar

from insuto.core import FrozenMap, Refusal, Value, at_least, compound
from insuto.games.hegemony.components import COMPANIES, CompanyCard
from insuto.games.hegemony.pieces import (
    CAPITALIST,
    CLASSES,
    MIDDLE,
    STATE,
    WORKING,
    Counts,
    counts,
    lot,
)
from insuto.games.hegemony.rules.benefits import Provide
from insuto.games.hegemony.rules.bills import Propose
from insuto.games.hegemony.rules.companies import Build
from insuto.games.hegemony.rules.effects import ChoosePlan, Score, Spend
from insuto.games.hegemony.rules.legitimacy import PAIRS, Reward
from insuto.games.hegemony.rules.money import price_objection
from insuto.games.hegemony.rules.sales import Sale
from insuto.games.hegemony.rules.stocks import gain, room_objection
from insuto.games.hegemony.rules.tallies import Amount
from insuto.games.hegemony.rules.tasks import Choose, ChooseSeveral, Task, plain
from insuto.games.hegemony.rules.workers import owned
from insuto.games.hegemony.state import State

SPONSORSHIP_TEST = at_least


@dataclass(frozen=True)
class Grant(ChoosePlan):
    """A fixed gift for any class, or for any two."""

    prompt: ClassVar[str] = "beneficiary"
    gift: Counts
    reward: Reward
    to_a_pair: bool = False

    def candidates(self, state: State) -> Mapping[str, tuple[Task, ...]]:
        groups = PAIRS if self.to_a_pair else {seat: (seat,) for seat in CLASSES}
        return {name: (Provide(to, self.gift, self.reward),) for name, to in groups.items()}


@dataclass(frozen=True)
class Aid(Choose[str]):
    """A gift that goes by the size of the class. Of two items, it must be a mix."""

    prompt: ClassVar[str] = "beneficiary"
    items: tuple[str, ...]
    amount: Amount
    rewards: FrozenMap[str, Reward]
    """The classes that may be helped, each with what that earns."""

    def candidates(self, state: State) -> Mapping[str, str]:
        return plain(self.rewards)

    def bar(self, state: State, pick: str) -> Refusal | None:
        if self.amount.of(state, pick) < len(self.items):
            return self.cause.refuse("nothing-to-provide", seat=pick, items=self.items)
        return self.obstacle_to(state, self._plan(state, pick))

    def take(self, state: State, pick: str) -> None:
        self.go_on(state, self._plan(state, pick))

    def _plan(self, state: State, seat: str) -> Task:
        amount, reward = self.amount.of(state, seat), self.rewards[seat]
        match self.items:
            case (one, other):
                return Mix(seat, one, other, amount, reward)
        return Provide((seat,), counts(**dict.fromkeys(self.items, amount)), reward)


def alike(reward: Reward, *classes: str) -> FrozenMap[str, Reward]:
    return FrozenMap(dict.fromkeys(classes, reward))


@dataclass(frozen=True)
class Mix(ChoosePlan):
    prompt: ClassVar[str] = "mix"
    to: str
    one: str
    other: str
    total: int
    reward: Reward

    def candidates(self, state: State) -> Mapping[str, tuple[Task, ...]]:
        gifts = ({self.one: n, self.other: self.total - n} for n in range(1, self.total))
        return {
            compound("mix", gift[self.one], self.one, gift[self.other], self.other): (
                Provide((self.to,), counts(**gift), self.reward),
            )
            for gift in gifts
        }


@dataclass(frozen=True)
class SplitCubes(ChoosePlan):
    prompt: ClassVar[str] = "split"
    cubes: int
    reward: Reward

    def candidates(self, state: State) -> Mapping[str, tuple[Task, ...]]:
        splits = ({WORKING: n, CAPITALIST: self.cubes - n} for n in range(self.cubes + 1))
        return {
            compound("split", *split.values()): tuple(
                Provide((seat,), counts(cubes=cubes), self.reward) for seat, cubes in split.items()
            )
            for split in splits
        }


@dataclass(frozen=True)
class HandOut(ChooseSeveral[Provide]):
    """A small gift at a time, to whichever classes."""

    prompt: ClassVar[str] = "beneficiary"
    gift: Counts
    reward: Reward

    def candidates(self, state: State) -> Mapping[str, Provide]:
        return {seat: Provide((seat,), self.gift, self.reward) for seat in CLASSES}

    def bar(self, state: State, pick: Provide) -> Refusal | None:
        return self.obstacle_to(state, pick)

    def take(self, state: State, pick: Provide) -> None:
        self.go_on(state, pick)


@dataclass(frozen=True)
class Donate(ChoosePlan):
    """Spend up to `most`, in steps, for `vp` a step."""

    prompt: ClassVar[str] = "donate"
    item: str
    most: int
    step: int = 1
    vp: int = 1

    def candidates(self, state: State) -> Mapping[str, tuple[Task, ...]]:
        return {
            lot(amount, self.item): (Spend(self.item, amount), Score(amount // self.step * self.vp))
            for amount in range(self.step, self.most + 1, self.step)
        }


@dataclass(frozen=True)
class Concede(Choose[str]):
    """Propose whatever bill a class names."""

    prompt: ClassVar[str] = "beneficiary"
    rewards: FrozenMap[str, Reward]

    def candidates(self, state: State) -> Mapping[str, str]:
        return plain(self.rewards)

    def bar(self, state: State, pick: str) -> Refusal | None:
        return self.obstacle_to(state, Propose())

    def take(self, state: State, pick: str) -> None:
        self.rewards[pick].grant(state, pick, 1, self.cause)
        self.go_on(state, Propose(named_by=pick))


@dataclass(frozen=True)
class Sponsor(Choose[CompanyCard]):
    """Pay for a company from a class's market, which that class then builds."""

    prompt: ClassVar[str] = "sponsor"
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
        self.reward.grant(state, pick.deck, pick.cost, self.cause)

    def _builder(self, card: CompanyCard) -> Build:
        return Build(state_pays="all", seat=card.deck, cause=self.cause)


@dataclass(frozen=True)
class StockUp(Choose[Sale]):
    """Buy from the Middle and Capitalist Classes: in all, one for each public company at most."""

    prompt: ClassVar[str] = "stock-up"
    resource: str
    reward: Reward
    among: tuple[str, ...] = (MIDDLE, CAPITALIST)
    bought: int = 0

    def values(self, state: State) -> Mapping[str, Value]:
        return {"item": self.resource, "most": self._most(state)}

    def candidates(self, state: State) -> Mapping[str, Sale]:
        sales = (
            Sale(STATE, seller, self.resource, amount + 1)
            for seller in self.among
            for amount in range(state.players[seller].stock.get(self.resource, 0))
        )
        return {sale.id: sale for sale in sales}

    def bar(self, state: State, pick: Sale) -> Refusal | None:
        if pick.amount > self._most(state):
            return self.cause.refuse("no-more", most=self._most(state))
        too_dear = price_objection(state, STATE, pick.cost(state), self.cause)
        return room_objection(state, self.resource, pick.amount) or too_dear

    def take(self, state: State, pick: Sale) -> None:
        pick.settle(state, self.cause)
        gain(state, STATE, self.resource, pick.amount, self.cause)
        self.reward.grant(state, pick.seller, pick.amount, self.cause)
        among = tuple(seller for seller in self.among if seller != pick.seller)
        state.then(replace(self, among=among, bought=pick.amount, optional=True))

    def _most(self, state: State) -> int:
        return len(owned(state, STATE)) - self.bought
