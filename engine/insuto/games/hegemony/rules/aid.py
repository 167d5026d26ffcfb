"""The ways in which events and the State's cards have it help a class."""

from collections.abc import Mapping

from insuto.core import FrozenMap, Refusal, compound
from insuto.games.hegemony.pieces import CAPITALIST, CLASSES, WORKING, Counts, counts, lot
from insuto.games.hegemony.rules.benefits import Provide
from insuto.games.hegemony.rules.bills import Propose
from insuto.games.hegemony.rules.effects import ChoosePlan, Score, Spend
from insuto.games.hegemony.rules.legitimacy import PAIRS, Reward
from insuto.games.hegemony.rules.tallies import Amount
from insuto.games.hegemony.rules.tasks import Choose, ChooseSeveral, Task, one_to, plain
from insuto.games.hegemony.state import State


class Grant(ChoosePlan):
    """A fixed gift for any class, or for any two."""

    prompt = "beneficiary"
    gift: Counts
    reward: Reward
    to_a_pair: bool = False

    def candidates(self, state: State) -> Mapping[str, tuple[Task, ...]]:
        groups = PAIRS if self.to_a_pair else {seat: (seat,) for seat in CLASSES}
        return {name: (Provide(to, self.gift, self.reward),) for name, to in groups.items()}


class Aid(Choose[str]):
    """A gift that goes by the size of the class. Of two items, it must be a mix."""

    prompt = "beneficiary"
    items: tuple[str, ...]
    amount: Amount
    rewards: FrozenMap[str, Reward]
    """The classes that may be helped, each with what that earns."""

    def candidates(self, state: State) -> Mapping[str, str]:
        return plain(self.rewards)

    def bar(self, state: State, pick: str) -> Refusal | None:
        if (due := self.amount.of(state, pick)) < len(self.items):
            kind = "too-little-for-a-mix" if due else "nothing-to-provide"
            return self.cause.refuse(kind, seat=pick, items=self.items, due=due)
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


class Mix(ChoosePlan):
    prompt = "mix"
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


class SplitCubes(ChoosePlan):
    prompt = "split"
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


class HandOut(ChooseSeveral[Provide]):
    """A small gift at a time, to whichever classes."""

    prompt = "beneficiary"
    gift: Counts
    reward: Reward

    def candidates(self, state: State) -> Mapping[str, Provide]:
        return {seat: Provide((seat,), self.gift, self.reward) for seat in CLASSES}

    def bar(self, state: State, pick: Provide) -> Refusal | None:
        return self.obstacle_to(state, pick)

    def take(self, state: State, pick: Provide) -> None:
        self.go_on(state, pick)


class Donate(ChoosePlan):
    """Spend up to `most`, in steps, for `vp` a step."""

    prompt = "donate"
    item: str
    most: int
    step: int = 1
    vp: int = 1

    def candidates(self, state: State) -> Mapping[str, tuple[Task, ...]]:
        amounts = {steps: steps * self.step for steps in one_to(self.most // self.step)}
        return {
            lot(amount, self.item): (Spend(self.item, amount), Score(steps * self.vp))
            for steps, amount in amounts.items()
        }


class Concede(Choose[str]):
    """Propose whatever bill a class names."""

    prompt = "beneficiary"
    rewards: FrozenMap[str, Reward]

    def candidates(self, state: State) -> Mapping[str, str]:
        return plain(self.rewards)

    def bar(self, state: State, pick: str) -> Refusal | None:
        return self.obstacle_to(state, Propose())

    def take(self, state: State, pick: str) -> None:
        self.rewards[pick].grant(state, pick, self.cause)
        self.go_on(state, Propose(named_by=pick))
