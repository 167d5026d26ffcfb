"""What placement, realignment and coups share: aiming Ops at a country."""

from collections.abc import Mapping

from insuto.core import Decision, Frozen, FrozenMap, Refusal, Rule, Value, unconfirmed
from insuto.games.twilight_struggle.components import countries_in
from insuto.games.twilight_struggle.lasting import Operation, rule_of
from insuto.games.twilight_struggle.rules.defcon import defcon_objection
from insuto.games.twilight_struggle.rules.influence import COUNTRY_OR_DONE, DONE
from insuto.games.twilight_struggle.rules.ops import Ops
from insuto.games.twilight_struggle.sides import Side, enemy
from insuto.games.twilight_struggle.state import State

UNSPENT_OPS = unconfirmed("unspent-ops")


class Spending(Decision[State, str], Frozen):
    """A side picks a country to spend Ops on, or stops."""

    answers = COUNTRY_OR_DONE
    labels = FrozenMap({DONE: "leave_unspent"})
    ops: Ops

    def actor(self, state: State) -> str:
        return self.ops.side

    def is_needed(self, state: State) -> bool:
        return bool(self.ops.most)

    def values(self, state: State) -> Mapping[str, Value]:
        return {"ops": self.ops.left}

    def objection(self, state: State, choice: str) -> Refusal | None:
        return None if choice == DONE else self.target_objection(state, choice)

    def resolve(self, state: State, choice: str) -> None:
        if choice == DONE:
            state.tell(UNSPENT_OPS, "ops-unspent", side=self.ops.side)
        else:
            self.spend_on(state, choice)

    def target_objection(self, state: State, country: str) -> Refusal | None:
        raise NotImplementedError

    def spend_on(self, state: State, country: str) -> None:
        raise NotImplementedError

    def price_objection(self, country: str, price: int, rule: Rule) -> Refusal | None:
        left = max(self.ops.narrowed_to(country).most, 0)
        if price <= left:
            return None
        for bonus in self.ops.bonuses:
            if bonus not in self.ops.narrowed_to(country).bonuses:
                return bonus.rule.refuse("bonus-elsewhere", country=country, area=bonus.area)
        return rule.refuse("too-dear", country=country, cost=price, ops=left)


def area_objection(state: State, ops: Ops, operation: Operation, country: str) -> Refusal | None:
    """Why some event keeps these Ops out of a country."""
    if country not in countries_in(ops.within):
        return rule_of(ops.card).refuse("outside-area", country=country, area=ops.within)
    return protection(state, ops.side, operation, country)


def protection(state: State, side: Side, operation: Operation, country: str) -> Refusal | None:
    for effect in state.in_play:
        if refusal := effect.protects(state, side, operation, country):
            return refusal
    return None


def attack_objection(
    state: State, ops: Ops, operation: Operation, country: str, rule: Rule
) -> Refusal | None:
    """What coups and realignments both ask of a target. Neither needs reach."""
    if not state.influence[enemy(ops.side)][country]:
        return rule.refuse("no-influence", side=enemy(ops.side), country=country)
    barred = None if ops.free else defcon_objection(state, country)
    return barred or area_objection(state, ops, operation, country)


def roll_change(state: State, side: Side, operation: Operation, country: str) -> int:
    """What the events in play add to a side's die."""
    changes = []
    for effect in state.in_play:
        if change := effect.roll_change(side, operation, country):
            play = effect.play
            state.tell(play.rule, "roll-changed", side=side, card=play.card, change=change)
            changes.append(change)
    return sum(changes)
