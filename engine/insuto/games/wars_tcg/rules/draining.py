"""Controlling a location, and draining there."""

from dataclasses import dataclass
from typing import ClassVar

from insuto.core import Refusal, unconfirmed
from insuto.games.wars_tcg.rules.actions import Action, phase_objection
from insuto.games.wars_tcg.rules.energy import ENERGY_PILES, LoseEnergy
from insuto.games.wars_tcg.rules.in_play import CARD_TEXT, controls, forces
from insuto.games.wars_tcg.rules.locations import icons
from insuto.games.wars_tcg.rules.text.in_force import capped, change_to, forbidder
from insuto.games.wars_tcg.rules.text.running import announce
from insuto.games.wars_tcg.state import Happening, Pending, State, opponent

CONTROL = unconfirmed("control")
DRAINING = unconfirmed("draining")
ONE_DRAIN = unconfirmed("one-drain")


@dataclass(frozen=True)
class Drain(Action):
    verb: ClassVar[str] = "draining"
    phases: ClassVar[tuple[str, ...]] = ("control",)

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
        with_this = sum(each.kind == "begin_drain" for each in state.history) + 1
        if (most := capped(state, "drains", self.seat, self.source, with_this)) < with_this:
            return CARD_TEXT.refuse("drains-spent", most=most)
        return None

    def happening(self, state: State) -> Happening:
        return Happening("drain", self.seat, self.source)

    def begin(self, state: State) -> Pending:
        state.tell(CONTROL, "drain-begun", seat=self.seat, place=self.source)
        return Pending(self.seat, "drain", self.id)

    def complete_costs(self, state: State) -> None:
        announce(state, Happening("begin_drain", self.seat, self.source))

    def take_effect(self, state: State, pending: Pending) -> None:
        seat, victim, place = self.seat, opponent(self.seat), self.source
        if not controls(state, seat, place):
            state.tell(CONTROL, "called-off", action=self.id)
            return
        amount = icons(state, seat if pending.own_side else victim, place)
        kind = "drained-own-side" if pending.own_side else "drained"
        state.tell(DRAINING, kind, seat=victim, place=place, amount=amount)
        if bonus := pending.bonus + change_to(state, "drain", seat, place):
            amount = max(amount + bonus, 0)
            kind = "drain-raised" if bonus > 0 else "drain-lowered"
            state.tell(CARD_TEXT, kind, bonus=abs(bonus), amount=amount)
        announce(state, Happening("drain", seat, place, amount=amount))
        spares_hand = forbidder(state, Happening("lose_from_hand", victim, place))
        state.then(LoseEnergy(victim, amount, ENERGY_PILES if spares_hand else ()))
        if amount:
            announce(state, Happening("lose_to_drain", victim, place, amount=amount))
