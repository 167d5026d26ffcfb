"""Spending Ops on a coup."""

from insuto.core import Refusal, Rule, more_than
from insuto.games.twilight_struggle.components import COUNTRIES
from insuto.games.twilight_struggle.rules.defcon import move_defcon
from insuto.games.twilight_struggle.rules.dice import Roll
from insuto.games.twilight_struggle.rules.influence import add_influence, remove_influence
from insuto.games.twilight_struggle.rules.military import earn_military_ops
from insuto.games.twilight_struggle.rules.ops import FREE_OPERATIONS, Ops
from insuto.games.twilight_struggle.rules.spending import Spending, attack_objection, roll_change
from insuto.games.twilight_struggle.sides import enemy
from insuto.games.twilight_struggle.state import State

COUP_TARGET = Rule("coup-target")
COUP_ROLL = Rule("coup-roll")
COUP_RESULT = Rule("coup-result")
BATTLEGROUND_COUP = Rule("battleground-coup")

COUP_DEFENCE = 2
COUP_TEST = more_than
COUP_DEFCON_DROP = 1


class Coup(Spending):
    prompt = "coup"

    def start(self, state: State) -> None:
        for effect in state.in_play:
            effect.before_coup(state, self.ops.side)
        state.then(self)

    def target_objection(self, state: State, country: str) -> Refusal | None:
        return attack_objection(state, self.ops, "coup", country, COUP_TARGET)

    def spend_on(self, state: State, country: str) -> None:
        ops = self.ops.narrowed_to(country)
        ops.spend(state, country, ops.most)
        state.tell(COUP_TARGET, "coup-launched", side=ops.side, country=country, ops=ops.most)
        for effect in state.in_play:
            effect.on_coup(state, ops.side)
        state.then(CoupRoll(ops, country))


class CoupRoll(Roll):
    ops: Ops
    country: str

    def resolve(self, state: State, choice: int) -> None:
        side, ops, target = self.ops.side, self.ops.most, COUNTRIES[self.country]
        strength = choice + ops + roll_change(state, side, "coup", target.id)
        defence = COUP_DEFENCE * target.stability
        margin = strength - defence
        state.tell(
            COUP_ROLL,
            "coup-rolled",
            die=choice,
            ops=ops,
            strength=strength,
            stability=target.stability,
            times=COUP_DEFENCE,
            defence=defence,
            margin=margin,
        )

        if COUP_TEST(strength, defence):
            ousted = remove_influence(state, enemy(side), target.id, margin, COUP_RESULT)
            add_influence(state, side, target.id, margin - ousted, COUP_RESULT)
        else:
            state.tell(COUP_RESULT, "coup-failed", country=target.id)

        if self.ops.free:
            state.tell(FREE_OPERATIONS, "free-coup")
        else:
            earn_military_ops(state, side, ops)
        if target.battleground:
            self.shake_the_peace(state)

    def shake_the_peace(self, state: State) -> None:
        for effect in state.in_play:
            if effect.spares_defcon(self.ops.side):
                state.tell(effect.play.rule, "defcon-spared", card=effect.play.card)
                return
        move_defcon(state, -COUP_DEFCON_DROP, BATTLEGROUND_COUP)
