"""What card text is worth to the player who carries it out, in energy. These are guesses."""

from dataclasses import replace
from functools import singledispatch

from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.bot.judgement import arriving, lead, leaving, promise
from insuto.games.wars_tcg.rules.battle import casualties
from insuto.games.wars_tcg.rules.energy import energy
from insuto.games.wars_tcg.rules.in_play import FORCES, forces, whereabouts
from insuto.games.wars_tcg.rules.strength import figure, figures, immunity
from insuto.games.wars_tcg.rules.text.choosing import candidates, destinations
from insuto.games.wars_tcg.rules.text.meaning import holds, seats, select, value
from insuto.games.wars_tcg.state import HAND, LOST, RESERVE, Piece, Scope, State, opponent

ENERGY = 0.2
"""Paying costs only the use of it for a turn."""
_GUESSES = (v.DESTINY, v.RIVAL_DESTINY, v.X)
_USUAL = 3
_LOW = 12
"""With less energy than this, losing any is dear."""
_UNDECIDED = ("destiny_step", "attrition_step", "power_step")


def act_worth(act: v.Act, state: State, scope: Scope) -> float:
    return worth(act.cost, state, scope) + worth(act.effects, state, scope)


def is_hindrance(ability: v.Ability) -> bool:
    """To the card that it is beneath."""
    if isinstance(ability, v.Gets) and ability.card == v.BEARER:
        return ability.power + ability.tactics + ability.defense < 0
    return ability == v.Status(v.BEARER, "immobile")


def _guess(amount: v.Number, state: State, scope: Scope) -> int:
    if isinstance(amount, v.UpTo):
        amount = _USUAL if amount.most is None else amount.most
    return value(amount, state, scope) or _USUAL * (amount in _GUESSES)


def _side(scope: Scope, piece: Piece) -> int:
    return 1 if piece.owner == scope.seat else -1


def _standing(piece: Piece) -> float:
    """A card in play. One that is damaged is as good as gone."""
    return 0.3 if piece.damaged else 1.5 + 0.6 * piece.face.cost + 3 * piece.face.is_a("location")


def _is_fighting(state: State, piece: Piece, steps: tuple[str, ...] = _UNDECIDED) -> bool:
    battle = state.battle
    return battle is not None and battle.step in steps and piece.on == battle.place


@singledispatch
def worth(effect: v.Effects, state: State, scope: Scope) -> float:
    if isinstance(effect, tuple):
        return sum(worth(each, state, scope) for each in effect)
    if isinstance(effect, v.Cancel | v.Hamper):
        return 2 if isinstance(effect, v.Cancel) else 0.4
    return 1.0 * isinstance(effect, v.Search)


@worth.register
def _by_amount(effect: v.ByAmount, state: State, scope: Scope) -> float:
    amount, piles = _guess(effect.amount, state, scope), state.piles[scope.seat]
    is_low = energy(state, scope.seat) < _LOW + amount
    match effect:
        case v.Pay():
            return -ENERGY * amount
        case v.Lose():
            return -amount * (2 if is_low else 1)
        case v.Activate():
            is_useful = len(piles[RESERVE]) > amount and state.to_play == scope.seat
            return 0.6 * amount * (is_useful and state.phase == "deploy")
        case v.Retrieve():
            return min(amount, len(piles[LOST]))
        case v.Draw():
            return amount * (-1 if is_low or len(piles[HAND]) + amount > _LOW else 0.5)
        case v.Adjust():
            return 0.7 * amount * (_side(scope, scope.it) if scope.it else 0)
    return amount * isinstance(effect, v.Raise)


@worth.register
def _on_cards(effect: v.OnCards, state: State, scope: Scope) -> float:
    which = effect.card
    if isinstance(which, v.Top | v.Bottom):
        return 0
    if not isinstance(which, v.One):
        return sum(card_worth(effect, state, scope, each) for each in select(which, state, scope))
    if scope.seat != state.to_play and isinstance(effect, v.Play) and not state.scopes:
        return 0
    pool = candidates(effect, which, state, scope)
    best = sorted((card_worth(effect, state, scope, each) for each in pool), reverse=True)
    taken = best[: value(which.count, state, scope)]
    return sum(each for each in taken if each > 0 or not which.up_to)


