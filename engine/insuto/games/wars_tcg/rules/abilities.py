"""Using the activated ability of a card in play."""

from dataclasses import dataclass
from typing import ClassVar, cast

from insuto.core import Refusal, Rule, unconfirmed
from insuto.games.wars_tcg.cards import Ability
from insuto.games.wars_tcg.rules.actions import Action
from insuto.games.wars_tcg.rules.effects import (
    carry_out,
    effect_objection,
    effect_targets,
    moments,
)
from insuto.games.wars_tcg.rules.energy import pay, price_objection
from insuto.games.wars_tcg.rules.in_play import change, leave_play, place_of
from insuto.games.wars_tcg.state import Pending, Piece, State

ABILITIES = unconfirmed("abilities")
QUICKDRAW = Rule("quickdraw")
DISMISSING = unconfirmed("dismissing")


def _ability(piece: Piece) -> Ability:
    return cast("Ability", piece.face.ability)


def dots(state: State, piece: Piece) -> int:
    """How often a dotted ability may be used in a turn."""
    printed = _ability(piece).dots
    if piece.face.is_a("weapon"):
        return printed + state.pieces[str(piece.on)].face.quickdraw
    return printed


@dataclass(frozen=True)
class Use(Action):
    verb: ClassVar[str] = "using"

    @classmethod
    def sources(cls, state: State, seat: str) -> list[str]:
        own = (piece for piece in state.pieces.values() if piece.owner == seat)
        return [piece.id for piece in own if piece.face.ability]

    def objection(self, state: State) -> Refusal | None:
        piece = state.pieces[self.source]
        ability = _ability(piece)
        if ability.when not in moments(state, self.seat):
            return ABILITIES.refuse("not-now", source=piece.id, moment=f"when_{ability.when}")
        if state.battle and place_of(state, piece).id != state.battle.place:
            return ABILITIES.refuse("not-in-battle", piece=piece.id)
        if ability.dots and piece.uses >= dots(state, piece):
            return ABILITIES.refuse("dots-spent", piece=piece.id, uses=piece.uses)
        return price_objection(state, self.seat, ability.cost)

    def targets(self, state: State) -> tuple[str, ...] | None:
        return effect_targets(state, _ability(state.pieces[self.source]).effect)

    def target_objection(self, state: State, target: str) -> Refusal | None:
        effect = _ability(state.pieces[self.source]).effect
        return effect_objection(state, self, effect, state.pieces[target])

    def begin(self, state: State) -> Pending:
        piece = state.pieces[self.source]
        ability = _ability(piece)
        if ability.dots and piece.uses >= ability.dots:
            state.tell(QUICKDRAW, "extra-dot", piece=piece.id, dots=dots(state, piece))
        if self.target:
            state.tell(ABILITIES, "used-on", piece=piece.id, target=self.target)
        else:
            state.tell(ABILITIES, "used", piece=piece.id)
        change(state, piece.id, uses=piece.uses + 1)
        pay(state, self.seat, ability.cost)
        return Pending(self.seat, "ability", self.id)

    def take_effect(self, state: State) -> None:
        piece = state.pieces[self.source]
        if _ability(piece).dismisses:
            state.tell(DISMISSING, "dismissed", piece=piece.id)
            leave_play(state, piece)
        carry_out(state, self, _ability(piece).effect)
