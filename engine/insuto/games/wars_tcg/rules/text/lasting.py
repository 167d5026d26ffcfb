"""Effects that last for a turn or a battle."""

from dataclasses import replace
from typing import Any

from insuto.core import unconfirmed
from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.rules.strength import figures
from insuto.games.wars_tcg.rules.text.meaning import perform, seats, select, value
from insuto.games.wars_tcg.state import Lasting, Picked, Scope, State

LASTING_EFFECTS = unconfirmed("lasting-effects")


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
