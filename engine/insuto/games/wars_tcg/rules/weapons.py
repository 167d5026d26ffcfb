"""Firing a weapon."""

from dataclasses import dataclass

from insuto.core import Rule, Step, Value, less_than
from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.rules.strength import figure
from insuto.games.wars_tcg.rules.text.meaning import perform, value, works_on
from insuto.games.wars_tcg.rules.text.on_cards import inflict
from insuto.games.wars_tcg.rules.text.running import steps
from insuto.games.wars_tcg.state import Scope, State

FIRING = Rule("firing")

HIT_TEST = less_than


@perform.register
def _shoot(effect: v.Shoot, state: State, scope: Scope) -> None:
    state.then(*steps(v.RevealDestiny(best_of=effect.best_of)), Shot(effect))


@dataclass(frozen=True)
class Shot(Step[State]):
    effect: v.Shoot

    def run(self, state: State) -> None:
        scope = state.scope
        if scope.failed or not scope.target or not (target := state.pieces.get(scope.target.id)):
            return
        defense, destiny = figure(state, target, "defense"), scope.numbers["destiny"]
        bonus = value(self.effect.bonus, state, scope)
        sums: dict[str, Value] = {
            "piece": target.id,
            "defense": defense,
            "destiny": destiny,
            "bonus": bonus,
        }
        first, *rest = v.listed(self.effect.hit)
        if not HIT_TEST(defense, destiny + bonus):
            state.tell(FIRING, "missed", **sums)
        elif first == v.Damage(v.TARGET) and works_on(first, state, scope, target):
            state.tell(FIRING, "hit", **sums)
            inflict(state, scope, target)
            state.then(*steps(tuple(rest)))
        else:
            state.tell(FIRING, "struck", **sums)
            state.then(*steps(self.effect.hit))
