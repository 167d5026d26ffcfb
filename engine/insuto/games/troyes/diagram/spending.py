"""The dice that a story has spent and that a player has picked, and the sums that they make."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, cast

from insuto.core import Event
from insuto.core.drawing import Content, Markup, Pen, bold, join, row, section, small, span
from insuto.games.troyes.diagram.tokens import BLACK, die, operator, token
from insuto.games.troyes.pieces import Colour, Die
from insuto.games.troyes.rules.actions import TakeTurn
from insuto.games.troyes.rules.black_dice import COUNTER_TEST, RED_STRENGTH, Defend, strength
from insuto.games.troyes.rules.groups import PRICE_PER_DIE
from insuto.games.troyes.rules.influence import TurnOver
from insuto.games.troyes.state import State


@dataclass
class Spending:
    """A dice group, or else dice set against `foes`."""

    seat: str
    dice: tuple[Die, ...]
    foes: tuple[int, ...] = ()
    bought: int = 0
    counts_as: tuple[str, tuple[int, ...], int] | None = None
    """The colour, values and total that a cube makes of the group."""
    division: tuple[int, int] | None = None
    """The divisor and the result."""


def die_named(name: str, district: str = "") -> Die:
    """From a die's id, or from its face and district."""
    *_, owner, colour, value = name.split(":")
    return Die(district or owner, cast("Colour", colour), int(value))


def spent_in(events: Sequence[Event]) -> list[Spending]:
    spent: list[Spending] = []
    foes: tuple[int, ...] = ()
    for event in events:
        told: Any = event.values
        match event.kind:
            case "group-formed":
                spent.append(Spending(told["seat"], tuple(map(die_named, told["dice"]))))
            case "takes-on-several":
                foes = told["values"]
            case "countered":
                dice = tuple(die_named(face, told["seat"]) for face in told["dice"])
                spent.append(Spending(told["seat"], dice, foes or (told["needed"],)))
                foes = ()
            case "gave-way":
                spent.append(Spending(told["seat"], (), (told["value"],)))
            case "dice-bought":
                spent[-1].bought += told["dice"]
            case "cube-spent":
                spent[-1].counts_as = told["colour"], told["values"], told["total"]
            case "divided":
                spent[-1].division = told["divisor"], told["uses"]
    return spent


def in_hand(state: State) -> Spending | None:
    """What the player who is deciding has picked for a group, or against the black dice."""
    match state.decision:
        case Defend() as defence:
            return Spending(defence.seat, defence.picked, defence.foes(state))
        case TakeTurn(group=group) if group.dice:
            effort = group.effort(state)
            counts_as = (effort.colour, effort.values, effort.total) if group.cube else None
            return Spending(group.seat, group.dice, (), group.bought(state).total(), counts_as)
    return None


def picked(state: State) -> tuple[Die, ...]:
    if isinstance(state.decision, TurnOver):
        return state.decision.picked
    return held.dice if (held := in_hand(state)) else ()


def sum_of(spending: Spending, pen: Pen) -> Markup:
    terms = _defence(spending, pen) if spending.foes else _group(spending, pen)
    heading = pen.say("defence" if spending.foes else "group", seat=spending.seat)
    return section(heading, row(terms, classes="tr-sum"))


def _added(terms: Iterable[Content]) -> Markup:
    return join(terms, between=operator("+"))


def _group(spent: Spending, pen: Pen) -> Iterator[Content]:
    def owned(each: Die) -> Markup:
        drawn = die(pen, each.colour, each.value)
        if each.district == spent.seat:
            return drawn
        return span("tr-bought", drawn, token(pen, "badge", each.district))

    yield _added(map(owned, spent.dice))
    total = sum(each.value for each in spent.dice)
    if spent.counts_as:
        colour, values, total = spent.counts_as
        bonus = total - sum(values)
        yield token(pen, "cube", spent.seat), operator("→")
        yield _added((*(die(pen, colour, value) for value in values), bold(bonus or None)))
    if spent.division:
        divisor, result = spent.division
        yield span("", operator("="), bold(total))
        yield span("", operator("→"), f"{total} ÷ {divisor}", operator("→"), bold(result))
    if spent.bought:
        each = PRICE_PER_DIE[len(spent.dice)]
        yield small(pen.say("price", dice=spent.bought, each=each, total=spent.bought * each))


def _defence(defence: Spending, pen: Pen) -> Iterator[Content]:
    doubled = operator(f"×{RED_STRENGTH}")
    yield _added(
        join(die(pen, each.colour, each.value), doubled * (each.colour == "red"))
        for each in defence.dice
    )
    ours, theirs = strength(defence.dice), sum(defence.foes)
    yield operator("="), bold(ours), operator("≥" if COUNTER_TEST(ours, theirs) else "<")
    yield _added(die(pen, BLACK, value) for value in defence.foes)
