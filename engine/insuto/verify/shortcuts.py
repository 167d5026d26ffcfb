"""Searches an exercise's lines of play for a way to its goal that skips what it teaches."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from functools import partial
from heapq import heappop, heappush
from itertools import count, islice
from typing import Any, NamedTuple

from insuto.core import Choice, Exercise
from insuto.core.deadline import within
from insuto.core.playthrough import Playthrough
from insuto.pages.blocks import Directive
from insuto.pages.faults import Fault, Topic
from insuto.pages.page import Page
from insuto.verify.crashes import FAILURES, describe
from insuto.verify.game import Game

MOST_MOVES = 1000
"""How many moves are tried in each exercise. A count, so that every machine finds the same."""


def shortcut_faults(pages: Iterable[Page], game: Game, time_limit: float) -> Iterator[Fault]:
    """Of each exercise that says what it teaches, and has no answer to other ways."""
    searched: set[str] = set()
    for page in pages:
        for directive in page.all(Directive):
            name = directive.example
            if directive.name != "exercise" or directive.field("otherwise"):
                continue
            if name and name in game.examples and name not in searched:
                searched.add(name)
                for exercise in game.run(name).trace.all(Exercise):
                    if wrong := _wrong(exercise, time_limit):
                        yield page.fault(directive.line, Topic.LESSONS, wrong)


def _wrong(exercise: Exercise[Any], time_limit: float) -> str | None:
    # A solution that itself skips something has a fault of its own.
    if not exercise.teaches or exercise.skipped_by(exercise.solution):
        return None
    try:
        line = within(time_limit, partial(shortcut, exercise))
    except FAILURES as error:
        return f"a learner's other moves cannot be played out: got {describe(error)}"
    if line is None:
        return None
    made = ", ".join(str(move.choice) for move in line.table.moves if move.actor == exercise.seat)
    return (
        f"the moves `{made}` reach the goal without `{line.skipped[0]}`; change the position or "
        "the goal, or answer such a learner in an indented line `otherwise: ...`"
    )


def shortcut(exercise: Exercise[Any], most_moves: int = MOST_MOVES) -> Playthrough | None:
    """A line that reaches the goal and skips something taught, if the search meets one."""
    lines = islice(lines_of_play(exercise), most_moves)
    return next((line for line in lines if line.solved and line.skipped), None)


class _Branch(NamedTuple):
    """A move not yet made. The least of them is made next."""

    tries: int
    depth: int
    order: int
    likenesses: tuple[Hashable, ...]
    line: Playthrough
    choice: Choice


def lines_of_play(exercise: Exercise[Any]) -> Iterator[Playthrough]:
    """Each line that a learner can play, until it ends or has done all that is taught.

    There are far too many to try in order of length. So the next move is the one least tried,
    both at all and after the same kinds of event. Marching to one hex is then much like
    marching to another, and the search gets deep into every kind of action early.
    """
    seen: set[Hashable] = set()
    tried: Counter[Hashable] = Counter()
    waiting: list[_Branch] = []
    order = count()

    def tries(likenesses: Iterable[Hashable]) -> int:
        return sum(tried[each] for each in likenesses)

    def branch_from(line: Playthrough, depth: int) -> None:
        prompt = line.table.state.decision.prompt
        kinds = frozenset(event.kind for move in line.table.moves for event in move.events)
        for choice in line.options:
            alike = ((prompt, choice), (prompt, choice, kinds))
            heappush(waiting, _Branch(tries(alike), depth, next(order), alike, line, choice))

    branch_from(Playthrough(exercise), 0)
    while waiting:
        branch = heappop(waiting)
        if (so_far := tries(branch.likenesses)) > branch.tries:
            heappush(waiting, branch._replace(tries=so_far))
            continue
        tried.update(branch.likenesses)
        yield (line := branch.line.after(branch.choice))
        if line.is_over or not (skipped := line.skipped):
            continue
        if (position := (skipped, *vars(line.table.state).values())) not in seen:
            seen.add(position)
            branch_from(line, branch.depth + 1)
