"""Calculators. Each sets up a position and plays it, so no rule is worked out a second time."""

from insuto.games.troyes.calculators.black_dice import BLACK_DICE
from insuto.games.troyes.calculators.final_score import FINAL_SCORE

__all__ = ["CALCULATORS"]

CALCULATORS = {"black-dice": BLACK_DICE, "final-score": FINAL_SCORE}
