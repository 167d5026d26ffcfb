"""What can be asked of any piece of card text.

Text nests freely: a figure depends on a condition, which selects cards by their figures. So the
questions are declared here, and each word's answer is registered beside those of its kind.
"""

from functools import singledispatch

from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.state import Piece, Scope, State, opponent


@singledispatch
def select(which: v.Which, state: State, scope: Scope) -> list[Piece]:
    """A card that has left its place is given as it last was."""
    raise NotImplementedError(which)


@singledispatch
def includes(which: v.Which, state: State, scope: Scope, piece: Piece) -> bool:
    return any(each.is_same(piece) for each in select(which, state, scope))


@singledispatch
def fits(trait: v.Trait, state: State, scope: Scope, piece: Piece) -> bool:
    raise NotImplementedError(trait)


@singledispatch
def value(amount: v.Number, state: State, scope: Scope) -> int:
    if isinstance(amount, int):
        return amount
    raise NotImplementedError(amount)


@singledispatch
def holds(condition: v.Condition, state: State, scope: Scope) -> bool:
    raise NotImplementedError(condition)


@singledispatch
def perform(effect: v.Effect, state: State, scope: Scope) -> None:
    """As much of it as is possible. Its choices have been made."""
    raise NotImplementedError(effect)


@singledispatch
def is_possible(effect: v.Effect, state: State, scope: Scope) -> bool:
    """Whether it can be done in full, as a cost must be."""
    return True


@singledispatch
def works_on(effect: v.Effect, state: State, scope: Scope, piece: Piece) -> bool:
    return True


@singledispatch
def can_send(effect: v.Effect, state: State, piece: Piece, to: Piece) -> bool:
    """For an effect that takes a card somewhere on the table."""
    return True


def seats(who: v.Who, scope: Scope) -> tuple[str, ...]:
    if who == v.ANYONE:
        return scope.seat, opponent(scope.seat)
    return (scope.seat if who == v.YOU else opponent(scope.seat),)
