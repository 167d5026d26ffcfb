"""The state of a game, and the draft on which rules work out the next one."""

from collections.abc import Iterator
from dataclasses import FrozenInstanceError, dataclass
from typing import Any, NoReturn, Self

from insuto.core.frames import Decision, Frame
from insuto.core.rules import Event, Rule, Value


@dataclass(frozen=True)
class Outcome:
    """How a game ended. A draw has no winners."""

    winners: tuple[str, ...]
    rule: str


class GameOver(Exception):
    """Stops the work in hand when a game ends at once. It never leaves the machine."""


@dataclass(kw_only=True)
class BaseState:
    """Immutable plain data. A game's state is a `kw_only` dataclass that extends this one.

    Rules are handed a *draft*: a private copy whose fields may be assigned, and which is sealed
    when the move is over. The fields' values must be immutable themselves (tuples, `FrozenMap`s,
    frozen dataclasses), so a shallow copy is all that a move costs.
    """

    turn: int = 1
    stack: tuple[Frame[Any], ...] = ()
    outcome: Outcome | None = None

    @property
    def seats(self) -> tuple[str, ...]:
        """The players' ids."""
        raise NotImplementedError

    def view(self, seat: str | None) -> Self:
        """This state with all that `seat` may not know left unknown. None is an onlooker."""
        raise NotImplementedError

    def defects(self) -> Iterator[str]:
        """Every reason why this position could not occur, such as a card in two places."""
        return iter(())

    @property
    def decision(self) -> Decision[Self, Any] | None:
        """What must be decided next; None once the game is over."""
        return self.stack[-1] if self.stack else None  # type: ignore[return-value]

    def tell(self, rule: Rule, kind: str, /, **values: Value) -> None:
        """Report an event to everyone."""
        self.__dict__["_events"].append(Event(rule.id, kind, values))

    def confide(self, seat: str, rule: Rule, kind: str, /, **values: Value) -> None:
        """Report an event that only `seat` may know of."""
        self.__dict__["_events"].append(Event(rule.id, kind, values, seat))

    def then(self, *frames: Frame[Self]) -> None:
        """Schedule work. It runs in the order scheduled, ahead of what was already waiting."""
        self.__dict__["_scheduled"].extend(frames)

    def finish(self, rule: Rule, *winners: str) -> NoReturn:
        """End the game at once: nothing after this call runs."""
        self.outcome = Outcome(winners, rule.id)
        if winners:
            self.tell(rule, "game-won", winners=winners)
        else:
            self.tell(rule, "game-drawn")
        raise GameOver

    def __setattr__(self, name: str, value: object) -> None:
        fields = self.__dict__
        if name in fields and "_events" not in fields:
            raise FrozenInstanceError(f"cannot assign to {name!r}: a state is immutable")
        fields[name] = value
