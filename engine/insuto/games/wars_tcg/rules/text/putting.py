"""Effects that send cards to a pile or a hand, from wherever they are."""

from dataclasses import dataclass, replace

from insuto.core import Rule, Step, unconfirmed
from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.rules.in_play import CARD_TEXT
from insuto.games.wars_tcg.rules.leaving import leave_play
from insuto.games.wars_tcg.rules.piles import (
    TurnUp,
    cards_in,
    is_present,
    put_on,
    refill,
    stack_on,
    take,
)
from insuto.games.wars_tcg.rules.text.meaning import perform, select
from insuto.games.wars_tcg.rules.text.on_piles import unseen_slots
from insuto.games.wars_tcg.rules.text.scopes import bind
from insuto.games.wars_tcg.rules.text.targets import destinations
from insuto.games.wars_tcg.slots import identity, is_secret, secret
from insuto.games.wars_tcg.state import HAND, LOST, REMOVED, Piece, Scope, State

STACKING = unconfirmed("stacking")
REMOVING = unconfirmed("removing")


@perform.register
def _put(effect: v.Put, state: State, scope: Scope) -> None:
    _send(effect.card, state, scope, effect.to, is_face_up=effect.to in (LOST, REMOVED))


@perform.register
def _stack(effect: v.Stack, state: State, scope: Scope) -> None:
    if asset := next(destinations(effect, state, scope, scope.this), None):
        _send(effect.card, state, scope, stack_on(asset.id), is_face_up=effect.face_up)


def _send(which: v.Which, state: State, scope: Scope, to: str, *, is_face_up: bool) -> None:
    if found := unseen_slots(which, state, scope):
        seat, pile, slots = found
        for _ in slots:
            if is_face_up or to == HAND:
                state.then(TurnUp(seat, pile))
            state.then(SendTop(seat, pile, to, is_face_up))
    else:
        state.then(*(Send(each, to, is_face_up) for each in select(which, state, scope)))


def _tell(state: State, seat: str, card: str | None, to: str, *, seen_by: str = "") -> None:
    """`card` is None if it went face down."""
    rule: Rule = REMOVING if to == REMOVED else CARD_TEXT
    where = f"into_{to}"
    if to.startswith(stack_on("")):
        rule, where = STACKING, f"onto:{to.removeprefix(stack_on(''))}"
    if card and not seen_by:
        state.tell(rule, "put", seat=seat, card=card, where=where)
        return
    state.tell(rule, "put-unseen", seat=seat, where=where)
    if card:
        state.confide(seen_by, rule, "card-seen", card=card)


@dataclass(frozen=True)
class SendTop(Step[State]):
    seat: str
    pile: str
    to: str
    is_face_up: bool

    def run(self, state: State) -> None:
        slot, *rest = cards_in(state, self.seat, self.pile)
        refill(state, self.seat, self.pile, rest)
        if slot and (self.is_face_up or self.to == HAND):
            slot = identity(slot)
        put_on(state, self.seat, self.to, slot)
        seen = None if not slot or is_secret(slot) else slot
        _tell(state, self.seat, seen, self.to, seen_by=self.seat if self.to == HAND else "")


@dataclass(frozen=True)
class Send(Step[State]):
    piece: Piece
    to: str
    is_face_up: bool

    def run(self, state: State) -> None:
        piece, scope = self.piece, state.scope
        if not is_present(state, piece):
            return
        if not piece.pile:
            _tell(state, piece.home, piece.card, self.to)
            leave_play(state, state.pieces[piece.id], self.to)
            return
        is_shown = piece in scope.shown
        # Cards that have gone back on top of their own pile are not to be taken again.
        returned = sum(each.pile == piece.pile for each in scope.moved) if is_shown else 0
        slot = take(state, piece, skipping=returned)
        if piece.pile == HAND and not is_shown:
            slot = secret(piece.home, piece.card)
        if slot and (self.is_face_up or self.to == HAND):
            slot = identity(slot)
        put_on(state, piece.home, self.to, slot)
        knower = scope.secret_to if is_shown else piece.home * (piece.pile == HAND)
        _tell(state, piece.home, piece.card, self.to, seen_by="" if self.is_face_up else knower)
        if is_shown:
            at = scope.shown.index(piece)
            moved = (*scope.moved, replace(piece, on=None, pile=self.to))
            bind(state, shown=(*scope.shown[:at], *scope.shown[at + 1 :]), moved=moved)
