"""Calculators. Each sets up a position and plays it, so no rule is worked out a second time."""

from insuto.games.wars_tcg.calculators.battle import BATTLE
from insuto.games.wars_tcg.calculators.weapon_odds import WEAPON_ODDS

__all__ = ["CALCULATORS"]

CALCULATORS = {"battle": BATTLE, "weapon-odds": WEAPON_ODDS}
