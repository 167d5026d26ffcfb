"""Carrying text out, effect by effect, and setting triggers off."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from insuto.core import Frame, FrozenMap, Step, unconfirmed
from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.rules.text.choosing import start
from insuto.games.wars_tcg.rules.text.in_force import watching
from insuto.games.wars_tcg.rules.text.scopes import Enter, Leave
from insuto.games.wars_tcg.state import Happening, Lasting, Scope, State

TRIGGERS = unconfirmed("triggers")

_AMOUNTS = {
    "drain": "drained",
    "lose_to_drain": "drained",
    "reveal": "revealed",
    "win": "casualties",
    "attrition_ends": "unmet",
}
"""What text calls a happening's amount."""
_REMEMBERED = ("enter", "move", "begin_drain", "attack", "battle_begins", "win", "power_ends")


@dataclass(frozen=True)
class Do(Step[State]):
    effect: v.Effect

    def run(self, state: State) -> None:
        if not state.scope.failed:
            start(state, self.effect)


def steps(effects: v.Effects) -> Iterator[Frame[State]]:
    return map(Do, v.listed(effects))


def carry_out(state: State, scope: Scope, effects: v.Effects) -> None:
    state.then(Enter(scope), *steps(effects), Leave())


def then_for_text(state: State, *frames: Frame[State]) -> None:
    """Schedule work that matters only to real cards' text."""
    if not state.options.figures_only:
        state.then(*frames)


def announce(state: State, *happenings: Happening) -> None:
    """Let card text react, once the work that is already scheduled is done."""
    then_for_text(state, *map(Happen, happenings))


def triggers(state: State, happening: Happening) -> list["Trigger"]:
    """Those of the player whose turn it is come first, each in the order played."""
    found = []
    for each in watching(state, v.When, happening):
        numbers = FrozenMap({_AMOUNTS.get(happening.kind, "amount"): happening.amount})
        scope = replace(each.scope, it=happening.card, there=happening.place, numbers=numbers)
        found.append(Trigger(each.ability, scope, each.lasting))
    return sorted(found, key=lambda each: each.scope.seat != state.to_play)


@dataclass(frozen=True)
class Happen(Step[State]):
    happening: Happening

    def run(self, state: State) -> None:
        happening = self.happening
        if happening.kind in _REMEMBERED:
            state.history = (*state.history, happening)
        if happening.kind == "win":
            own = (each.id for each in state.pieces.values() if each.owner == happening.seat)
            state.victors = state.victors.union(own)
        state.then(*triggers(state, happening))


@dataclass(frozen=True)
class Trigger(Step[State]):
    ability: v.When
    scope: Scope
    lasting: Lasting | None = None

    def run(self, state: State) -> None:
        if state.replaced:
            return
        if self.ability.once:
            if self.lasting not in state.lasting:
                return
            at = state.lasting.index(self.lasting)
            state.lasting = (*state.lasting[:at], *state.lasting[at + 1 :])
        if not isinstance(v.listed(self.ability.effects)[0], v.If | v.May | v.EachPlayer):
            state.tell(TRIGGERS, "triggered", card=self.scope.this.card)
        carry_out(state, self.scope, self.ability.effects)


def was_replaced(state: State) -> bool:
    """Whether text has replaced what was about to happen. Asking closes the matter."""
    replaced, state.replaced = state.replaced, False
    return replaced
