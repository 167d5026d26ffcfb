"""A learner's attempt at an exercise."""

from collections import defaultdict, deque
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import Any, Literal

from insuto.browser.board import Board, draw, events_since, open_to, options, try_choice
from insuto.browser.story import Sentence, Telling, recount
from insuto.core import BadInput, Box, Chance, Choice, Exercise, IllegalMove, Scene, Words
from insuto.core.trace import tracing

__all__ = ["Attempt", "Standing", "rebuild"]

_FEW_OPTIONS = 12
"""The diagram takes in every legal option when there are no more than this."""


@dataclass(frozen=True)
class Standing:
    """Where an attempt stands. It is `missed` when the learner's part is over without the goal."""

    status: Literal["open", "solved", "missed"]
    board: Board


class Attempt:
    """The learner makes one seat's choices. Dice and other seats do as in the solution."""

    def __init__(
        self, exercise: Exercise[Any], box: Box[Any], words: Words, choices: Iterable[Choice] = ()
    ) -> None:
        self._exercise, self._box, self._words = exercise, box, words
        self._table = exercise.attempt()
        self._script = _script(exercise)
        self._solved = False
        for choice in choices:
            self.choose(choice)

    def choose(self, choice: Choice) -> Sentence | None:
        """Make the learner's move and all that follows from it, or say why it is refused."""
        if self._is_over:
            raise BadInput("the learner's part is over")
        if refusal := try_choice(self._table, choice, self._words):
            return refusal
        while not (solved := self._exercise.goal(self._table)):
            if (reply := self._reply()) is None:
                break
            self._table.choose(reply)
        self._solved = bool(solved)
        return None

    def standing(self) -> Standing:
        table, words, seat = self._table, self._words, self._exercise.seat
        steps = recount(events_since(table, 0, seat), self._box, words)
        if self._is_over:
            return Standing("solved" if self._solved else "missed", Board(self._draw(), steps))
        legal = table.options
        diagram = self._draw(legal if len(legal) <= _FEW_OPTIONS else ())
        prompt = words.prompt(table.view(seat))
        return Standing("open", Board(diagram, steps, prompt, options(table, words)))

    def telling(self) -> Telling:
        board = self.standing().board
        return Telling(board.diagram, board.steps)

    @property
    def _is_over(self) -> bool:
        return self._solved or self._table.actor != self._exercise.seat

    def _reply(self) -> Choice | None:
        """The next choice that is not the learner's, if the exercise provides for one."""
        state, actor = self._table.state, self._table.actor
        decision = state.decision
        if decision is None or actor == self._exercise.seat:
            return None
        lines = self._script[actor, decision.prompt]
        if lines and lines[0] in self._table.options:
            return lines.popleft()
        if isinstance(decision, Chance):
            # Seeded, so that taking a move back and making it again changes nothing.
            outcome: Choice = decision.pick(state, Random(len(self._table.moves)))
            return outcome
        return None

    def _draw(self, legal: tuple[Choice, ...] = ()) -> str:
        """The picture holds all that the solution touches from the start, so it keeps still."""
        table, seat, solution = self._table, self._exercise.seat, self._exercise.solution
        moves = (*solution, *table.moves)
        ahead = open_to(seat, (event for move in solution for event in move.events))
        mentioned = (value for event in ahead for value in event.values.values())
        focus = (
            *(move.choice for move in moves if move.actor == seat),
            *(value for value in mentioned if isinstance(value, str)),
            *self._exercise.showing,
            *legal,
        )
        story = events_since(table, 0, seat)
        scene = Scene(table.view(seat), table.start.view(seat), story, focus, seat)
        return draw(self._box, scene, self._words)


def rebuild(statements: Iterable[str]) -> Exercise[Any]:
    """The exercise that an example makes. The build has checked its results, refusals included."""
    variables = {"__name__": "__main__"}
    with tracing() as trace:
        for statement in statements:
            with suppress(IllegalMove, BadInput):
                exec(statement, variables)
    return trace.all(Exercise)[0]


def _script(exercise: Exercise[Any]) -> dict[tuple[str | None, str], deque[Choice]]:
    """The solution's choices, in order, by who made them and at what kind of decision."""
    script: dict[tuple[str | None, str], deque[Choice]] = defaultdict(deque)
    state = exercise.attempt().state
    for move in exercise.solution:
        script[move.actor, state.decision.prompt].append(move.choice)
        state = move.state
    return script
