"""The state machine: a state and a choice give a new state and events."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any, Generic, NamedTuple, TypeVar

from insuto.core.errors import BadInput
from insuto.core.frames import Chance, Choice, Decision, Frame, Step
from insuto.core.rules import Event
from insuto.core.state import BaseState, GameOver

S = TypeVar("S", bound=BaseState)


class Result(NamedTuple, Generic[S]):
    state: S
    events: tuple[Event, ...]


def begin(state: S) -> Result[S]:
    """Run a new state's pending steps, up to its first decision."""
    return _advance(state, None)


def apply(state: S, choice: Choice) -> Result[S]:
    """Answer the pending decision. A refused choice raises, and `state` is never changed."""
    decision = state.decision
    if decision is None:
        raise BadInput("the game is over")
    decision.check(state, choice)
    return _advance(state, choice)


def odds(state: S) -> Iterator[tuple[Fraction, S]]:
    """Try every outcome of chance until a player must decide, and give each with its likelihood.

    The work grows with each roll in a row, so this suits a few dice, not a deal or a re-roll.
    """
    decision = state.decision
    if not isinstance(decision, Chance):
        yield Fraction(1), state
        return
    weights = {choice: decision.weight(state, choice) for choice in decision.options(state)}
    total = sum(weights.values())
    for choice, weight in weights.items():
        for likelihood, end in odds(apply(state, choice).state):
            yield likelihood * Fraction(weight, total), end


def _advance(state: S, choice: Choice | None) -> Result[S]:
    events: list[Event] = []
    scheduled: list[Frame[Any]] = []
    stack = list(state.stack)
    draft = object.__new__(type(state))
    fields = state.__dict__.copy()
    fields["_events"], fields["_scheduled"] = events, scheduled
    object.__setattr__(draft, "__dict__", fields)
    try:
        if choice is not None and isinstance(answered := stack.pop(), Decision):
            answered.resolve(draft, choice)
        _run_steps(draft, stack, scheduled)
    except GameOver:
        stack.clear()
    fields["stack"] = tuple(stack)
    del fields["_events"], fields["_scheduled"]
    return Result(draft, tuple(events))


def _run_steps(draft: BaseState, stack: list[Frame[Any]], scheduled: list[Frame[Any]]) -> None:
    while stack or scheduled:
        while scheduled:
            stack.append(scheduled.pop())
        frame = stack.pop()
        if isinstance(frame, Step):
            frame.run(draft)
        elif isinstance(frame, Decision) and frame.is_needed(draft):
            stack.append(frame)
            return
