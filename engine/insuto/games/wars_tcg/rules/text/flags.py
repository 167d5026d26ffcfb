"""The yes-or-no questions that text asks by name: of a card, or of the whole table."""

from collections import Counter
from collections.abc import Callable

from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.cards import FACTIONS
from insuto.games.wars_tcg.rules.in_play import controls, forces, is_battle_at, is_contested
from insuto.games.wars_tcg.rules.locations import is_battleground, support_icons
from insuto.games.wars_tcg.rules.piles import stack_on
from insuto.games.wars_tcg.rules.strength import quickdraw, total_power
from insuto.games.wars_tcg.rules.text.meaning import fits, holds, select
from insuto.games.wars_tcg.rules.text.selecting import here
from insuto.games.wars_tcg.state import Happening, Piece, Scope, State, opponent


def _past(state: State, kind: str) -> list[Happening]:
    return [each for each in state.history if each.kind == kind]


def _befell(state: State, kind: str, piece: Piece) -> bool:
    return any(each.card and each.card.id == piece.id for each in _past(state, kind))


def _was_at(state: State, kind: str, place: Piece) -> bool:
    return any(each.place == place.id for each in _past(state, kind))


@fits.register
def _swarmed(trait: v.Swarmed, state: State, scope: Scope, place: Piece) -> bool:
    arrivals = (each.card for each in _past(state, "enter") if each.place == place.id)
    units = [each for each in arrivals if each and each.face.is_a("unit")]
    return sum(each.owner != scope.seat for each in units) >= trait.least


def _is_paired(state: State, scope: Scope, piece: Piece) -> bool:
    """In hand: it matches the card just revealed, or else another card there."""
    others = scope.shown or select(v.hand(), state, scope)
    return sum(each.face.destiny == piece.face.destiny for each in others) > (not scope.shown)


def _kinds_of_support(state: State, seat: str) -> Counter[str]:
    return Counter(faction for _, faction in support_icons(state, seat))


_FLAGS: dict[str, Callable[[State, Scope, Piece], object]] = {
    "damaged": lambda state, scope, piece: piece.damaged,
    "inverted": lambda state, scope, piece: piece.inverted,
    "piloting": lambda state, scope, piece: piece.face.piloting,
    "scouting": lambda state, scope, piece: piece.face.scouting,
    "quickdraw": lambda state, scope, piece: quickdraw(state, piece),
    "infiltrator": lambda state, scope, piece: piece.face.is_a("infiltrator"),
    "shi": lambda state, scope, piece: piece.face.is_a("shi"),
    "new": lambda state, scope, piece: _befell(state, "enter", piece),
    "moved": lambda state, scope, piece: _befell(state, "move", piece),
    "victorious": lambda state, scope, piece: piece.id in state.victors,
    "stocked": lambda state, scope, piece: any(
        stack_on(piece.id) in piles for piles in state.piles.values()
    ),
    "paired": _is_paired,
    "twinned": lambda state, scope, piece: scope.shown.count(piece) > 1,
    "supportive": lambda state, scope, piece: piece.face.support_icon,
    "familiar": lambda state, scope, piece: (
        piece.face.support_icon in _kinds_of_support(state, scope.seat)
    ),
    "battleground": lambda state, scope, place: is_battleground(state, place.id),
    "controlled": lambda state, scope, place: controls(state, scope.seat, place.id),
    "overrun": lambda state, scope, place: controls(state, opponent(scope.seat), place.id),
    "contested": lambda state, scope, place: is_contested(state, place.id),
    "embattled": lambda state, scope, place: is_battle_at(state, place.id),
    "attacked": lambda state, scope, place: _was_at(state, "attack", place),
    "fought": lambda state, scope, place: _was_at(state, "battle_begins", place),
}


@fits.register
def _flag(trait: v.Flag, state: State, scope: Scope, piece: Piece) -> bool:
    return bool(_FLAGS[trait.name](state, scope, piece)) == trait.wanted


def _is_own(state: State, scope: Scope, phase: str) -> bool:
    return (state.to_play, state.phase) == (scope.seat, phase)


def _is_losing(state: State, scope: Scope) -> bool:
    if not (battle := state.battle):
        return False
    if battle.step in ("loss_step", "end_step"):
        return scope.seat in battle.casualties
    own, rival = (total_power(state, s, battle.place) for s in (scope.seat, opponent(scope.seat)))
    return own < rival


def _shi_lead(state: State, scope: Scope) -> bool:
    kinds = _kinds_of_support(state, scope.seat)
    return all(kinds["shi"] > kinds[each] for each in FACTIONS if each != "shi")


def _is_mixed(state: State, scope: Scope) -> bool:
    present = {each.face.faction for each in forces(state, scope.seat, here(state, scope))}
    return len(present.intersection(FACTIONS)) > 1


_FACTS: dict[str, Callable[[State, Scope], object]] = {
    "rival_turn": lambda state, scope: state.to_play != scope.seat,
    "own_deploy_phase": lambda state, scope: _is_own(state, scope, "deploy"),
    "no_own_move_phase": lambda state, scope: not _is_own(state, scope, "move"),
    "no_battle_phase": lambda state, scope: state.phase != "battle",
    "losing": _is_losing,
    "won": lambda state, scope: state.battle and opponent(scope.seat) in state.battle.casualties,
    "won_this_turn": lambda state, scope: any(e.seat == scope.seat for e in _past(state, "win")),
    "matching": lambda state, scope: len({each.face.destiny for each in scope.chosen}) == 1,
    "one_support_kind": lambda state, scope: len(_kinds_of_support(state, scope.seat)) == 1,
    "shi_lead": _shi_lead,
    "mixed_here": _is_mixed,
}


@holds.register
def _fact(condition: v.Fact, state: State, scope: Scope) -> bool:
    return bool(_FACTS[condition.name](state, scope))
