"""What all of a player's decisions have in common."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from insuto.core import Choice, Decision
from insuto.games.wars_tcg.state import State

_C = TypeVar("_C", bound=Choice)

PASS = "pass"
DONE = "done"


@dataclass(frozen=True)
class PlayerDecision(Decision[State, _C], Generic[_C]):
    seat: str

    def actor(self, state: State) -> str:
        return self.seat
