"""Attacking, which begins a battle."""

from dataclasses import dataclass
from typing import ClassVar

from insuto.core import Refusal, Rule, unconfirmed
from insuto.games.wars_tcg.rules.actions import Action, phase_objection
from insuto.games.wars_tcg.rules.battle import BATTLE_STEPS, Approach, both_sides, for_both
from insuto.games.wars_tcg.rules.in_play import forces, is_contested
from insuto.games.wars_tcg.rules.strength import PILOTING, combatants, piloting
from insuto.games.wars_tcg.rules.text.running import announce
from insuto.games.wars_tcg.state import Battle, Happening, Pending, State

ATTACKING = Rule("attacking")
PRICE_OF_ATTACK = unconfirmed("attack-cost")
ONE_BATTLE = unconfirmed("one-battle")
PASSENGERS = unconfirmed("passengers")

ATTACK_COST = 1


@dataclass(frozen=True)
class Attack(Action):
    verb: ClassVar[str] = "attacking"
    phases: ClassVar[tuple[str, ...]] = ("battle",)
    price_rule: ClassVar[Rule] = PRICE_OF_ATTACK
    is_granted: bool = False
    """By card text, for no cost, where there has been a battle already."""

    @classmethod
    def sources(cls, state: State, seat: str) -> tuple[str, ...]:
        return state.row

    def objection(self, state: State) -> Refusal | None:
        if refusal := phase_objection(state, "battle"):
            return refusal
        if not is_contested(state, self.source):
            return ATTACKING.refuse("not-contested", place=self.source)
        if self.is_repeat(state) and not self.is_granted:
            return ONE_BATTLE.refuse("already-fought", place=self.source)
        return None

    def happening(self, state: State) -> Happening:
        return Happening("attack", self.seat, self.source)

    def price(self, state: State) -> int | None:
        return None if self.is_granted else ATTACK_COST

    def begin(self, state: State) -> Pending:
        state.tell(ATTACKING, "attacked", seat=self.seat, place=self.source)
        return Pending(self.seat, "attack", self.id)

    def complete_costs(self, state: State) -> None:
        announce(state, self.happening(state))

    def take_effect(self, state: State, pending: Pending) -> None:
        if not is_contested(state, self.source):
            state.tell(ATTACKING, "called-off", action=self.id)
            return
        state.battle = Battle(self.source, next(iter(BATTLE_STEPS)))
        for seat in both_sides(state):
            if aboard := [each.id for each in combatants(state, seat) if each.on != self.source]:
                state.tell(PASSENGERS, "passengers-aboard", pieces=tuple(aboard))
            for ship in forces(state, seat, self.source):
                if bonus := piloting(state, ship):
                    state.tell(PILOTING, "piloted", ship=ship.id, bonus=bonus)
        announce(state, *for_both(state, "battle_begins"))
        state.then(*map(Approach, BATTLE_STEPS))
