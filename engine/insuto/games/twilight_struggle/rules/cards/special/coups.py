"""Events that shield countries from coups, punish coups, or make coups of their own."""

from collections.abc import Mapping

from insuto.core import Frozen, FrozenMap, Refusal, Step, Value
from insuto.games.twilight_struggle.components import COUNTRIES
from insuto.games.twilight_struggle.lasting import Lasting, Operation, Play, rule_of
from insuto.games.twilight_struggle.rules.coup import Coup
from insuto.games.twilight_struggle.rules.effects.choices import EventDecision
from insuto.games.twilight_struggle.rules.effects.conditions import After, Before, Both
from insuto.games.twilight_struggle.rules.effects.modifiers import Ban
from insuto.games.twilight_struggle.rules.effects.operations import Operations
from insuto.games.twilight_struggle.rules.influence import (
    COUNTRY_OR_DONE,
    DONE,
    controls,
    remove_influence,
)
from insuto.games.twilight_struggle.rules.ops import Ops
from insuto.games.twilight_struggle.rules.victory import award
from insuto.games.twilight_struggle.sides import US, USSR, Side, enemy
from insuto.games.twilight_struggle.state import State

NATO_GAPS = {
    "france": After("de_gaulle_leads_france"),
    "west_germany": Both(After("willy_brandt"), Before("tear_down_this_wall")),
}
CRISIS_BASES: dict[Side, tuple[str, ...]] = {USSR: ("cuba",), US: ("west_germany", "turkey")}


class Alliance(Ban):
    """A ban that covers only the countries that the player controls. It stops any side's war."""

    def bars(self, side: Side, operation: Operation) -> bool:
        return operation == "war" or super().bars(side, operation)

    def covers(self, state: State, country: str) -> bool:
        if country in NATO_GAPS and NATO_GAPS[country].holds(state, self.play.side):
            return False
        return super().covers(state, country) and controls(state, self.play.side, country)


class SpareDefcon(Lasting):
    this_turn_only = True

    def spares_defcon(self, side: Side) -> bool:
        return side == self.play.side


class VpPerCoup(Lasting):
    this_turn_only = True
    points: int

    def on_coup(self, state: State, side: Side) -> None:
        if side == self.play.enemy:
            award(state, self.play.side, self.points, self.play.rule)


class Crisis(Lasting):
    """An enemy coup loses the game, unless the enemy first backs down.

    It may back down at any time. The moments at which that can matter are the start of an action
    round and just before a coup, so those are when it is asked.
    """

    this_turn_only = True
    price: int

    def before_round(self, state: State) -> None:
        state.then(BackDown(self.play, self))

    def before_coup(self, state: State, side: Side) -> None:
        if side == self.play.enemy:
            state.then(BackDown(self.play, self))

    def on_coup(self, state: State, side: Side) -> None:
        if side == self.play.enemy:
            state.tell(self.play.rule, "crisis-erupts", side=side)
            state.finish(self.play.rule, self.play.side)


class BackDown(EventDecision[str]):
    prompt = "back-down"
    answers = COUNTRY_OR_DONE
    labels = FrozenMap({DONE: "let_crisis_stand"})
    by_enemy = True
    crisis: Crisis

    def is_needed(self, state: State) -> bool:
        return any(self.objection(state, base) is None for base in CRISIS_BASES[self.play.enemy])

    def values(self, state: State) -> Mapping[str, Value]:
        return {"card": self.play.card, "price": self.crisis.price}

    def objection(self, state: State, choice: str) -> Refusal | None:
        side, price = self.play.enemy, self.crisis.price
        if choice == DONE:
            return None
        if choice not in CRISIS_BASES[side]:
            return self.play.rule.refuse("outside-area", country=choice, area=CRISIS_BASES[side])
        if state.influence[side][choice] < price:
            return self.play.rule.refuse("too-little", side=side, country=choice, points=price)
        return None

    def resolve(self, state: State, choice: str) -> None:
        if choice != DONE:
            remove_influence(state, self.play.enemy, choice, self.crisis.price, self.play.rule)
            self.crisis.end(state)


class Guerrillas(Operations):
    """A coup in a non-battleground, and a second elsewhere if the first removes any influence."""

    def apply(self, state: State, play: Play) -> None:
        GuerrillaCoup(self.grant(state, play)).start(state)


class GuerrillaCoup(Coup):
    first_target: str | None = None

    def target_objection(self, state: State, country: str) -> Refusal | None:
        rule = rule_of(self.ops.card)
        if COUNTRIES[country].battleground:
            return rule.refuse("battleground", country=country)
        if country == self.first_target:
            return rule.refuse("same-target", country=country)
        return super().target_objection(state, country)

    def spend_on(self, state: State, country: str) -> None:
        super().spend_on(state, country)
        if self.first_target is None:
            before = state.influence[enemy(self.ops.side)][country]
            state.then(SecondCoup(self.ops, country, before))


class SecondCoup(Step[State], Frozen):
    ops: Ops
    first_target: str
    influence_before: int

    def run(self, state: State) -> None:
        if state.influence[enemy(self.ops.side)][self.first_target] < self.influence_before:
            GuerrillaCoup(self.ops, self.first_target).start(state)
