"""What card text would do to a unit or a ship that went somewhere."""

from dataclasses import replace
from math import inf

from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.bot.effects import card_worth, worth
from insuto.games.wars_tcg.rules.text.in_force import entries, scope_of, text_of
from insuto.games.wars_tcg.rules.text.meaning import holds
from insuto.games.wars_tcg.rules.text.running import triggers
from insuto.games.wars_tcg.state import Happening, Piece, State


def hazard(state: State, piece: Piece, how: str) -> float:
    """The harm to its player once it has come where it is `on`, by "enter" or by "arrive"."""
    place, kinds = str(piece.on), (how, "turn_ends")
    own_text = text_of(state, piece.face)
    watchers = (each for kind in kinds for each in entries(state, v.When, kind))
    is_watched = any(e.scope.here == place and e.ability.on.card != v.THIS for e in watchers)
    if not (is_watched or any(isinstance(each, v.When | v.Lapses) for each in own_text)):
        return 0
    then = replace(state, pieces=state.pieces.put(piece.id, piece))
    scope = scope_of(then, piece)
    if any(holds(each.condition, then, scope) for each in own_text if isinstance(each, v.Lapses)):
        return inf
    harm = sum(
        worth(each.ability.effects, then, each.scope) * (-1 if each.scope.seat == scope.seat else 1)
        for kind in kinds
        for each in triggers(then, Happening(kind, piece.owner, place, piece))
        if each.scope.here == place
    )
    is_in_vain = harm >= -card_worth(v.Put(v.THIS, "used"), then, scope, piece)
    return inf if is_in_vain else max(harm, 0)
