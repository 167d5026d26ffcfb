"""An exercise as a learner meets it. The check plays the solution this way, as the browser will."""

from collections import defaultdict, deque
from copy import copy
from random import Random
from typing import Any, Self

from insuto.core.frames import Chance, Choice
from insuto.core.lessons import Exercise
from insuto.core.table import Table


class Playthrough:
    """The learner makes one seat's choices. Dice and other seats do as in the solution."""

    def __init__(self, exercise: Exercise[Any]) -> None:
        self.table: Table[Any] = exercise.attempt()
        self.solved = False
        """Whether the goal is reached, by whatever way."""
        self._exercise = exercise
        self._script = _script(exercise)

    @property
    def is_over(self) -> bool:
        return self.solved or self.table.actor != self._exercise.seat

    @property
    def skipped(self) -> tuple[str, ...]:
        """What the exercise teaches, and the learner has not done."""
        return self._exercise.skipped_by(self.table.moves)

    @property
    def options(self) -> tuple[Choice, ...]:
        """The legal choices that the learner is offered."""
        return tuple(filter(self._exercise.offers, self.table.options))

    def after(self, choice: Choice) -> Self:
        """A separate playthrough, in which the learner has gone on to make this choice."""
        other = copy(self)
        other.table = copy(self.table)
        other.table.moves, other.table.refusals = [*self.table.moves], []
        other._script = defaultdict(deque, {key: copy(each) for key, each in self._script.items()})
        other.table.choose(choice)
        other.carry_on()
        return other

    def carry_on(self) -> None:
        """Play all that follows from the learner's move."""
        while not (solved := self._exercise.goal(self.table)):
            if (reply := self._reply()) is None:
                break
            self.table.choose(reply)
        self.solved = bool(solved)

    def _reply(self) -> Choice | None:
        """The next choice that is not the learner's, if the exercise provides for one."""
        state, actor = self.table.state, self.table.actor
        decision = state.decision
        if decision is None or actor == self._exercise.seat:
            return None
        lines = self._script[actor, decision.prompt]
        if lines and lines[0] in self.table.options:
            return lines.popleft()
        if isinstance(decision, Chance):
            # Seeded, so that taking a move back and making it again changes nothing.
            outcome: Choice = decision.pick(state, Random(len(self.table.moves)))
            return outcome
        return None


def _script(exercise: Exercise[Any]) -> dict[tuple[str | None, str], deque[Choice]]:
    """The solution's choices, in order, by who made them and at what kind of decision."""
    script: dict[tuple[str | None, str], deque[Choice]] = defaultdict(deque)
    state = exercise.attempt().state
    for move in exercise.solution:
        script[move.actor, state.decision.prompt].append(move.choice)
        state = move.state
    return script
