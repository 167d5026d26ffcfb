"""Effects that are made of others."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import ClassVar

from insuto.core import Refusal, Step, Value, compound
from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.rules.in_play import CARD_TEXT
from insuto.games.wars_tcg.rules.leaving import REPLACING
from insuto.games.wars_tcg.rules.text.choosing import TextDecision
from insuto.games.wars_tcg.rules.text.deeds import deed
from insuto.games.wars_tcg.rules.text.meaning import holds, is_possible, perform, seats, select
from insuto.games.wars_tcg.rules.text.running import TRIGGERS, steps
from insuto.games.wars_tcg.rules.text.scopes import ChangeSides, bind, count_use, use_key
from insuto.games.wars_tcg.state import Piece, Scope, State

YES, NO = "yes", "no"


def are_possible(effects: v.Effects, state: State, scope: Scope) -> bool:
    return all(is_possible(each, state, scope) for each in v.listed(effects))


@perform.register
def _if(effect: v.If, state: State, scope: Scope) -> None:
    state.then(*steps(effect.then if holds(effect.condition, state, scope) else effect.otherwise))


@perform.register
def _opponent(effect: v.Opponent, state: State, scope: Scope) -> None:
    state.then(ChangeSides(), *steps(effect.effects), ChangeSides())


@perform.register
def _each_player(effect: v.EachPlayer, state: State, scope: Scope) -> None:
    state.then(*steps(effect.effects), *steps(v.Opponent(effect.effects)))


@perform.register
def _for_each(effect: v.ForEach, state: State, scope: Scope) -> None:
    state.then(*(TakeInTurn(each, effect.effects) for each in select(effect.cards, state, scope)))


@dataclass(frozen=True)
class TakeInTurn(Step[State]):
    piece: Piece
    effects: v.Effects

    def run(self, state: State) -> None:
        if self.piece.id in state.pieces:
            bind(state, it=self.piece)
            state.tell(CARD_TEXT, "in-turn", piece=self.piece.id)
            state.then(*steps(self.effects))


@perform.register
def _instead(effect: v.Instead, state: State, scope: Scope) -> None:
    state.tell(REPLACING, "replaced", card=scope.this.card)
    state.then(*steps(effect.effects), MarkReplaced())


@is_possible.register
def _can_replace(effect: v.Instead, state: State, scope: Scope) -> bool:
    return are_possible(effect.effects, state, scope)


@dataclass(frozen=True)
class MarkReplaced(Step[State]):
    def run(self, state: State) -> None:
        state.replaced = True


@perform.register
def _may(effect: v.May, state: State, scope: Scope) -> None:
    """A player is asked if an onlooker thinks that they could, so that no hand is given away."""
    offer = Accept(seats(effect.by, scope)[0], effect)
    is_spent = effect.once_a_turn and use_key(scope, "offer") in state.uses
    if not is_spent and are_possible(effect.offer, state.view(None), offer.scope(state)):
        state.then(offer)
    else:
        state.then(*steps(effect.otherwise))


@dataclass(frozen=True)
class Accept(TextDecision):
    prompt: ClassVar[str] = "accept"
    passing: ClassVar[str] = NO
    effect: v.May

    def scope(self, state: State) -> Scope:
        return replace(state.scope, seat=self.seat)

    def values(self, state: State) -> Mapping[str, Value]:
        return {**super().values(state), "deed": deed(self.effect.offer)}

    def choices(self, state: State) -> tuple[str, ...]:
        return (YES, NO)

    def objection(self, state: State, choice: str) -> Refusal | None:
        if choice == YES and not are_possible(self.effect.offer, state, self.scope(state)):
            return CARD_TEXT.refuse("not-in-hand", card=state.scope.this.card)
        return None

    def resolve(self, state: State, choice: str) -> None:
        effect, scope = self.effect, state.scope
        kind = "offer-taken" if choice == YES else "offer-declined"
        state.tell(TRIGGERS, kind, seat=self.seat, card=scope.this.card)
        if choice == NO:
            state.then(*steps(effect.otherwise))
            return
        if effect.once_a_turn:
            count_use(state, use_key(scope, "offer"))
        offer = effect.offer if effect.by == v.YOU else v.Opponent(effect.offer)
        state.then(*steps(offer), *steps(effect.then))


@perform.register
def _either(effect: v.Either, state: State, scope: Scope) -> None:
    question = PickWay(scope.seat, effect)
    if len(ways := question.ways(state)) > 1:
        state.then(question)
    else:
        state.then(*steps(next(iter(ways.values()), effect.second)))


@dataclass(frozen=True)
class PickWay(TextDecision):
    prompt: ClassVar[str] = "pick-way"
    effect: v.Either

    def ways(self, state: State) -> dict[str, v.Effects]:
        both = (self.effect.first, self.effect.second)
        return {deed(each): each for each in both if are_possible(each, state, state.scope)}

    def choices(self, state: State) -> tuple[str, ...]:
        return tuple(self.ways(state))

    def resolve(self, state: State, choice: str) -> None:
        state.then(*steps(self.ways(state)[choice]))


@dataclass(frozen=True)
class PickMode(PickWay):
    """Of the action that has just become pending."""

    def ways(self, state: State) -> dict[str, v.Effects]:
        modes = {"a": self.effect.first, "b": self.effect.second}
        return {compound(f"to_mode_{name}", deed(each)): each for name, each in modes.items()}

    def resolve(self, state: State, choice: str) -> None:
        act = state.pending[-1].act
        state.amend_pending(act=act and replace(act, effects=self.ways(state)[choice]))
        state.tell(CARD_TEXT, "mode-picked", seat=self.seat, mode=choice)
