"""The dice that a story has spent and that a player has picked, and the sums that they make."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, cast

from insuto.core import Event, Words, say
from insuto.games.troyes.diagram.pieces import BLACK, die, piece, row, sign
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


def sum_of(spending: Spending, words: Words) -> str:
    terms = _defence(spending, words) if spending.foes else _group(spending, words)
    heading = say(words, "defence" if spending.foes else "group", seat=spending.seat)
    return f'<div><div class="tr-heading">{heading}</div>{row(*terms, kind="tr-sum")}</div>'


def _group(group: Spending, words: Words) -> Iterator[str]:
    def owned(each: Die) -> str:
        drawn = die(words, each.colour, each.value)
        if each.district == group.seat:
            return drawn
        return f'<span class="tr-bought">{drawn}{piece(words, "badge", each.district)}</span>'

    yield sign("+").join(map(owned, group.dice))
    total = sum(each.value for each in group.dice)
    if group.counts_as:
        colour, values, total = group.counts_as
        terms = [die(words, colour, value) for value in values]
        if bonus := total - sum(values):
            terms.append(f"<b>{bonus}</b>")
        yield piece(words, "cube", group.seat) + sign("→")
        yield sign("+").join(terms)
    if group.division:
        divisor, result = group.division
        yield f"<span>{sign('=')}<b>{total}</b></span>"
        yield f"<span>{sign('→')}{total} ÷ {divisor}{sign('→')}<b>{result}</b></span>"
    if group.bought:
        each = PRICE_PER_DIE[len(group.dice)]
        price = say(words, "price", dice=group.bought, each=each, total=group.bought * each)
        yield f"<small>{price}</small>"


def _defence(defence: Spending, words: Words) -> Iterator[str]:
    yield sign("+").join(
        die(words, each.colour, each.value) + sign(f"×{RED_STRENGTH}") * (each.colour == "red")
        for each in defence.dice
    )
    ours, theirs = strength(defence.dice), sum(defence.foes)
    yield f"{sign('=')}<b>{ours}</b>{sign('≥' if COUNTER_TEST(ours, theirs) else '&lt;')}"
    yield sign("+").join(die(words, BLACK, value) for value in defence.foes)
