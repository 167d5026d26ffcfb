"""Which cards some text may be aimed at, may pick, or may send a card to."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from insuto.core import Refusal, Rule, unconfirmed
from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.rules.locations import BATTLEGROUNDS, is_battleground
from insuto.games.wars_tcg.rules.text.in_force import has_status
from insuto.games.wars_tcg.rules.text.meaning import can_send, includes, select, works_on
from insuto.games.wars_tcg.state import Piece, Scope, State

TARGETS = unconfirmed("targets")


def is_shielded(state: State, seat: str, piece: Piece) -> bool:
    return piece.owner != seat and not piece.pile and has_status(state, piece, "untargetable")


def aim_objection(
    state: State, act: v.Act, scope: Scope, target: Piece, rule: Rule
) -> Refusal | None:
    wants_battleground = act.target and v.BATTLEGROUND in act.target.traits
    if wants_battleground and target.id in state.row and not is_battleground(state, target.id):
        return BATTLEGROUNDS.refuse("no-battleground", place=target.id)
    if not (act.target and includes(act.target, state, scope, target)):
        return rule.refuse("unsuitable", source=scope.this.id or scope.this.card, target=target.id)
    if is_shielded(state, scope.seat, target):
        return TARGETS.refuse("untargetable", piece=target.id)
    first = v.listed(act.effects)[0]
    harm = first.hit if isinstance(first, v.Shoot) else first
    if target.damaged and harm == v.Damage(v.TARGET):
        return rule.refuse("already-damaged", piece=target.id)
    return None


def candidates(effect: v.Effect, one: v.One, state: State, scope: Scope) -> Iterator[Piece]:
    for each in select(one.among, state, replace(scope, moved=()) if scope.moved else scope):
        if not is_shielded(state, scope.seat, each) and works_on(effect, state, scope, each):
            yield each


def destinations(effect: Any, state: State, scope: Scope, piece: Piece) -> Iterator[Piece]:
    places = effect.to.among if isinstance(effect.to, v.One) else effect.to
    in_play = (each for each in select(places, state, scope) if each.id in state.pieces)
    return (each for each in in_play if can_send(effect, state, piece, each))
