"""Comparisons and roundings that prose can be bound to.

An engine names the one it uses, as in `CONTROL_TEST = at_least`, and calls it by that name.
A page that says `[at least]{CONTROL_TEST}` is then checked against the very same function.
"""


def at_least(value: int, limit: int) -> bool:
    """Prose can bind "at least" and "or more" to it."""
    return value >= limit


def more_than(value: int, limit: int) -> bool:
    """Prose can bind "more than" and "exceeds" to it."""
    return value > limit


def at_most(value: int, limit: int) -> bool:
    """Prose can bind "at most" and "up to" to it."""
    return value <= limit


def less_than(value: int, limit: int) -> bool:
    """Prose can bind "less than" and "under" to it."""
    return value < limit


def round_up(value: int, divisor: int) -> int:
    """Divides. Prose can bind "rounded up" to it."""
    return -(-value // divisor)


def round_down(value: int, divisor: int) -> int:
    """Divides. Prose can bind "rounded down" to it."""
    return value // divisor
