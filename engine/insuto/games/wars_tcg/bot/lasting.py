"""What an ability that lasts for a turn or a battle is worth, in energy. These are guesses."""

from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.bot.judgement import (
    UNDECIDED,
    guess,
    in_play_worth,
    is_fighting,
    side_of,
)
from insuto.games.wars_tcg.rules.battle import casualties
from insuto.games.wars_tcg.rules.in_play import forces
from insuto.games.wars_tcg.rules.strength import immunity
from insuto.games.wars_tcg.rules.text.meaning import seats, select
from insuto.games.wars_tcg.state import Piece, Scope, State, opponent


def while_it_lasts(ability: v.Ability, state: State, scope: Scope) -> float:
    match ability:
        case v.Gets(card, power, _, defense, per=per):
            gain = (0.7 * power + 0.2 * defense) * (1 if per is None else guess(per, state, scope))
            return sum(
                gain * side_of(scope, e)
                for e in select(card, state, scope)
                if is_fighting(state, e)
            )
        case v.Status(card, "immune" | "undamageable"):
            return _shielding(select(card, state, scope), state, scope)
        case v.Changes():
            return _changing(ability, state, scope)
        case v.Caps(most=most):
            return max(casualties(state, scope.seat) - most, 0) * _is_before(state, "loss_step")
        case v.When(on=v.On("would_destroy", v.TARGET)) if scope.target:
            is_doomed = scope.target.damaged and _is_before(state, "end_step")
            is_covered = any(each.scope.target == scope.target for each in state.lasting)
            return 3.0 * (is_doomed and not is_covered)
        case v.Surcharge() | v.Forbids():
            return 0.5 * (state.to_play != scope.seat)
    return 0


def _is_before(state: State, step: str) -> bool:
    return state.battle is not None and state.battle.step == step


def _shielding(cards: list[Piece], state: State, scope: Scope) -> float:
    """It is worth most to a card that stands alone, just as attrition is coming."""
    battle = state.battle
    if not battle or not battle.destiny.get(opponent(scope.seat)):
        return 0
    exposed = [
        e for e in cards if is_fighting(state, e, ("attrition_step",)) and not immunity(state, e)
    ]
    company = max(len(forces(state, scope.seat, battle.place)), 1)
    return sum(side_of(scope, each) * in_play_worth(each) for each in exposed) / company


def _changing(change: v.Changes, state: State, scope: Scope) -> float:
    by = change.by * (1 if change.per is None else guess(change.per, state, scope))
    seat, *_ = seats(change.whose, scope)
    gain = by if seat == scope.seat else -by
    if change.what == "casualties":
        return min(-by, casualties(state, seat)) * _is_before(state, "loss_step")
    if change.what == "drain":
        return gain * (state.phase == "control" and state.to_play == seat)
    battle, at = state.battle, change.at
    if not battle or (at and battle.place not in (e.id for e in select(at, state, scope))):
        return 0
    steps = {
        "attrition": ("attrition_step",),
        "total_power": ("power_step",),
        "battle_destiny": UNDECIDED,
    }
    return 0.7 * gain * (battle.step in steps.get(change.what, ()))
