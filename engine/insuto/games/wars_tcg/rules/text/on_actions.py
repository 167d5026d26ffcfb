"""Effects that begin an action, or change one that is pending."""

from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.rules.attacking import Attack
from insuto.games.wars_tcg.rules.in_play import whereabouts
from insuto.games.wars_tcg.rules.pending import propose
from insuto.games.wars_tcg.rules.piles import is_present
from insuto.games.wars_tcg.rules.playing import Grant, Play
from insuto.games.wars_tcg.rules.text.in_force import covers
from insuto.games.wars_tcg.rules.text.meaning import perform, select, value, works_on
from insuto.games.wars_tcg.state import Piece, Scope, State


@perform.register
def _cancel(effect: v.Cancel, state: State, scope: Scope) -> None:
    state.amend_pending(cancelled=True)


@perform.register
def _raise(effect: v.Raise, state: State, scope: Scope) -> None:
    state.amend_pending(bonus=state.pending[-1].bonus + value(effect.amount, state, scope))


@perform.register
def _drain_own_side(effect: v.DrainOwnSide, state: State, scope: Scope) -> None:
    state.amend_pending(own_side=True)


@perform.register
def _hamper(effect: v.Hamper, state: State, scope: Scope) -> None:
    statuses = (*state.pending[-1].on_arrival, v.Status(v.THIS, effect.status))
    state.amend_pending(on_arrival=statuses)


@perform.register
def _afterwards(effect: v.Afterwards, state: State, scope: Scope) -> None:
    state.amend_pending(afterwards=(*state.pending[-1].afterwards, (scope, effect.effects)))


@works_on.register
def _can_redirect(effect: v.Redirect, state: State, scope: Scope, piece: Piece) -> bool:
    """A ship goes to any other sector, and a unit to another site of the region."""
    meant = state.pieces.get(scope.there)
    if not (meant and scope.it) or piece.id == meant.id:
        return False
    if scope.it.face.is_a("ship"):
        return piece.face.is_a("sector")
    return piece.face.is_a("site") and piece.face.region == meant.face.region


@perform.register
def _redirect(effect: v.Redirect, state: State, scope: Scope) -> None:
    for place in select(effect.card, state, scope):
        state.amend_pending(redirected=place.id)


def _granted(effect: v.Play, state: State, scope: Scope, piece: Piece) -> Play:
    places = None
    if effect.at:
        places = tuple(each for each in state.row if covers(effect.at, state, scope, each))
    less = value(effect.less, state, scope)
    grant = Grant(piece, places, less, effect.free or effect.as_yours, effect.as_yours)
    return Play(scope.seat, piece.card, grant=grant)


@works_on.register
def _can_play(effect: v.Play, state: State, scope: Scope, piece: Piece) -> bool:
    return not _granted(effect, state, scope, piece).any_objection(state)


@perform.register
def _play(effect: v.Play, state: State, scope: Scope) -> None:
    for piece in select(effect.card, state, scope):
        if is_present(state, piece) and _can_play(effect, state, scope, piece):
            propose(state, _granted(effect, state, scope, piece))


def _free_attack(state: State, scope: Scope, place: Piece) -> Attack:
    return Attack(scope.seat, whereabouts(state, place), is_granted=True)


@works_on.register
def _can_attack(effect: v.Attack, state: State, scope: Scope, piece: Piece) -> bool:
    return not _free_attack(state, scope, piece).any_objection(state)


@perform.register
def _attack(effect: v.Attack, state: State, scope: Scope) -> None:
    for place in select(effect.card, state, scope):
        if _can_attack(effect, state, scope, place):
            propose(state, _free_attack(state, scope, place))
