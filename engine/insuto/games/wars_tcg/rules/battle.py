"""Attacking, and the five steps of a battle."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, cast

from insuto.core import Refusal, Rule, Step, at_least, compound, more_than, unconfirmed
from insuto.games.wars_tcg.rules.actions import PASS, Action, PlayerDecision, phase_objection
from insuto.games.wars_tcg.rules.damage import IgnoreTheRest, MeetAttrition, MeetCasualties
from insuto.games.wars_tcg.rules.destiny import ReadDestiny, reveal_destiny
from insuto.games.wars_tcg.rules.energy import pay, price_objection
from insuto.games.wars_tcg.rules.in_play import CARD_TEXT, forces, leave_play
from insuto.games.wars_tcg.rules.pending import Pause
from insuto.games.wars_tcg.rules.strength import PILOTING, combatants, figures, piloting
from insuto.games.wars_tcg.state import Battle, Pending, State, opponent

ATTACKING = Rule("attacking")
PRICE_OF_ATTACK = unconfirmed("attack-cost")
ONE_BATTLE = unconfirmed("one-battle")
STEP_ORDER = Rule("battle-steps")
PASSENGERS = unconfirmed("passengers")
BATTLE_DESTINY = unconfirmed("battle-destiny")
ATTRITION = unconfirmed("attrition")
TOTAL_POWER = unconfirmed("total-power")
END_OF_BATTLE = unconfirmed("end-of-battle")

ATTACK_COST = 1
DESTINY_TACTICS = 4
TACTICS_TEST = at_least
VICTORY_TEST = more_than
REVEAL = "reveal"


def _battle(state: State) -> Battle:
    return cast("Battle", state.battle)


def _sides(state: State) -> tuple[str, str]:
    return state.to_play, opponent(state.to_play)


def _destiny(state: State, seat: str) -> int:
    return _battle(state).destiny.get(seat, 0)


@dataclass(frozen=True)
class Attack(Action):
    verb: ClassVar[str] = "attacking"

    @classmethod
    def sources(cls, state: State, seat: str) -> tuple[str, ...]:
        return state.row

    def objection(self, state: State) -> Refusal | None:
        if refusal := phase_objection(state, "battle"):
            return refusal
        if not all(forces(state, seat, self.source) for seat in state.seats):
            return ATTACKING.refuse("not-contested", place=self.source)
        if self.is_repeat(state):
            return ONE_BATTLE.refuse("already-fought", place=self.source)
        return price_objection(state, self.seat, ATTACK_COST)

    def begin(self, state: State) -> Pending:
        state.tell(ATTACKING, "attacked", seat=self.seat, place=self.source)
        pay(state, self.seat, ATTACK_COST, PRICE_OF_ATTACK)
        return Pending(self.seat, "attack", self.id)

    def take_effect(self, state: State) -> None:
        state.battle = Battle(self.source, next(iter(BATTLE_STEPS)))
        for seat in _sides(state):
            if aboard := [each.id for each in combatants(state, seat) if each.on != self.source]:
                state.tell(PASSENGERS, "passengers-aboard", pieces=tuple(aboard))
            for ship in forces(state, seat, self.source):
                if bonus := piloting(state, ship):
                    state.tell(PILOTING, "piloted", ship=ship.id, bonus=bonus)
        state.then(*map(Approach, BATTLE_STEPS))


@dataclass(frozen=True)
class Approach(Step[State]):
    """Cards may be used before each step."""

    step: str

    def run(self, state: State) -> None:
        state.battle = replace(_battle(state), step=self.step)
        state.then(Pause(compound("before_step", self.step), _sides(state)))
        state.then(*BATTLE_STEPS[self.step](_sides(state)))


@dataclass(frozen=True)
class CountTactics(Step[State]):
    seat: str

    def run(self, state: State) -> None:
        present = forces(state, self.seat, _battle(state).place)
        tactics = sum(figures(state, each).tactics for each in present)
        is_enough = TACTICS_TEST(tactics, DESTINY_TACTICS)
        state.tell(
            BATTLE_DESTINY,
            "enough-tactics" if is_enough else "too-few-tactics",
            seat=self.seat,
            tactics=tactics,
            needed=DESTINY_TACTICS,
        )
        if is_enough:
            state.then(OfferDestiny(self.seat))


@dataclass(frozen=True)
class OfferDestiny(PlayerDecision[str]):
    prompt: ClassVar[str] = "battle-destiny"

    def choices(self, state: State) -> tuple[str, ...]:
        return (REVEAL, PASS)

    def resolve(self, state: State, choice: str) -> None:
        if choice == REVEAL:
            reveal_destiny(state, BattleDestiny(self.seat))
        else:
            state.tell(BATTLE_DESTINY, "destiny-declined", seat=self.seat)


@dataclass(frozen=True)
class BattleDestiny(ReadDestiny):
    def use(self, state: State, destiny: int) -> None:
        battle = _battle(state)
        state.battle = replace(battle, destiny=battle.destiny.put(self.seat, destiny))


@dataclass(frozen=True)
class SufferAttrition(Step[State]):
    seat: str

    def run(self, state: State) -> None:
        enemy = opponent(self.seat)
        destiny = _destiny(state, enemy)
        bonus = sum(each.face.bonus.attrition for each in combatants(state, enemy))
        if bonus:
            state.tell(CARD_TEXT, "attrition-raised", seat=enemy, destiny=destiny, bonus=bonus)
        if amount := destiny + bonus:
            state.tell(ATTRITION, "attrition", seat=self.seat, amount=amount)
            toll = MeetAttrition(self.seat, amount)
            toll.demand(state)
            state.then(IgnoreTheRest(toll))


@dataclass(frozen=True)
class ComparePower(Step[State]):
    def run(self, state: State) -> None:
        battle, totals = _battle(state), {}
        for seat in _sides(state):
            power = sum(figures(state, each).power for each in forces(state, seat, battle.place))
            destiny = _destiny(state, seat)
            totals[seat] = total = power + destiny
            state.tell(TOTAL_POWER, "power", seat=seat, power=power, destiny=destiny, total=total)
        for seat, loser in (_sides(state), reversed(_sides(state))):
            if VICTORY_TEST(totals[seat], totals[loser]):
                margin = totals[seat] - totals[loser]
                state.battle = replace(battle, casualties=battle.casualties.put(loser, margin))
                state.tell(TOTAL_POWER, "battle-won", seat=seat, loser=loser, casualties=margin)
                return
        state.tell(TOTAL_POWER, "battle-tied")


@dataclass(frozen=True)
class SufferCasualties(Step[State]):
    def run(self, state: State) -> None:
        for loser, casualties in _battle(state).casualties.items():
            MeetCasualties(loser, casualties).demand(state)


@dataclass(frozen=True)
class EndBattle(Step[State]):
    def run(self, state: State) -> None:
        for seat in _sides(state):
            for piece in combatants(state, seat):
                if piece.damaged and piece.id in state.pieces:
                    state.tell(END_OF_BATTLE, "destroyed", piece=piece.id)
                    leave_play(state, piece)
        state.tell(STEP_ORDER, "battle-over", place=_battle(state).place)
        state.battle = None


BATTLE_STEPS: dict[str, Callable[[Sequence[str]], Iterable[Step[State]]]] = {
    "destiny_step": lambda sides: map(CountTactics, sides),
    "attrition_step": lambda sides: map(SufferAttrition, sides),
    "power_step": lambda sides: [ComparePower()],
    "loss_step": lambda sides: [SufferCasualties()],
    "end_step": lambda sides: [EndBattle()],
}
"""In order. Where each side has a part, the attacker's comes first."""
