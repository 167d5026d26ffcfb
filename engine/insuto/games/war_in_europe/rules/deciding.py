"""What the game's decisions have in common."""

from collections.abc import Mapping

from insuto.core import Decision, Frozen, Value
from insuto.games.war_in_europe.state import State

NEXT = "next"
BACK = "back"


class SideDecision(Decision[State, str], Frozen):
    side: str
    """Whose player decides."""

    def actor(self, state: State) -> str:
        return state.seat_of(self.side)

    def values(self, state: State) -> Mapping[str, Value]:
        return {"side": self.side}
