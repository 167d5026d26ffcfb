"""Pending work. A state keeps it as a stack of frames, so a game can be saved at any decision."""

from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar, Final, Generic, TypeAlias, TypeVar

from insuto.core.errors import BadInput, IllegalMove, did_you_mean
from insuto.core.frozen import FrozenMap
from insuto.core.rules import Refusal, Value

Choice: TypeAlias = str | int
"""An answer to a decision: a number, or the id of something that has a name."""
S = TypeVar("S")
C = TypeVar("C", bound=Choice)

CHANCE: Final = "chance"
"""The actor who rolls dice and turns up cards."""


@dataclass(frozen=True)
class Frame(Generic[S]):
    """A piece of pending work: a `Step` or a `Decision`, as a frozen dataclass of plain data."""


@dataclass(frozen=True)
class Step(Frame[S]):
    """Work that needs nobody's choice."""

    def run(self, state: S) -> None:
        raise NotImplementedError


@dataclass(frozen=True)
class Decision(Frame[S], Generic[S, C]):
    """A choice to be made. `objection` alone says what is legal: options and refusals follow."""

    prompt: ClassVar[str]
    """It is put in words by the message `prompts.<prompt>`."""
    answers: ClassVar[Sequence[Any]]
    """Its `choices`, if they are the same in every state."""
    labels: ClassVar[Mapping[Any, Value]] = FrozenMap()
    """Each choice's `label`, where that is not its own name and is the same in every state."""
    passing: ClassVar[Choice | None] = None
    """The choice that lets a chance go by, if players are asked even when they have no other, so as
    to give no secret away. The Play page then makes it for a person who has only bots to fool."""

    def actor(self, state: S) -> str:
        """The seat that chooses, or `CHANCE`."""
        raise NotImplementedError

    def choices(self, state: S) -> Sequence[C]:
        """Every well-formed answer, legal or not: all the countries, say."""
        return self.answers

    def objection(self, state: S, choice: C) -> Refusal | None:
        """Why `choice` is illegal, or None when it is legal."""
        return None

    def resolve(self, state: S, choice: C) -> None:
        """Carry out a legal choice."""
        raise NotImplementedError

    def is_needed(self, state: S) -> bool:
        """False to have the decision dropped when its turn comes."""
        return True

    def values(self, state: S) -> Mapping[str, Value]:
        """What the prompt mentions, besides the `actor`."""
        return {}

    def label(self, state: S, choice: C) -> Value:
        """What a choice is called here, if not by its own name: "done" may stand for a no."""
        return self.labels.get(choice, choice)

    def options(self, state: S) -> Iterator[C]:
        """The legal choices."""
        return (each for each in self.choices(state) if self.objection(state, each) is None)

    def check(self, state: S, choice: C) -> None:
        """Raise `BadInput` for a malformed choice, and `IllegalMove` for an illegal one."""
        choices = self.choices(state)
        # True and 1.0 both equal 1, but neither is a die roll.
        if type(choice) not in (str, int) or choice not in choices:
            hint = did_you_mean(choice, choices)
            raise BadInput(f"{choice!r} is no answer to the decision {self.prompt!r}{hint}")
        if refusal := self.objection(state, choice):
            raise IllegalMove(refusal)

    def shortlist(self, state: S) -> Container[C] | None:
        """Where few choices are legal, some that include them all. It only speeds `pick` up."""
        return None

    def pick(self, state: S, rng: Random) -> C:
        """A legal choice, uniformly at random, found without listing them all."""
        untried, shortlist = list(self.choices(state)), self.shortlist(state)
        for count in range(len(untried), 0, -1):
            choice = untried.pop(int(rng.random() * count))
            if (shortlist is None or choice in shortlist) and not self.objection(state, choice):
                return choice
        raise RuntimeError(f"dead end: {self} has no legal choice")


@dataclass(frozen=True)
class Chance(Decision[S, C]):
    """A die roll or a card turned up, with every option equally likely."""

    def actor(self, state: S) -> str:
        return CHANCE

    def weight(self, state: S, choice: C) -> int:
        return 1


@dataclass(frozen=True)
class WeightedChance(Chance[S, C]):
    """Chance whose options differ in likelihood, such as a cube drawn from a bag."""

    def weight(self, state: S, choice: C) -> int:
        """How likely a legal choice is, relative to the others."""
        raise NotImplementedError

    def pick(self, state: S, rng: Random) -> C:
        shortlist = self.shortlist(state)
        tried = (each for each in self.choices(state) if shortlist is None or each in shortlist)
        options = [each for each in tried if not self.objection(state, each)]
        return rng.choices(options, [self.weight(state, each) for each in options])[0]
