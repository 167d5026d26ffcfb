"""What text's amounts come to, and whether its conditions hold."""

from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.rules.locations import icons, support_icons
from insuto.games.wars_tcg.rules.strength import battle_destiny, figure, total_power, total_tactics
from insuto.games.wars_tcg.rules.text.in_force import covers
from insuto.games.wars_tcg.rules.text.meaning import fits, holds, seats, select, value
from insuto.games.wars_tcg.rules.text.selecting import TESTS
from insuto.games.wars_tcg.state import Scope, State


@value.register
def _count(amount: v.Count, state: State, scope: Scope) -> int:
    return len(select(amount.cards, state, scope))


@value.register
def _size(amount: v.Size, state: State, scope: Scope) -> int:
    return sum(len(state.piles[seat][amount.pile]) for seat in seats(amount.whose, scope))


@value.register
def _figure(amount: v.Figure, state: State, scope: Scope) -> int:
    return sum(figure(state, each, amount.name) for each in select(amount.of, state, scope))


@value.register
def _highest(amount: v.Highest, state: State, scope: Scope) -> int:
    among = select(amount.among, state, scope)
    return max((figure(state, each, amount.name) for each in among), default=0)


@value.register
def _total(amount: v.Total, state: State, scope: Scope) -> int:
    (seat,), total = seats(amount.whose, scope), total_power
    if amount.name == "tactics":
        total = total_tactics
    return sum(total(state, seat, place.id) for place in select(amount.at, state, scope))


@value.register
def _icons(amount: v.Icons, state: State, scope: Scope) -> int:
    sides = seats(amount.whose, scope)
    if amount.kind == "energy":
        places = [each for each in state.row if covers(amount.at, state, scope, each)]
        return sum(icons(state, seat, place) for seat in sides for place in places)
    return sum(
        amount.kind in ("support", faction) and covers(amount.at, state, scope, place)
        for seat in sides
        for place, faction in support_icons(state, seat)
    )


@value.register
def _battle_destiny(amount: v.BattleDestiny, state: State, scope: Scope) -> int:
    (seat,) = seats(amount.whose, scope)
    if not amount.as_compared:
        return battle_destiny(state, seat)
    past = (e.amount for e in reversed(state.history) if (e.kind, e.seat) == ("power_ends", seat))
    return next(past, 0)


@value.register
def _noted(amount: v.Noted, state: State, scope: Scope) -> int:
    return scope.numbers.get(amount.name, 0)


@value.register
def _sum(amount: v.Sum, state: State, scope: Scope) -> int:
    return value(amount.first, state, scope) + value(amount.second, state, scope)


@value.register
def _times(amount: v.Times, state: State, scope: Scope) -> int:
    return amount.factor * value(amount.amount, state, scope)


@value.register
def _up_to(amount: v.UpTo, state: State, scope: Scope) -> int:
    """Until it is chosen, it is the least that it could be."""
    return 0


@holds.register
def _is(condition: v.Is, state: State, scope: Scope) -> bool:
    cards = select(condition.card, state, scope)
    return any(fits(condition.trait, state, scope, each) for each in cards)


@holds.register
def _how_many(condition: v.Some | v.Fewer, state: State, scope: Scope) -> bool:
    count = len(select(condition.cards, state, scope))
    return count >= condition.least if isinstance(condition, v.Some) else count < condition.than


@holds.register
def _compare(condition: v.Compare, state: State, scope: Scope) -> bool:
    first, second = (value(each, state, scope) for each in (condition.first, condition.second))
    return TESTS[condition.test](first, second)


@holds.register
def _joined(condition: v.And | v.Or, state: State, scope: Scope) -> bool:
    verdicts = (holds(each, state, scope) for each in (condition.first, condition.second))
    return all(verdicts) if isinstance(condition, v.And) else any(verdicts)
