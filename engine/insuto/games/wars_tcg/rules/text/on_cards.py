"""Effects on cards in play."""

from dataclasses import replace
from itertools import islice

from insuto.core import Rule
from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.rules.deploying import ASSETS, host_objection
from insuto.games.wars_tcg.rules.in_play import CARD_TEXT, change, whereabouts
from insuto.games.wars_tcg.rules.leaving import DISMISSING, REPLACING, WouldBeLost
from insuto.games.wars_tcg.rules.moving import can_stand, hindrance, relocate
from insuto.games.wars_tcg.rules.piles import is_present
from insuto.games.wars_tcg.rules.strength import CANNOT_BE_DAMAGED
from insuto.games.wars_tcg.rules.text.in_force import has_status
from insuto.games.wars_tcg.rules.text.meaning import (
    can_send,
    is_possible,
    perform,
    seats,
    select,
    value,
    works_on,
)
from insuto.games.wars_tcg.rules.text.on_piles import unseen_slots
from insuto.games.wars_tcg.rules.text.running import announce
from insuto.games.wars_tcg.rules.text.selecting import here
from insuto.games.wars_tcg.rules.text.targets import candidates, destinations
from insuto.games.wars_tcg.state import HAND, Happening, Piece, Scope, State

INVERTER = Rule("inverter")


@is_possible.register
def _has_cards(effect: v.OnCards, state: State, scope: Scope) -> bool:
    which = effect.card
    if isinstance(which, v.One):
        return _has_enough(effect, which, state, scope)
    if which == v.SHOWN or (isinstance(which, v.Top) and which.whose == v.ANYONE):
        return True
    if found := unseen_slots(which, state, scope):
        return bool(found[2])
    cards = (each for each in select(which, state, scope) if is_present(state, each))
    return any(works_on(effect, state, scope, each) for each in cards)


def _has_enough(effect: v.OnCards, one: v.One, state: State, scope: Scope) -> bool:
    if one.among == v.SHOWN:
        return True  # An earlier part of the same cost reveals them.
    count = value(one.count, state, scope)
    needed = 1 if one.up_to or count == v.ALL else count
    if isinstance(one.among, v.Cards) and one.among.pile == HAND:
        scope = replace(scope, shown=())
        if any(len(state.piles[seat][HAND]) < needed for seat in seats(one.among.whose, scope)):
            return False
    return len([*islice(candidates(effect, one, state, scope), needed)]) == needed


def _subjects(effect: v.OnCards, state: State, scope: Scope) -> list[Piece]:
    found = select(effect.card, state, scope)
    in_play = (each for each in found if each.id in state.pieces)
    return [each for each in in_play if works_on(effect, state, scope, each)]


@works_on.register
def _can_damage(effect: v.Damage, state: State, scope: Scope, piece: Piece) -> bool:
    return bool(state.battle) and not (piece.damaged or has_status(state, piece, "undamageable"))


@perform.register
def _damage(effect: v.Damage, state: State, scope: Scope) -> None:
    for piece in select(effect.card, state, scope):
        if has_status(state, piece, "undamageable"):
            state.tell(CANNOT_BE_DAMAGED, "unharmed", piece=piece.id)
    for piece in _subjects(effect, state, scope):
        state.tell(CARD_TEXT, "harmed", piece=piece.id)
        inflict(state, scope, piece)


def inflict(state: State, scope: Scope, piece: Piece) -> None:
    change(state, piece.id, damaged=True)
    if scope.this.face.is_a("weapon"):
        hit = Happening("damage", scope.seat, here(state, scope), piece, weapon=scope.this)
        announce(state, hit)


@works_on.register
def _can_undamage(effect: v.Undamage, state: State, scope: Scope, piece: Piece) -> bool:
    return piece.damaged


@perform.register
def _undamage(effect: v.Undamage, state: State, scope: Scope) -> None:
    for piece in _subjects(effect, state, scope):
        change(state, piece.id, damaged=False)
        state.tell(CARD_TEXT, "repaired", piece=piece.id)


@perform.register
def _lose(effect: v.Destroy | v.Dismiss, state: State, scope: Scope) -> None:
    rule = CARD_TEXT if isinstance(effect, v.Destroy) else DISMISSING
    state.then(*(WouldBeLost(each.id, rule.id) for each in _subjects(effect, state, scope)))


@works_on.register
def _can_turn(effect: v.Invert | v.Revert, state: State, scope: Scope, piece: Piece) -> bool:
    return piece.inverted if isinstance(effect, v.Revert) else piece.face.inverted is not None


@perform.register
def _turn(effect: v.Invert | v.Revert, state: State, scope: Scope) -> None:
    for piece in _subjects(effect, state, scope):
        change(state, piece.id, inverted=not piece.inverted)
        turned = state.pieces[piece.id]
        state.tell(
            INVERTER,
            "inverted" if turned.inverted else "reverted",
            piece=piece.id,
            power=turned.face.power,
            tactics=turned.face.tactics,
            defense=turned.face.defense,
        )
        if turned.inverted:
            announce(state, Happening("invert", scope.seat, whereabouts(state, turned), turned))


@works_on.register
def _has_somewhere(
    effect: v.Move | v.Give | v.Stack, state: State, scope: Scope, piece: Piece
) -> bool:
    return any(destinations(effect, state, scope, piece))


@can_send.register
def _can_move(effect: v.Move, state: State, piece: Piece, to: Piece) -> bool:
    if piece.id not in state.pieces or not can_stand(state, piece, to):
        return False
    return isinstance(effect, v.Rescue) or not hindrance(state, piece, to)


@can_send.register
def _can_give(effect: v.Give, state: State, piece: Piece, to: Piece) -> bool:
    return to.id != piece.on and not host_objection(state, piece.owner, piece.face, to)


@perform.register
def _send(effect: v.Move | v.Give, state: State, scope: Scope) -> None:
    for piece in _subjects(effect, state, scope):
        if not (to := next(destinations(effect, state, scope, piece), None)):
            continue
        if isinstance(effect, v.Give):
            change(state, piece.id, on=to.id)
            state.tell(ASSETS, "set-beneath", piece=piece.id, host=to.id)
        elif isinstance(effect, v.Rescue):
            change(state, piece.id, on=to.id, damaged=False)
            state.tell(REPLACING, "moved", piece=piece.id, origin=str(piece.on), to=to.id)
        else:
            relocate(state, piece, to, CARD_TEXT)
