"""Text that is being carried out has a scope. The innermost is the last of the state's."""

from dataclasses import dataclass, replace
from typing import Any

from insuto.core import Step
from insuto.games.wars_tcg.rules.energy import lose_if_spent
from insuto.games.wars_tcg.state import Scope, State, opponent


def bind(state: State, **changes: Any) -> None:
    state.scopes = (*state.scopes[:-1], replace(state.scope, **changes))


def note(state: State, name: str, number: int) -> None:
    bind(state, numbers=state.scope.numbers.put(name, number))


def count_use(state: State, key: str, times: int = 1) -> None:
    state.uses = state.uses.put(key, state.uses.get(key, 0) + times)


def use_key(scope: Scope, what: str) -> str:
    """Under which the uses of one of a card's abilities are counted."""
    return f"{scope.this.id}|{scope.seat}|{what}"


@dataclass(frozen=True)
class Enter(Step[State]):
    scope: Scope

    def run(self, state: State) -> None:
        state.scopes = (*state.scopes, self.scope)


@dataclass(frozen=True)
class Leave(Step[State]):
    def run(self, state: State) -> None:
        seat, state.scopes = state.scope.seat, state.scopes[:-1]
        for each in (seat, opponent(seat)):
            lose_if_spent(state, each)


@dataclass(frozen=True)
class ChangeSides(Step[State]):
    """The other player becomes "you"."""

    def run(self, state: State) -> None:
        bind(state, seat=opponent(state.scope.seat))
