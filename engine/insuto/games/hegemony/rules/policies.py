"""What each section of each policy lays down."""

from insuto.core import Rule
from insuto.games.hegemony.pieces import (
    EDUCATION,
    FOOD,
    HEALTH,
    HEALTHCARE,
    LABOR,
    LUXURY,
    SCHOOLING,
    TAXATION,
)
from insuto.games.hegemony.state import State

FISCAL_POLICY = Rule("fiscal-policy")
MINIMUM_WAGE = Rule("minimum-wage")
TAX_MULTIPLIER = Rule("tax-multiplier")
WELFARE_POLICIES = Rule("welfare-policies")
FOREIGN_TRADE = Rule("foreign-trade")
IMMIGRATION_POLICY = Rule("immigration-policy")

PUBLIC_COMPANIES = {"A": 9, "B": 6, "C": 3}
IMF_LOANS = {"A": 2, "B": 2, "C": 1}
MINIMUM_WAGES = {"A": "L3", "B": "L2", "C": "L1"}
BASE_MULTIPLIER = {"A": 3, "B": 2, "C": 1}
WELFARE_WEIGHT = {"A": 2, "B": 1, "C": 0}
WELFARE_MODIFIER = {"A": 2, "B": 1, "C": 0}
WELFARE_PRICE = {"A": 0, "B": 5, "C": 10}
TARIFFS = {"A": {FOOD: 10, LUXURY: 6}, "B": {FOOD: 5, LUXURY: 3}, "C": {FOOD: 0, LUXURY: 0}}
DEAL_TARIFF = {"A": 2, "B": 1, "C": 0}
DEALS_DRAWN = {"A": 0, "B": 1, "C": 2}
IMMIGRATION_CARDS = {"A": 0, "B": 1, "C": 2}

WELFARE = {HEALTH: HEALTHCARE, EDUCATION: SCHOOLING}
"""The policy that prices each public service."""


def minimum_wage(state: State) -> str:
    return MINIMUM_WAGES[state.policies[LABOR]]


def multiplier_terms(state: State) -> dict[str, int]:
    taxation = state.policies[TAXATION]
    base, weight = BASE_MULTIPLIER[taxation], WELFARE_WEIGHT[taxation]
    health, education = (WELFARE_MODIFIER[state.policies[each]] for each in WELFARE.values())
    total = base + weight * (health + education)
    return {"base": base, "weight": weight, HEALTH: health, EDUCATION: education, "total": total}


def multiplier(state: State) -> int:
    return multiplier_terms(state)["total"]
