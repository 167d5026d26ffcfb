"""What an ability that lasts for a turn or a battle is worth, in energy. These are guesses."""

from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.bot.judgement import (
    UNDECIDED,
    guess,
    in_play_worth,
    is_fighting,
    side_of,
)
from insuto.games.wars_tcg.catalogue import CARDS
from insuto.games.wars_tcg.rules.battle import casualties
from insuto.games.wars_tcg.rules.in_play import FORCES, forces
from insuto.games.wars_tcg.rules.locations import support
from insuto.games.wars_tcg.rules.strength import battle_destiny, immunity
from insuto.games.wars_tcg.rules.text.meaning import seats, select
from insuto.games.wars_tcg.state import ACTIVE, HAND, Piece, Scope, State, opponent

_ICON_PRICE = 2


def while_it_lasts(ability: v.Ability, state: State, scope: Scope) -> float:
    match ability:
        case v.Gets(card, per=per):
            times = 1 if per is None else guess(per, state, scope)
            cards = select(card, state, scope)
            return times * sum(side_of(scope, e) * _boosting(ability, state, e) for e in cards)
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


def _faces_attrition(state: State, seat: str) -> bool:
    return _is_before(state, "attrition_step") and battle_destiny(state, opponent(seat)) > 0


def _boosting(gets: v.Gets, state: State, piece: Piece) -> float:
    """To the card's owner. Defense is kept back until there is attrition for it to cover."""
    defense = gets.defense * _faces_attrition(state, piece.owner)
    return (0.7 * gets.power + 0.2 * defense) * is_fighting(state, piece)


def _shielding(cards: list[Piece], state: State, scope: Scope) -> float:
    """It is worth most to a card that stands alone, just as attrition is coming."""
    battle = state.battle
    if not (battle and _faces_attrition(state, scope.seat)):
        return 0
    exposed = [each for each in cards if is_fighting(state, each) and not immunity(state, each)]
    company = max(len(forces(state, scope.seat, battle.place)), 1)
    return sum(side_of(scope, each) * in_play_worth(each) for each in exposed) / company


def _changing(change: v.Changes, state: State, scope: Scope) -> float:
    by = change.by * (1 if change.per is None else guess(change.per, state, scope))
    seat, *_ = seats(change.whose, scope)
    gain = by if seat == scope.seat else -by
    if change.what == "casualties":
        return min(-by, casualties(state, seat)) * _is_before(state, "loss_step")
    if change.what == "support":
        return 1.5 * _is_an_icon_short(state, seat, change.faction)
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


def _is_an_icon_short(state: State, seat: str, faction: str) -> bool:
    """Of playing a unit or a ship now, with energy left over for the icon."""
    if (state.to_play, state.phase) != (seat, "deploy"):
        return False
    piles, wanted = state.piles[seat], (faction, support(state, seat, faction) + 1)
    hand = (CARDS[card] for card in filter(None, piles[HAND]))
    return any(
        (card.faction, card.support) == wanted and card.cost + _ICON_PRICE <= len(piles[ACTIVE])
        for card in hand
        if card.is_a(*FORCES)
    )
