"""A game in progress: the machine, with a memory."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass
from typing import Any, Generic, Self, TypeVar

from insuto.core import trace
from insuto.core.errors import BadInput, BadPosition, IllegalMove
from insuto.core.frames import Choice
from insuto.core.machine import apply, begin
from insuto.core.rules import Event, Refusal
from insuto.core.ruleset import Ruleset
from insuto.core.state import BaseState, Outcome

S = TypeVar("S", bound=BaseState)


@dataclass(frozen=True)
class Move(Generic[S]):
    """A choice, and what came of it."""

    actor: str
    choice: Choice
    state: S
    events: tuple[Event, ...]


class Table(Generic[S]):
    """A game in progress. Each game extends it with a facade in the players' own verbs."""

    def __init__(self, ruleset: Ruleset[S], options: Any = None, position: S | None = None) -> None:
        """Set a game up with `options`, or take it up from a hand-written `position`."""
        self.ruleset = ruleset
        self.settings = ruleset.options() if options is None else options
        self.position = position
        if position is not None and (defects := list(ruleset.defects(position))):
            raise BadPosition(defects)
        self.start, self.opening = begin(position or ruleset.set_up(self.settings))
        self.moves: list[Move[S]] = []
        self.refusals: list[tuple[int, Refusal]] = []
        """Each refusal met, with the number of moves that stood at the time."""
        self.first_refused: tuple[Choice, ...] = ()
        """Every choice up to the first that was refused, and that one."""
        trace.note(self)

    @property
    def state(self) -> S:
        return self.moves[-1].state if self.moves else self.start

    @property
    def outcome(self) -> Outcome | None:
        return self.state.outcome

    @property
    def winners(self) -> tuple[str, ...]:
        """Nobody, while the game goes on."""
        return self.outcome.winners if self.outcome else ()

    @property
    def actor(self) -> str | None:
        """Who must decide now: a seat, `CHANCE`, or nobody once the game is over."""
        decision = self.state.decision
        return decision.actor(self.state) if decision else None

    @property
    def prompt(self) -> str | None:
        """What is being asked: the pending decision's `prompt`."""
        return self.state.decision.prompt if self.state.decision else None

    @property
    def options(self) -> tuple[Choice, ...]:
        """The legal answers to the pending decision."""
        decision = self.state.decision
        return tuple(decision.options(self.state)) if decision else ()

    def view(self, seat: str | None) -> S:
        return self.state.view(seat)

    def choose(self, *choices: Choice) -> None:
        """Answer one decision after another. If any answer is refused, none of them stands."""
        with self.all_or_nothing():
            for choice in choices:
                actor = self.actor
                try:
                    state, events = apply(self.state, choice)
                except IllegalMove:
                    if not self.first_refused:
                        self.first_refused = (*(move.choice for move in self.moves), choice)
                    raise
                self.moves.append(Move(str(actor), choice, state, events))

    def undo(self) -> None:
        """Take back the last choice."""
        if not self.moves:
            raise BadInput("there is nothing to undo")
        self.moves.pop()
        self.refusals = [each for each in self.refusals if each[0] <= len(self.moves)]

    def from_here(self) -> Self:
        """A separate game that starts at this position, with no past."""
        table = copy(self)
        table.position = table.start = self.state
        table.opening, table.moves, table.refusals, table.first_refused = (), [], [], ()
        trace.note(table)
        return table

    def story(self) -> Iterator[Event | Refusal]:
        """Every event and refusal so far, in order."""
        for standing, events in enumerate((self.opening, *(move.events for move in self.moves))):
            yield from events
            yield from (refusal for at, refusal in self.refusals if at == standing)

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """Take back the choices made within if one fails, and remember the refusal."""
        moves, refusals = len(self.moves), len(self.refusals)
        try:
            yield
        except (IllegalMove, BadInput) as error:
            del self.moves[moves:], self.refusals[refusals:]
            if isinstance(error, IllegalMove):
                self.refusals.append((moves, error.refusal))
            raise
