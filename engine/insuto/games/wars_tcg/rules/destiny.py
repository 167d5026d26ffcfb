"""Revealing destiny."""

from dataclasses import dataclass
from typing import ClassVar

from insuto.core import Step, unconfirmed
from insuto.games.wars_tcg.catalogue import CARDS
from insuto.games.wars_tcg.rules.energy import EMPTY_RESERVE
from insuto.games.wars_tcg.rules.piles import TurnUp, pass_top
from insuto.games.wars_tcg.state import RESERVE, USED, State

DESTINY = unconfirmed("destiny")
PILE_ORDER = unconfirmed("pile-order")


@dataclass(frozen=True)
class TurnUpDestiny(TurnUp):
    prompt: ClassVar[str] = "destiny"


@dataclass(frozen=True)
class ReadDestiny(Step[State]):
    """Whatever wanted the number extends this."""

    seat: str

    def run(self, state: State) -> None:
        if not state.piles[self.seat][RESERVE]:
            state.tell(EMPTY_RESERVE, "no-destiny", seat=self.seat)
            return
        card = CARDS[pass_top(state, self.seat, RESERVE, USED)]
        state.tell(DESTINY, "destiny-revealed", seat=self.seat, card=card.id, destiny=card.destiny)
        self.use(state, card.destiny)

    def use(self, state: State, destiny: int) -> None:
        raise NotImplementedError


def reveal_destiny(state: State, reading: ReadDestiny) -> None:
    if top := next(iter(state.piles[reading.seat][RESERVE]), None):
        state.tell(PILE_ORDER, "top-known", seat=reading.seat, card=top)
    state.then(TurnUpDestiny(reading.seat, RESERVE), reading)
