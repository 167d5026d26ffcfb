"""Exercises and questions. Their logic is an example file; their words are in each page."""

from collections.abc import Callable, Iterable
from typing import Any, Generic, TypeVar

from insuto.core import trace
from insuto.core.errors import BadInput, IllegalMove
from insuto.core.frames import Choice
from insuto.core.rules import Event, Refusal, mentioned
from insuto.core.table import Move, Table

T = TypeVar("T", bound=Table[Any])
C = TypeVar("C", bound=Choice)


class Exercise(Generic[T]):
    """A position and a goal. The moves that the example goes on to make are the solution.

    The learner takes the seat that is to decide, and meets the dice that the solution states.
    The diagram has all that the solution touches, and also the ids in `showing`: name the
    plausible wrong choices there, or the picture alone gives the answer away.

    It is passed only if all that it `teaches` has happened. Each of those is the kind or the rule
    of an event, and then any values that the event must have: `"used luxury"`. The choices in
    `hiding` are not offered, because a later lesson teaches them. `"play"` hides `"play:ace"` too.
    """

    def __init__(
        self,
        game: T,
        goal: Callable[[T], bool],
        showing: Iterable[Choice] = (),
        *,
        teaches: str | Iterable[str] = (),
        hiding: str | Iterable[Choice] = (),
    ) -> None:
        if goal(game):
            raise BadInput("the goal is reached before the learner has moved")
        self.goal = goal
        self.showing = tuple(showing)
        self.teaches = (teaches,) if isinstance(teaches, str) else tuple(teaches)
        self.hiding = (hiding,) if isinstance(hiding, str) else tuple(hiding)
        if not all(each.split() for each in self.teaches):
            raise BadInput("name an event or a rule in each thing that the exercise `teaches`")
        self.seat = game.actor
        self._game = game
        self._moves_before = len(game.moves)
        with trace.tracing():
            self._start = game.from_here()
        trace.note(self)

    def attempt(self) -> T:
        """A fresh game at the starting position."""
        return self._start.from_here()

    @property
    def solution(self) -> list[Move[Any]]:
        return self._game.moves[self._moves_before :]

    @property
    def solved(self) -> bool:
        return bool(self.goal(self._game))

    def offers(self, choice: Choice) -> bool:
        return not any(f"{choice}:".startswith(f"{each}:") for each in self.hiding)

    def skipped_by(self, moves: Iterable[Move[Any]]) -> tuple[str, ...]:
        """What it teaches that has not happened in these moves."""
        events = [event for move in moves for event in move.events]
        return tuple(each for each in self.teaches if not any(_is(e, each) for e in events))


def _is(event: Event, description: str) -> bool:
    name, *wanted = description.split()
    if name not in (event.kind, event.rule):
        return False
    values = [f":{value}:" for value in mentioned(event)]
    return all(any(f":{word}:" in value for value in values) for word in wanted)


class Question(Generic[C]):
    """Multiple choice. `test` tries each option on the engine, and exactly one must pass.

    An option fails if `test` returns False or meets a refusal, so a test that only makes a move
    asks which move is legal.
    """

    def __init__(self, options: Iterable[C], test: Callable[[C], bool | None]) -> None:
        self.options = tuple(options)
        self.refusals: dict[C, Refusal] = {}
        self.trials: dict[C, trace.Trace] = {}
        """What trying each option did, kept apart from the example's own story."""
        right = [option for option in self.options if self._passes(option, test)]
        if len(right) != 1 or len(self.trials) < 2:
            raise BadInput(f"one of several options must be right, but these are: {right}")
        self.answer = right[0]
        trace.note(self)

    def _passes(self, option: C, test: Callable[[C], bool | None]) -> bool:
        with trace.tracing() as self.trials[option]:
            try:
                verdict = test(option)
            except IllegalMove as error:
                self.refusals[option] = error.refusal
                return False
        if not isinstance(verdict, bool | None):
            raise BadInput(f"a question's test must give True, False or None, not {verdict!r}")
        return verdict is not False
