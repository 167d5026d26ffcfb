"""What happens at once when a policy changes."""

from insuto.core import Rule
from insuto.games.hegemony.pieces import (
    CAPITALIST,
    EDUCATION,
    FISCAL,
    GOODS,
    HEALTH,
    HEALTHCARE,
    IMMIGRATION,
    LABOR,
    MIDDLE,
    SCHOOLING,
    SECTIONS,
    TAXATION,
    TRADE,
    WORKING,
)
from insuto.games.hegemony.rules.assigning import TakeStock
from insuto.games.hegemony.rules.policies import (
    FISCAL_POLICY,
    FOREIGN_TRADE,
    IMMIGRATION_POLICY,
    MINIMUM_WAGE,
    TAX_MULTIPLIER,
    WELFARE_POLICIES,
    multiplier_terms,
)
from insuto.games.hegemony.rules.public_sector import ResizePublicSector
from insuto.games.hegemony.rules.sales import AdjustPrices
from insuto.games.hegemony.rules.tasks import Effect
from insuto.games.hegemony.rules.wages import AdjustWages, enforce_minimum
from insuto.games.hegemony.state import State

REPRICING = Rule("repricing")

POLICY_RULES = {
    FISCAL: FISCAL_POLICY,
    LABOR: MINIMUM_WAGE,
    TAXATION: TAX_MULTIPLIER,
    HEALTHCARE: WELFARE_POLICIES,
    SCHOOLING: WELFARE_POLICIES,
    TRADE: FOREIGN_TRADE,
    IMMIGRATION: IMMIGRATION_POLICY,
}
REPRICED: dict[str, tuple[str, ...]] = {
    HEALTHCARE: (HEALTH,),
    SCHOOLING: (EDUCATION,),
    TRADE: GOODS,
}


def tell_multiplier(state: State) -> None:
    state.tell(TAX_MULTIPLIER, "multiplier", **multiplier_terms(state))


def offer_repricing(state: State, resources: tuple[str, ...]) -> None:
    offer = AdjustPrices(resources, optional=True)
    state.then(*(offer.by(seat, REPRICING) for seat in (MIDDLE, CAPITALIST) if seat in state.seats))


class Enact(Effect):
    """`seat` proposed it."""

    section: str

    def run(self, state: State) -> None:
        policy, letter = SECTIONS[self.section]
        before, letter_before = state.section(policy), state.policies[policy]
        state.policies = state.policies.put(policy, letter)
        state.tell(POLICY_RULES[policy], "policy-changed", before=before, section=self.section)
        if policy == FISCAL:
            self.go_on(state, ResizePublicSector(letter_before), TakeStock())
        if policy == LABOR:
            enforce_minimum(state)
            owners = (seat for seat in state.seats if seat != WORKING)
            state.then(*(AdjustWages(optional=True).by(seat, MINIMUM_WAGE) for seat in owners))
        if policy in (TAXATION, HEALTHCARE, SCHOOLING):
            tell_multiplier(state)
        if policy in REPRICED:
            offer_repricing(state, REPRICED[policy])
