"""Calculators. Each sets up a position and plays it, so no rule is worked out a second time."""

from insuto.games.hegemony.calculators.bill_odds import BILL_ODDS
from insuto.games.hegemony.calculators.final_score import FINAL_SCORE
from insuto.games.hegemony.calculators.state_score import STATE_SCORE
from insuto.games.hegemony.calculators.taxes import TAXES

__all__ = ["CALCULATORS"]

CALCULATORS = {
    "taxes": TAXES,
    "bill-odds": BILL_ODDS,
    "state-score": STATE_SCORE,
    "final-score": FINAL_SCORE,
}
