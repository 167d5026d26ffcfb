"""Taxes."""

from insuto.core import Rule, at_least
from insuto.games.hegemony.pieces import CAPITALIST, LABOR, MIDDLE, STATE, TAXATION, WORKING
from insuto.games.hegemony.rules.money import pay
from insuto.games.hegemony.rules.policies import multiplier
from insuto.games.hegemony.rules.reforms import tell_multiplier
from insuto.games.hegemony.rules.tallies import employers, operational
from insuto.games.hegemony.rules.tasks import Effect
from insuto.games.hegemony.rules.workers import population
from insuto.games.hegemony.state import State

INCOME_TAX = Rule("income-tax")
EMPLOYMENT_TAX = Rule("employment-tax")
CORPORATE_TAX = Rule("corporate-tax")
TAXES_AFTER_IMF = Rule("taxes-after-the-imf")

INCOME_TAX_RATES = {
    "A": {"A": 7, "B": 6, "C": 5},
    "B": {"A": 4, "B": 4, "C": 4},
    "C": {"A": 1, "B": 2, "C": 3},
}
"""By the Labor Market's letter, then by Taxation's."""
REVENUE_BRACKETS = (5, 10, 25, 50, 100, 200, 300)
"""Where each begins. Less revenue than the first is not taxed."""
BRACKET_TEST = at_least
CORPORATE_TAXES = {
    "A": (1, 5, 12, 24, 40, 100, 160),
    "B": (2, 5, 10, 15, 30, 70, 120),
    "C": (2, 4, 7, 10, 20, 40, 60),
}


def income_tax_rate(state: State) -> int:
    labor = state.wages_paid_under or state.policies[LABOR]
    return INCOME_TAX_RATES[labor][state.policies[TAXATION]]


def corporate_tax(state: State, revenue: int) -> int:
    brackets = zip(REVENUE_BRACKETS, CORPORATE_TAXES[state.policies[TAXATION]], strict=True)
    return max((tax for least, tax in brackets if BRACKET_TEST(revenue, least)), default=0)


class PayTaxes(Effect):
    def run(self, state: State) -> None:
        tell_multiplier(state)
        if state.wages_paid_under not in (None, state.policies[LABOR]):
            state.tell(TAXES_AFTER_IMF, "old-rate-stands", rate=income_tax_rate(state))
        self._employment_tax(state, CAPITALIST)
        revenue = state.players[CAPITALIST].money
        tax = corporate_tax(state, revenue)
        state.tell(CORPORATE_TAX, "corporate-tax", revenue=revenue, amount=tax)
        pay(state, CAPITALIST, STATE, tax, CORPORATE_TAX)
        if MIDDLE in state.seats:
            self._income_tax(state, MIDDLE, "employers", len(employers(state, MIDDLE)))
            self._employment_tax(state, MIDDLE)
        self._income_tax(state, WORKING, "population", population(state, WORKING))
        state.wages_paid_under = None

    def _income_tax(self, state: State, seat: str, what: str, count: int) -> None:
        rate = income_tax_rate(state)
        tax = rate * count
        state.tell(
            INCOME_TAX, "income-tax", seat=seat, rate=rate, what=what, count=count, amount=tax
        )
        pay(state, seat, STATE, tax, INCOME_TAX)

    def _employment_tax(self, state: State, seat: str) -> None:
        rate, count = multiplier(state), operational(state, seat)
        tax = rate * count
        state.tell(EMPLOYMENT_TAX, "employment-tax", seat=seat, rate=rate, count=count, amount=tax)
        pay(state, seat, STATE, tax, EMPLOYMENT_TAX)
