"""The pieces that every action and card is made of: effects, and small decisions.

An action may be taken when none of its tasks has an `obstacle`. A decision that is left with no
legal answer by the time its turn comes is dropped, so no action can get stuck half-way.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Generic, Self, TypeVar

from insuto.core import Decision, Frame, Frozen, IllegalMove, Refusal, Rule, Step, Value
from insuto.games.hegemony.state import State

CARD_EFFECTS = Rule("card-effects")
DONE = "done"

_T = TypeVar("_T")
_C = TypeVar("_C", str, int)


class Task(Frame[State], Frozen, kw_only=True):
    seat: str = ""
    cause: Rule = CARD_EFFECTS
    """The rule of the action that this is part of."""

    def obstacle(self, state: State) -> Refusal | None:
        """Why this cannot be done now."""
        return None

    def by(self, seat: str, cause: Rule) -> Self:
        return replace(self, seat=seat, cause=cause)

    def obstacle_to(self, state: State, *tasks: "Task") -> Refusal | None:
        """Why these cannot be done as part of the same action."""
        return first(task.by(self.seat, self.cause).obstacle(state) for task in tasks)

    def go_on(self, state: State, *tasks: "Task") -> None:
        """Do these next, as part of the same action."""
        state.then(*(task.by(self.seat, self.cause) for task in tasks))


class Effect(Task, Step[State]):
    """A task that needs nobody's choice."""


class Ask(Task, Decision[State, _C]):
    """A task that its player decides."""

    def actor(self, state: State) -> str:
        return self.seat


class Choose(Ask[str], Generic[_T], kw_only=True):
    """Pick one of the `candidates`, or with `DONE` none if it is optional."""

    optional: bool = False

    def candidates(self, state: State) -> Mapping[str, _T]:
        raise NotImplementedError

    def bar(self, state: State, pick: _T) -> Refusal | None:
        """Why this candidate cannot be picked."""
        return None

    def take(self, state: State, pick: _T) -> None:
        raise NotImplementedError

    def choices(self, state: State) -> Sequence[str]:
        return (*self.candidates(state), *([DONE] if self.optional else []))

    def objection(self, state: State, choice: str) -> Refusal | None:
        return None if choice == DONE else self._bar(state, choice, self.candidates(state)[choice])

    def resolve(self, state: State, choice: str) -> None:
        if choice != DONE:
            self.take(state, self.candidates(state)[choice])

    def label(self, state: State, choice: str) -> Value:
        return f"no-{self.prompt}" if choice == DONE else choice

    def options(self, state: State) -> Iterator[str]:
        # As `Decision.options`, but the candidates are listed only once.
        for choice, pick in self.candidates(state).items():
            if not self._bar(state, choice, pick):
                yield choice
        if self.optional and not self.objection(state, DONE):
            yield DONE

    def pick(self, state: State, rng: Random) -> str:
        return rng.choice(list(self.options(state)))

    def is_needed(self, state: State) -> bool:
        return not self._dead_end(state)

    def obstacle(self, state: State) -> Refusal | None:
        return None if self.optional else self._dead_end(state)

    def _bar(self, state: State, choice: str, pick: _T) -> Refusal | None:
        return self.bar(state, pick)

    def _dead_end(self, state: State) -> Refusal | None:
        refusals = []
        for choice, pick in self.candidates(state).items():
            if not (refusal := self._bar(state, choice, pick)):
                return None
            refusals.append(refusal)
        return first(refusals) or self.cause.refuse(f"none-to-{self.prompt}")


class ChooseSeveral(Choose[_T], kw_only=True):
    """Pick one after another, and then `DONE`."""

    most: int | None = None
    repeats: int | None = 1
    """How often the same candidate may be picked."""
    made: tuple[str, ...] = ()

    def resolve(self, state: State, choice: str) -> None:
        super().resolve(state, choice)
        if choice != DONE:
            state.then(replace(self, made=(*self.made, choice), optional=True))

    def label(self, state: State, choice: str) -> Value:
        return choice if self.made else super().label(state, choice)

    def is_needed(self, state: State) -> bool:
        return bool(self.made) or super().is_needed(state)

    def _bar(self, state: State, choice: str, pick: _T) -> Refusal | None:
        if len(self.made) == self.most:
            return self.cause.refuse(f"{self.prompt}-limit", most=len(self.made))
        if self.made.count(choice) == self.repeats:
            return self.cause.refuse(f"{self.prompt}-again", choice=choice)
        return self.bar(state, pick)


class HowMany(Ask[int], kw_only=True):
    """Name a number, which may be zero only if it is optional."""

    optional: bool = False

    def most(self, state: State) -> int:
        raise NotImplementedError

    def bar(self, state: State, amount: int) -> Refusal | None:
        return None

    def choices(self, state: State) -> Sequence[int]:
        return (0, *one_to(self.most(state)))

    def objection(self, state: State, choice: int) -> Refusal | None:
        if not (choice or self.optional):
            return self.cause.refuse("not-nothing")
        if choice > (most := self.most(state)):
            return self.cause.refuse(f"{self.prompt}-limit", most=most, **self.values(state))
        return self.bar(state, choice)

    def check(self, state: State, choice: int) -> None:
        # Too large a number is not listed as a choice, but it is well formed.
        if type(choice) is int and choice > 0 and (refusal := self.objection(state, choice)):
            raise IllegalMove(refusal)
        super().check(state, choice)

    def is_needed(self, state: State) -> bool:
        return any(self.options(state))

    def obstacle(self, state: State) -> Refusal | None:
        return None if self.optional else self.objection(state, 1)


class IfInDoubt(Effect):
    """A decision that is put to the player only if it has several legal answers."""

    question: Task

    def run(self, state: State) -> None:
        question = self.question
        assert isinstance(question, Decision)
        match list(question.options(state)):
            case [only]:
                question.resolve(state, only)
            case _:
                state.then(question)


def first(refusals: Iterable[Refusal | None]) -> Refusal | None:
    return next(filter(None, refusals), None)


def one_to(most: int) -> range:
    return range(1, most + 1)


def plain(ids: Iterable[str]) -> dict[str, str]:
    """Candidates that stand for themselves."""
    return {each: each for each in ids}


def without(things: tuple[_T, ...], thing: _T) -> tuple[_T, ...]:
    """Less one copy of `thing`."""
    rest = list(things)
    rest.remove(thing)
    return tuple(rest)
