"""Who sits at the table, and in what order they act."""

from dataclasses import dataclass
from typing import TypeVar

from insuto.core import Choice, Decision, Frozen
from insuto.games.troyes.state import State

_C = TypeVar("_C", bound=Choice)


@dataclass(frozen=True)
class TableSize:
    rounds: int
    citizens: int
    characters: int
    neutrals_first: int = 0
    """Neutral citizens that are placed before the players'."""


TABLE_SIZES = {
    2: TableSize(rounds=4, citizens=6, characters=2, neutrals_first=6),
    3: TableSize(rounds=5, citizens=5, characters=1),
    4: TableSize(rounds=6, citizens=4, characters=1),
}


def table_size(state: State) -> TableSize:
    return TABLE_SIZES[len(state.seats)]


def clockwise(state: State, first: str) -> tuple[str, ...]:
    at = state.seats.index(first)
    return (*state.seats[at:], *state.seats[:at])


def left_of(state: State, seat: str) -> str:
    return clockwise(state, seat)[1]


class PlayerDecision(Decision[State, _C], Frozen):
    seat: str

    def actor(self, state: State) -> str:
        return self.seat
