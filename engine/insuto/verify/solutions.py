"""Checks that a learner who makes the moves of an exercise's solution solves it."""

from typing import Any

from insuto.core import Exercise
from insuto.core.playthrough import Playthrough
from insuto.verify.crashes import describe


def unplayable(exercise: Exercise[Any]) -> str | None:
    """What stands in the learner's way, if anything does."""
    try:
        return _obstacle(exercise)
    except Exception as error:  # The goal is an author's code, and meets new positions here.
        return f"got {describe(error)}"


def _obstacle(exercise: Exercise[Any]) -> str | None:
    play = Playthrough(exercise)
    for choice in (move.choice for move in exercise.solution if move.actor == exercise.seat):
        if play.solved:
            return f"the goal is met before the move `{choice}`; end there, or ask for more"
        if play.is_over:
            return f"another seat must decide before the move `{choice}`; end the exercise there"
        play.table.choose(choice)
        play.carry_on()
    if not play.solved:
        return "its moves miss the goal; let the goal look only at what follows the start"
    return None
