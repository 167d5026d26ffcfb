"""A learner's attempt at an exercise."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal

from insuto.browser.board import Board, draw, events_since, open_to, options, try_choice
from insuto.browser.story import Sentence, Telling, recount
from insuto.core import BadInput, Box, Choice, Exercise, IllegalMove, Scene, Words
from insuto.core.playthrough import Playthrough
from insuto.core.trace import tracing

__all__ = ["Attempt", "Standing", "rebuild"]

_FEW_OPTIONS = 12
"""The diagram takes in every legal option when there are no more than this."""


@dataclass(frozen=True)
class Standing:
    """Where an attempt stands. It is `missed` when the learner's part is over without the goal,
    and `bypassed` when the goal is reached without what the exercise teaches."""

    status: Literal["open", "solved", "bypassed", "missed"]
    board: Board


class Attempt:
    """A playthrough, in words and pictures."""

    def __init__(
        self, exercise: Exercise[Any], box: Box[Any], words: Words, choices: Iterable[Choice] = ()
    ) -> None:
        self._exercise, self._box, self._words = exercise, box, words
        self._play = Playthrough(exercise)
        self._table = self._play.table
        for choice in choices:
            self.choose(choice)

    def choose(self, choice: Choice) -> Sentence | None:
        """Make the learner's move and all that follows from it, or say why it is refused."""
        if self._play.is_over:
            raise BadInput("the learner's part is over")
        if not self._exercise.offers(choice):
            raise BadInput(f"this exercise does not offer {choice!r}")
        if refusal := try_choice(self._table, choice, self._words):
            return refusal
        self._play.carry_on()
        return None

    def standing(self) -> Standing:
        table, words, seat = self._table, self._words, self._exercise.seat
        steps = recount(events_since(table, 0, seat), self._box, words)
        legal = () if self._play.is_over else self._play.options
        if not legal:
            board = Board(self._draw(), steps)
            if not self._play.solved:
                return Standing("missed", board)
            return Standing("bypassed" if self._play.skipped else "solved", board)
        offered = tuple(each for each in options(table, words) if self._exercise.offers(each.id))
        diagram = self._draw(legal if len(legal) <= _FEW_OPTIONS else ())
        prompt = words.prompt(table.view(seat))
        return Standing("open", Board(diagram, steps, prompt, offered))

    def telling(self) -> Telling:
        board = self.standing().board
        return Telling(board.diagram, board.steps)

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
        view, start = table.view(seat), table.start.view(seat)
        scene = Scene(view, start, story, focus, seat, hiding=self._exercise.hiding)
        return draw(self._box, scene, self._words)


def rebuild(statements: Iterable[str]) -> Exercise[Any]:
    """The exercise that an example makes. The build has checked its results, refusals included."""
    variables = {"__name__": "__main__"}
    with tracing() as trace:
        for statement in statements:
            with suppress(IllegalMove, BadInput):
                exec(statement, variables)
    return trace.all(Exercise)[0]
