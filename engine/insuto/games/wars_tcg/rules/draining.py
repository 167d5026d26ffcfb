"""Controlling a location, and draining there."""

from dataclasses import dataclass
from typing import ClassVar

from insuto.core import Refusal, unconfirmed
from insuto.games.wars_tcg.rules.actions import Action, phase_objection
from insuto.games.wars_tcg.rules.energy import LoseEnergy
from insuto.games.wars_tcg.rules.in_play import CARD_TEXT, forces, within
from insuto.games.wars_tcg.rules.locations import icons
from insuto.games.wars_tcg.state import Pending, State, opponent

CONTROL = unconfirmed("control")
DRAINING = unconfirmed("draining")
ONE_DRAIN = unconfirmed("one-drain")


def controls(state: State, seat: str, place: str) -> bool:
    return bool(forces(state, seat, place)) and not forces(state, opponent(seat), place)


def drain_bonus(state: State, seat: str, place: str) -> int:
    return sum(each.face.bonus.drain for each in within(state, place) if each.owner == seat)


@dataclass(frozen=True)
class Drain(Action):
    verb: ClassVar[str] = "draining"

    @classmethod
    def sources(cls, state: State, seat: str) -> tuple[str, ...]:
        return state.row

    def objection(self, state: State) -> Refusal | None:
        if refusal := phase_objection(state, "control"):
            return refusal
        if not controls(state, self.seat, self.source):
            is_there = forces(state, self.seat, self.source)
            return CONTROL.refuse("contested" if is_there else "not-controlled", place=self.source)
        if self.is_repeat(state):
            return ONE_DRAIN.refuse("already-drained", place=self.source)
        return None

    def begin(self, state: State) -> Pending:
        state.tell(CONTROL, "drain-begun", seat=self.seat, place=self.source)
        return Pending(self.seat, "drain", self.id)

    def take_effect(self, state: State) -> None:
        victim = opponent(self.seat)
        amount = icons(state, victim, self.source)
        state.tell(DRAINING, "drained", seat=victim, place=self.source, amount=amount)
        if bonus := drain_bonus(state, self.seat, self.source):
            amount += bonus
            state.tell(CARD_TEXT, "drain-raised", bonus=bonus, amount=amount)
        state.then(LoseEnergy(victim, amount))
