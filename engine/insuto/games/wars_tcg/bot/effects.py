"""What card text is worth to the player who carries it out, in energy. These are guesses."""

from dataclasses import replace
from functools import singledispatch

from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.bot.judgement import (
    GUESSED,
    arriving,
    guess,
    in_play_worth,
    is_fighting,
    lead,
    leaving,
    promise,
    side_of,
)
from insuto.games.wars_tcg.bot.lasting import while_it_lasts
from insuto.games.wars_tcg.rules.energy import energy
from insuto.games.wars_tcg.rules.in_play import FORCES, whereabouts
from insuto.games.wars_tcg.rules.piles import unseen
from insuto.games.wars_tcg.rules.strength import figure, figures
from insuto.games.wars_tcg.rules.text.meaning import holds, includes, select, value
from insuto.games.wars_tcg.rules.text.targets import candidates, destinations
from insuto.games.wars_tcg.slots import card_in
from insuto.games.wars_tcg.state import (
    HAND,
    LOST,
    RESERVE,
    RESOLVING,
    Piece,
    Scope,
    State,
    opponent,
)

ENERGY = 0.2
"""Paying costs only the use of it for a turn."""
_LOW = 12
"""With less energy than this, losing any is dear."""
_FATAL = 20


def act_worth(act: v.Act, state: State, scope: Scope) -> float:
    return worth(act.cost, state, scope) + worth(act.effects, state, scope)


def losing(state: State, seat: str, amount: int) -> float:
    """What it costs a player to lose so much."""
    left = energy(state, seat) - amount
    return amount * (_FATAL if left <= 0 else 2 if left < _LOW else 1)


def is_hindrance(ability: v.Ability) -> bool:
    """To the card that it is beneath."""
    if isinstance(ability, v.Gets) and ability.card == v.BEARER:
        return ability.power + ability.tactics + ability.defense < 0
    return ability == v.Status(v.BEARER, "immobile")


@singledispatch
def worth(effect: v.Effects, state: State, scope: Scope) -> float:
    if isinstance(effect, tuple):
        return sum(worth(each, state, scope) for each in effect)
    if isinstance(effect, v.Cancel | v.Hamper):
        return 2 if isinstance(effect, v.Cancel) else 0.4
    return 0


@worth.register
def _search(effect: v.Search, state: State, scope: Scope) -> float:
    """It is worth something if such a card may be in the pile."""
    seat, pile = scope.seat, effect.cards.pile
    slots = state.piles[seat][pile]
    cards = [*filter(None, map(card_in, slots)), *(unseen(state, seat) if None in slots else ())]
    return any(includes(effect.cards, state, scope, Piece("", e, seat, pile=pile)) for e in cards)


@worth.register
def _by_amount(effect: v.ByAmount, state: State, scope: Scope) -> float:
    amount, piles = guess(effect.amount, state, scope), state.piles[scope.seat]
    match effect:
        case v.Pay():
            return -ENERGY * amount
        case v.Lose():
            return -losing(state, scope.seat, amount)
        case v.Activate():
            is_useful = len(piles[RESERVE]) > amount and state.to_play == scope.seat
            return 0.6 * amount * (is_useful and state.phase == "deploy")
        case v.Retrieve():
            return min(amount, len(piles[LOST]))
        case v.Draw():
            is_dear = energy(state, scope.seat) - amount < _LOW or len(piles[HAND]) + amount > _LOW
            return amount * (-1 if is_dear else 0.5)
        case v.Adjust():
            return 0.7 * amount * (side_of(scope, scope.it) if scope.it else 0)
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
    side = side_of(scope, piece)
    match effect:
        case v.Damage() | v.Destroy() | v.Dismiss():
            return -side * in_play_worth(piece)
        case v.Undamage():
            return side * piece.damaged * in_play_worth(replace(piece, damaged=False))
        case v.Invert() | v.Revert():
            return side * _turning(state, piece)
        case v.Put(to=to) if piece.card and piece.pile != RESOLVING:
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
    if is_fighting(state, piece):
        return 0.6 * (then.power - now.power)
    gain = 0.4 * (then.power + then.tactics + then.defense - now.power - now.tactics - now.defense)
    return gain if not state.battle else 0


def _putting(state: State, piece: Piece, to: str) -> float:
    """To its owner."""
    before = {"": in_play_worth(piece), HAND: 0.5 + 0.3 * promise(state, piece.owner, piece.face)}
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
    if parts & {*GUESSED, v.SHOWN} or effect.condition == v.Fact("matching"):
        return (then + otherwise) / 2
    return then if holds(effect.condition, state, scope) else otherwise


@worth.register
def _wrapped(
    effect: v.Opponent | v.EachPlayer | v.Instead | v.ForEach | v.Afterwards,
    state: State,
    scope: Scope,
) -> float:
    rival = replace(scope, seat=opponent(scope.seat))
    match effect:
        case v.ForEach(cards, inner):
            return sum(
                worth(inner, state, replace(scope, it=e)) for e in select(cards, state, scope)
            )
        case v.Afterwards(inner):
            return worth(inner, state, scope)
        case v.Opponent(inner):
            return -worth(inner, state, rival)
        case v.EachPlayer(inner):
            return worth(inner, state, scope) - worth(inner, state, rival)
    return 2.5 if scope.it else 0.7


@worth.register
def _lasts(effect: v.Lasts, state: State, scope: Scope) -> float:
    return sum(while_it_lasts(each, state, scope) for each in v.listed(effect.abilities))
