"""Compares the numbers that a binding states with those that it is bound to."""

from collections.abc import Collection, Sequence
from fractions import Fraction
from itertools import pairwise
from typing import Any

from insuto.verify.figures.cursor import Unconfirmable
from insuto.verify.figures.quantities import Amount, Quantity


def single_amount(said: Quantity) -> Amount:
    """One amount, or two that make a fraction. It may raise `Unconfirmable`."""
    match said.amounts, said.joins:
        case [amount], []:
            return amount
        case ([top, bottom], ["over"]) | ([bottom, top], ["under"]) if bottom.value:
            return Amount(top.value / bottom.value, top.is_signed or bottom.is_signed)
    raise Unconfirmable("there are several numbers in the brackets; give each a binding of its own")


def states(said: Amount, number: Any) -> bool:
    """With no sign, a figure gives only the size: "subtract 1" is true of -1."""
    value = _exact(number) if said.is_signed else abs(_exact(number))
    readings = [value]
    if said.is_percentage:
        readings = [value * 100, value] if abs(value) > 1 else [value * 100]
    leeway = 0 if said.places is None else Fraction(1, 2 * 10**said.places)
    return any(abs(said.value - reading) <= leeway for reading in readings)


def lists(said: Quantity, numbers: Collection[Any]) -> bool:
    """Whether it gives them all, and no others. A range stands for every whole number in it."""
    listed = [said.amounts[0]]
    is_dashed_list = len(said.joins) > 1 and set(said.joins) == {"to"}  # 5-3-1
    for (start, end), join in zip(pairwise(said.amounts), said.joins, strict=True):
        if join == "to" and not is_dashed_list:
            span = end.value - start.value
            if span.denominator != 1 or abs(span) > len(numbers):
                return False
            step = 1 if span > 0 else -1
            listed += [Amount(start.value + each) for each in range(step, int(span), step)]
        listed.append(end)
    values = list(numbers)
    is_unsigned = not any(each.is_signed for each in listed)
    if is_unsigned and min(values, default=0) < 0 < max(values):
        return False
    # Alternatives and ranges come in no order, and neither do the members of a set.
    if not isinstance(numbers, Sequence) or "or" in said.joins or said.joins == ["to"]:
        listed.sort(key=lambda each: each.value)
        values.sort(key=abs if is_unsigned else None)
    exact = (Amount(e.value, not is_unsigned, e.is_percentage, e.places) for e in listed)
    return len(listed) == len(values) and all(map(states, exact, values))


def _exact(number: Any) -> Fraction:
    """A float stands for the simple fraction that it is nearest to, such as 1/3."""
    if not isinstance(number, float):
        return Fraction(number)
    simple = Fraction(number).limit_denominator()
    return simple if float(simple) == number else Fraction(str(number))
