"""Effects that are made of others, and those that last."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, ClassVar

from insuto.core import Refusal, Step, Value, compound, unconfirmed
from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.rules.in_play import CARD_TEXT
from insuto.games.wars_tcg.rules.leaving import REPLACING
from insuto.games.wars_tcg.rules.strength import figures
from insuto.games.wars_tcg.rules.text.choosing import TextDecision, deed
from insuto.games.wars_tcg.rules.text.meaning import (
    holds,
    is_possible,
    perform,
    seats,
    select,
    value,
)
from insuto.games.wars_tcg.rules.text.running import TRIGGERS, steps
from insuto.games.wars_tcg.rules.text.scopes import ChangeSides, bind, count_use, use_key
from insuto.games.wars_tcg.state import Lasting, Picked, Piece, Scope, State

LASTING_EFFECTS = unconfirmed("lasting-effects")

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
    state.then(*steps(effect.effects), Avert())


@is_possible.register
def _can_replace(effect: v.Instead, state: State, scope: Scope) -> bool:
    return are_possible(effect.effects, state, scope)


@dataclass(frozen=True)
class Avert(Step[State]):
    def run(self, state: State) -> None:
        state.averted = True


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
    effect: v.May

    def scope(self, state: State) -> Scope:
        return replace(state.scopes[-1], seat=self.seat)

    def values(self, state: State) -> Mapping[str, Value]:
        return {**super().values(state), "deed": deed(self.effect.offer)}

    def choices(self, state: State) -> tuple[str, ...]:
        return (YES, NO)

    def objection(self, state: State, choice: str) -> Refusal | None:
        if choice == YES and not are_possible(self.effect.offer, state, self.scope(state)):
            return CARD_TEXT.refuse("not-in-hand", card=state.scopes[-1].this.card)
        return None

    def resolve(self, state: State, choice: str) -> None:
        effect, scope = self.effect, state.scopes[-1]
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
        return {deed(each): each for each in both if are_possible(each, state, state.scopes[-1])}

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
        *earlier, latest = state.pending
        act = latest.act and replace(latest.act, effects=self.ways(state)[choice])
        state.pending = (*earlier, replace(latest, act=act))
        state.tell(CARD_TEXT, "mode-picked", seat=self.seat, mode=choice)


@perform.register
def _lasts(effect: v.Lasts, state: State, scope: Scope) -> None:
    kept = replace(scope, shown=(), moved=())
    for ability in (_settled(each, state, scope) for each in v.listed(effect.abilities)):
        state.lasting = (*state.lasting, Lasting(ability, kept, effect.until))
        if isinstance(ability, v.Gets):
            _tell_figures(state, ability, scope)
        elif isinstance(ability, v.Changes):
            what, (seat, *_) = f"change_{ability.what}", seats(ability.whose, scope)
            state.tell(LASTING_EFFECTS, "changed", seat=seat, what=what, by=ability.by)
        else:
            state.tell(LASTING_EFFECTS, "in-force", card=scope.this.card)


def _settled(ability: Any, state: State, scope: Scope) -> v.Ability:
    """Which cards it affects, where "here" is, and by how much, are settled as it begins."""
    changes: dict[str, Any] = {}
    if isinstance(ability, v.Gets | v.Status):
        found = select(ability.card, state, scope)
        changes["card"] = Picked(tuple(each for each in found if each.id in state.pieces))
    if isinstance(ability, v.Changes | v.Caps) and isinstance(ability.at, v.Named):
        changes["at"] = Picked(tuple(select(ability.at, state, scope)))
    if isinstance(ability, v.Gets | v.Changes) and ability.per:
        times = value(ability.per, state, scope)
        names = ("by",) if isinstance(ability, v.Changes) else ("power", "tactics", "defense")
        changes |= {name: getattr(ability, name) * times for name in names} | {"per": None}
    settled: v.Ability = replace(ability, **changes)
    return settled


def _tell_figures(state: State, gets: v.Gets, scope: Scope) -> None:
    for piece in select(gets.card, state, scope):
        if gets.power > 0 and not (gets.tactics or gets.defense):
            state.tell(LASTING_EFFECTS, "boosted", piece=piece.id, power=gets.power)
        else:
            now = figures(state, piece)._asdict()
            state.tell(LASTING_EFFECTS, "figures-changed", piece=piece.id, **now)
