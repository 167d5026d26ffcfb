"""What the game's decisions have in common."""

from collections.abc import Mapping
from dataclasses import dataclass

from insuto.core import Decision, Value
from insuto.games.war_in_europe.state import State

NEXT = "next"
BACK = "back"


@dataclass(frozen=True)
class SideDecision(Decision[State, str]):
    side: str
    """Whose player decides."""

    def actor(self, state: State) -> str:
        return state.seat_of(self.side)

    def values(self, state: State) -> Mapping[str, Value]:
        return {"side": self.side}