def card_worth(effect: v.OnCards, state: State, scope: Scope, piece: Piece) -> float:
    side = _side(scope, piece)
    match effect:
        case v.Damage() | v.Destroy() | v.Dismiss():
            return -side * _standing(piece)
        case v.Undamage():
            return side * piece.damaged * _standing(replace(piece, damaged=False))
        case v.Invert() | v.Revert():
            return side * _turning(state, piece)
        case v.Put(to=to) if piece.card:
            return side * _putting(state, piece, to)
        case v.Move():
            return side * max(
                (moving(state, piece, to) for to in destinations(effect, state, scope, piece)),
                default=0,
            )
        case v.Play():
            saving = value(effect.less, state, scope) + piece.face.cost * (
                effect.free or effect.as_yours
            )
            return ENERGY * saving + 1.5 * (piece.pile != HAND) + 0.05 * piece.face.cost
        case v.Attack():
            return lead(state, scope.seat, piece.id)
        case v.Choose():
            return 0.01 * piece.face.destiny
    return 0.2 * isinstance(effect, v.Stack)


def _turning(state: State, piece: Piece) -> float:
    """Power wins battles, and otherwise tactics and defense keep a card safe."""
    now, then = piece.face, replace(piece, inverted=not piece.inverted).face
    if _is_fighting(state, piece):
        return 0.6 * (then.power - now.power)
    gain = 0.4 * (then.power + then.tactics + then.defense - now.power - now.tactics - now.defense)
    return gain if not state.battle else 0


def _putting(state: State, piece: Piece, to: str) -> float:
    """To its owner."""
    before = {"": _standing(piece), HAND: 0.5 + 0.3 * promise(state, piece.owner, piece.face)}
    after = {HAND: 1.2, LOST: 0, "removed": 0}
    is_energy = piece.pile in (RESERVE, "used", "active")
    return after.get(to, 0.7) - before.get(piece.pile, 0.7 * is_energy)


def moving(state: State, piece: Piece, to: Piece) -> float:
    """To its owner."""
    if to.id not in state.row or not piece.face.is_a(*FORCES) or piece.id not in state.pieces:
        return 0
    gone = leaving(state, piece.owner, whereabouts(state, piece), piece.id)
    return gone + arriving(state, piece.owner, to.id, figures(state, piece)) - 0.3


@worth.register
def _shoot(effect: v.Shoot, state: State, scope: Scope) -> float:
    if not scope.target or not state.piles[scope.seat][RESERVE]:
        return 0
    reach = 5 + effect.best_of + value(effect.bonus, state, scope)
    odds = min(max(reach - figure(state, scope.target, "defense"), 0) / 7, 1)
    return odds * worth(effect.hit, state, scope)


@worth.register
def _branching(effect: v.If | v.May | v.Either, state: State, scope: Scope) -> float:
    if isinstance(effect, v.Either):
        return max(worth(effect.first, state, scope), worth(effect.second, state, scope))
    then, otherwise = worth(effect.then, state, scope), worth(effect.otherwise, state, scope)
    if isinstance(effect, v.May):
        if effect.by == v.YOU:
            return max(worth(effect.offer, state, scope) + then, otherwise)
        return otherwise / 2
    parts = set(v.parts_of(effect.condition))
    if parts & {*_GUESSES, v.SHOWN} or effect.condition == v.Fact("matching"):
        return (then + otherwise) / 2
    return then if holds(effect.condition, state, scope) else otherwise


@worth.register
def _wrapped(
    effect: v.Opponent | v.EachPlayer | v.Instead | v.ForEach, state: State, scope: Scope
) -> float:
    rival = replace(scope, seat=opponent(scope.seat))
    match effect:
        case v.ForEach(cards, inner):
            return sum(
                worth(inner, state, replace(scope, it=e)) for e in select(cards, state, scope)
            )
        case v.Opponent(inner):
            return -worth(inner, state, rival)
        case v.EachPlayer(inner):
            return worth(inner, state, scope) - worth(inner, state, rival)
    return 2.5 if scope.it else 0.7


@worth.register
def _afterwards(effect: v.Afterwards, state: State, scope: Scope) -> float:
    return worth(effect.effects, state, scope)


@worth.register
def _lasts(effect: v.Lasts, state: State, scope: Scope) -> float:
    return sum(_while_it_lasts(each, state, scope) for each in v.listed(effect.abilities))


def _while_it_lasts(ability: v.Ability, state: State, scope: Scope) -> float:
    match ability:
        case v.Gets(card, power, _, defense, per=per):
            gain = (0.7 * power + 0.2 * defense) * (1 if per is None else _guess(per, state, scope))
            return sum(
                gain * _side(scope, e) for e in select(card, state, scope) if _is_fighting(state, e)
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
        e for e in cards if _is_fighting(state, e, ("attrition_step",)) and not immunity(state, e)
    ]
    company = max(len(forces(state, scope.seat, battle.place)), 1)
    return sum(_side(scope, each) * _standing(each) for each in exposed) / company


def _changing(change: v.Changes, state: State, scope: Scope) -> float:
    by = change.by * (1 if change.per is None else _guess(change.per, state, scope))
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
        "battle_destiny": _UNDECIDED,
    }
    return 0.7 * gain * (battle.step in steps.get(change.what, ()))
