"""Effects that many cards share. What is peculiar to a few is in `cards`."""

from collections.abc import Mapping

from insuto.core import FrozenMap, Refusal, Rule, Value
from insuto.games.hegemony.pieces import ABROAD, GOODS, MONEY, STATE, SUPPLY, lot
from insuto.games.hegemony.rules.legitimacy import CARD_LEGITIMACY, Reward, shift
from insuto.games.hegemony.rules.money import pay, price_objection, score
from insuto.games.hegemony.rules.sales import unit_price
from insuto.games.hegemony.rules.stocks import gain, receive, room_objection, shortage, spend
from insuto.games.hegemony.rules.tallies import Amount, tally
from insuto.games.hegemony.rules.tasks import Choose, Effect, HowMany, Task
from insuto.games.hegemony.rules.trade import ship, shipping_objection
from insuto.games.hegemony.state import State

SPENDING = Rule("spending")

LEGITIMACY_SYMBOL = 1


class Gain(Effect):
    """From the supply."""

    item: str
    amount: Amount
    to: tuple[str, ...] = ()
    """Who else gains as much."""

    def run(self, state: State) -> None:
        amount = self.amount.of(state, self.seat)
        for seat in (self.seat, *self.to):
            if self.item == MONEY:
                pay(state, SUPPLY, seat, amount, self.cause)
            else:
                gain(state, seat, self.item, amount, self.cause)


class Pay(Effect):
    amount: Amount
    to: tuple[str, ...] = (SUPPLY,)
    capital_first: bool = False

    def obstacle(self, state: State) -> Refusal | None:
        for payee in sorted({*self.to} - {*state.players, SUPPLY}):
            return self.cause.refuse("not-played", seat=payee)
        price = self.amount.of(state, self.seat) * len(self.to)
        return price_objection(state, self.seat, price, self.cause)

    def run(self, state: State) -> None:
        amount = self.amount.of(state, self.seat)
        for payee in self.to:
            pay(state, self.seat, payee, amount, self.cause, capital_first=self.capital_first)


class Spend(Effect):
    """Back to the supply, from what is already held."""

    item: str
    amount: int

    def obstacle(self, state: State) -> Refusal | None:
        if self.item == MONEY:
            return price_objection(state, self.seat, self.amount, SPENDING)
        return shortage(state, self.seat, self.item, self.amount, SPENDING)

    def run(self, state: State) -> None:
        if self.item == MONEY:
            pay(state, self.seat, SUPPLY, self.amount, SPENDING)
        else:
            spend(state, self.seat, self.item, self.amount, SPENDING)


class Score(Effect):
    vp: int

    def run(self, state: State) -> None:
        score(state, self.seat, self.vp, self.cause)


class Please(Effect):
    """A card's legitimacy symbol: for these classes, or else for the one that plays it."""

    classes: tuple[str, ...] = ()

    def run(self, state: State) -> None:
        for seat in self.classes or (self.seat,):
            shift(state, seat, LEGITIMACY_SYMBOL, CARD_LEGITIMACY)


class Subsidy(Effect):
    """The State pays so much for each of something. Its reward goes by how many there are."""

    each: int
    per: str
    reward: Reward

    def run(self, state: State) -> None:
        count = tally(state, self.seat, self.per)
        state.tell(self.cause, "counted", seat=self.seat, what=self.per, count=count)
        pay(state, STATE, self.seat, self.each * count, self.cause)
        self.reward.grant(state, self.seat, CARD_LEGITIMACY, count)


class SellStock(HowMany):
    prompt = "sell"
    resource: str
    up_to: int
    price: int | None = None
    """Or else the seller's price at home."""
    buyer: str = ABROAD
    reward: Reward | None = None
    needs_room: bool = False

    def values(self, state: State) -> Mapping[str, Value]:
        return {"item": self.resource, "buyer": self.buyer, "price": self._price(state)}

    def most(self, state: State) -> int:
        return self.up_to

    def bar(self, state: State, amount: int) -> Refusal | None:
        if self.buyer == ABROAD:
            return shipping_objection(state, self.seat, self.resource, amount, self.cause)
        no_room = room_objection(state, self.resource, amount) if self.needs_room else None
        return shortage(state, self.seat, self.resource, amount, self.cause) or no_room

    def resolve(self, state: State, choice: int) -> None:
        if self.buyer == STATE:
            spend(state, self.seat, self.resource, choice, self.cause)
            # Goods are kept on the State player's own board.
            if STATE in state.seats or self.resource not in GOODS:
                receive(state, STATE, self.resource, choice, self.cause)
        elif choice:
            ship(state, self.seat, self.resource, choice, self.cause)
        pay(state, self.buyer, self.seat, choice * self._price(state), self.cause)
        if self.reward:
            self.reward.grant(state, self.seat, CARD_LEGITIMACY, choice)

    def _price(self, state: State) -> int:
        return self.price or unit_price(state, self.seat, self.resource)


class ChoosePlan(Choose[tuple[Task, ...]]):
    """Each candidate is a few tasks, all of which must be possible."""

    def bar(self, state: State, pick: tuple[Task, ...]) -> Refusal | None:
        return self.obstacle_to(state, *pick)

    def take(self, state: State, pick: tuple[Task, ...]) -> None:
        self.go_on(state, *pick)


class Either(ChoosePlan):
    prompt = "either"
    ways: FrozenMap[str, tuple[Task, ...]]

    def candidates(self, state: State) -> Mapping[str, tuple[Task, ...]]:
        return self.ways


def either(**ways: tuple[Task, ...]) -> Either:
    return Either(FrozenMap(ways))


def for_a_price(*ways: tuple[int, tuple[Task, ...]]) -> Either:
    """Ways that are told apart by a sum of money."""
    return Either(FrozenMap((lot(price, MONEY), tasks) for price, tasks in ways))


class Under(Effect):
    """Only while this section is in force."""

    section: str
    task: Task

    def obstacle(self, state: State) -> Refusal | None:
        return self.obstacle_to(state, self.task) if in_force(state, self.section) else None

    def run(self, state: State) -> None:
        if in_force(state, self.section):
            self.go_on(state, self.task)


def in_force(state: State, section: str) -> bool:
    return section in map(state.section, state.policies)


class IfPossible(Effect):
    """What depends on the first part of a card, and so cannot be judged beforehand."""

    tasks: tuple[Task, ...]

    def run(self, state: State) -> None:
        if not self.obstacle_to(state, *self.tasks):
            self.go_on(state, *self.tasks)
