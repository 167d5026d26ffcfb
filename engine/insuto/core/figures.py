"""Comparisons and roundings that prose can be bound to.

An engine names the one it uses, as in `CONTROL_TEST = at_least`, and calls it by that name.
A page that says `[at least]{CONTROL_TEST}` is then checked against the very same function.
"""


def at_least(value: int, limit: int) -> bool:
    return value >= limit


def more_than(value: int, limit: int) -> bool:
    return value > limit


def at_most(value: int, limit: int) -> bool:
    return value <= limit


def less_than(value: int, limit: int) -> bool:
    return value < limit


def round_up(value: int, divisor: int) -> int:
    return -(-value // divisor)


def round_down(value: int, divisor: int) -> int:
    return value // divisor
