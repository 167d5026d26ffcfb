"""The bot's choices. A dice group takes several, so each is the next step of the best plan."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from random import Random

from insuto.core import Chance, Choice, apply, compound
from insuto.games.troyes.bot.judgement import worth
from insuto.games.troyes.pieces import COLOURS, Die
from insuto.games.troyes.rules.actions import PASS, TakeTurn, actions
from insuto.games.troyes.rules.black_dice import PUT_BACK, Defend, strength
from insuto.games.troyes.rules.buildings import BUILDINGS
from insuto.games.troyes.rules.dice import district, less
from insuto.games.troyes.rules.groups import MOST_DICE, Group
from insuto.games.troyes.rules.setup import SPACE_IDS, PlaceFirstCitizen, PlaceNeutralCitizen
from insuto.games.troyes.state import State

DICE_WORTH_BUYING = 2
"""Of each colour, only the highest of the others' dice are considered for larger groups."""
TYPICAL_ROLL = 4


def choose(view: State, options: Sequence[Choice], rng: Random) -> Choice:
    match view.decision:
        case TakeTurn() as turn:
            return _take_turn(view, turn, options)
        case Defend() as defence:
            return _defend(view, defence, options)
        case PlaceNeutralCitizen():
            return rng.choice(options)  # It stands in for the board, and so takes no side.
        case PlaceFirstCitizen(seat=seat):
            return max(options, key=lambda space: _footing(view, seat, str(space)) + rng.random())
    return _best(replace(view, stack=view.stack[-1:]))


def _footing(view: State, seat: str, space: str) -> float:
    """Some dice of every colour, cheap ones first, and far from the end of a row."""
    building, at = SPACE_IDS[space]
    from_the_left = at % BUILDINGS[building].row_length
    return -2 * view.buildings[building].count(seat) - from_the_left - BUILDINGS[building].wage


def _defend(view: State, defence: Defend, options: Sequence[Choice]) -> Choice:
    for verdict in ("counter", "give_way"):
        if verdict in options:
            return verdict
    spare = less(district(view, defence.seat), defence.picked)
    lacking = sum(defence.foes(view)) - strength(defence.picked)
    enough = [dice for dice in _sets(spare, len(spare)) if strength(dice) >= lacking]
    if not enough:
        return PUT_BACK
    return min(enough, key=lambda dice: sum(die.value + 1 for die in dice))[0].id


def _take_turn(view: State, turn: TakeTurn, options: Sequence[Choice]) -> Choice:
    seat, begun = turn.seat, turn.group
    if "recruit" in options and not (begun.dice or view.players[seat].supply):
        return "recruit"
    best_value = worth(apply(replace(view, stack=(turn,)), PASS).state, seat)
    step: Choice = PASS
    for group in _groups(view, begun):
        ready = replace(view, stack=(decision := TakeTurn(seat, group),))
        for action in actions(view):
            if decision.objection(ready, action) is None:
                value = worth(_played_out(apply(ready, action).state), seat)
                if value > best_value:
                    best_value, step = value, _next_step(begun, group, action)
    return step


def _next_step(begun: Group, group: Group, action: str) -> str:
    if missing := less(group.dice, begun.dice):
        return missing[0].id
    return compound("cube", group.cube) if group.cube and not begun.cube else action


def _groups(view: State, begun: Group) -> Iterator[Group]:
    """The groups worth weighing that extend the one begun."""
    cubes = [card for card, each in view.workshops.items() if begun.seat in each.cubes]
    for colour in COLOURS:
        dice = sorted((die for die in view.dice if die.colour == colour), key=lambda d: -d.value)
        own = [die for die in dice if die.district == begun.seat]
        others = [die for die in dice if die.district != begun.seat][:DICE_WORTH_BUYING]
        for chosen in dict.fromkeys((*_sets(dice, 1), *_sets(own + others, MOST_DICE))):
            if less(begun.dice, chosen):
                continue
            for cube in [begun.cube] if begun.cube else [None, *cubes]:
                if (group := Group(begun.seat, chosen, cube)).misfit(view) is None:
                    yield group


def _sets(dice: Sequence[Die], most: int) -> Iterator[tuple[Die, ...]]:
    return (chosen for size in range(1, most + 1) for chosen in combinations(dice, size))


def _best(state: State) -> Choice:
    """The answer that is best at once. Among equals it is the last, such as the most uses."""
    if (decision := state.decision) is None:
        raise ValueError("there is nothing to decide")
    seat = decision.actor(state)
    options: list[Choice] = list(decision.options(state))
    return max(reversed(options), key=lambda option: worth(apply(state, option).state, seat))


def _played_out(state: State) -> State:
    while decision := state.decision:
        state = apply(state, TYPICAL_ROLL if isinstance(decision, Chance) else _best(state)).state
    return state
