"""The IMF steps in when the State has borrowed too much."""

from insuto.core import FrozenMap, Rule, at_least, more_than, unconfirmed
from insuto.games.hegemony.pieces import FISCAL, INFLUENCE, RESOURCES, SECTIONS, STATE
from insuto.games.hegemony.rules.assigning import TakeStock
from insuto.games.hegemony.rules.legitimacy import halve
from insuto.games.hegemony.rules.money import LATE_REPAYMENT, funds, repay
from insuto.games.hegemony.rules.policies import IMF_LOANS, minimum_wage
from insuto.games.hegemony.rules.public_sector import ResizePublicSector
from insuto.games.hegemony.rules.reforms import offer_repricing, tell_multiplier
from insuto.games.hegemony.rules.stocks import gain
from insuto.games.hegemony.rules.tasks import Effect
from insuto.games.hegemony.rules.wages import set_wage
from insuto.games.hegemony.state import State

IMF_CHECK = unconfirmed("imf-check")
IMF_INTERVENTION = Rule("imf-intervention")
IMF_POLICY_RESET = unconfirmed("imf-policies")

IMF_TESTS = {"at_limit": at_least, "over_limit": more_than}
IMF_POLICIES = ("1C", "2C", "3A", "4B", "5C", "6B", "7B")
INFLUENCE_PER_LOST_BILL = 1


def loans_too_many(state: State) -> int:
    """How many loans the State must clear to keep the IMF out."""
    test, most = IMF_TESTS[state.options.imf], IMF_LOANS[state.policies[FISCAL]]
    return sum(test(loans, most) for loans in range(state.players[STATE].loans + 1))


class CheckImf(Effect):
    def run(self, state: State) -> None:
        loans, most = state.players[STATE].loans, IMF_LOANS[state.policies[FISCAL]]
        if not (excess := loans_too_many(state)):
            state.tell(IMF_CHECK, "imf-stays-away", loans=loans, limit=most)
            return
        price, has = excess * LATE_REPAYMENT, funds(state, STATE)
        state.tell(IMF_CHECK, "imf-calls", loans=loans, limit=most, price=price, has=has)
        if price > has:
            self._intervene(state)
            return
        for _ in range(excess):
            repay(state, STATE, LATE_REPAYMENT, IMF_CHECK)

    def _intervene(self, state: State) -> None:
        state.tell(IMF_INTERVENTION, "imf-intervenes")
        for section, seat in state.bills.items():
            state.tell(IMF_INTERVENTION, "bill-discarded", section=section, seat=seat)
            gain(state, seat, INFLUENCE, INFLUENCE_PER_LOST_BILL, IMF_INTERVENTION)
        fiscal_before, state.bills = state.policies[FISCAL], FrozenMap()
        state.policies = FrozenMap(SECTIONS[section] for section in IMF_POLICIES)
        state.tell(IMF_POLICY_RESET, "policies-set", sections=IMF_POLICIES)
        tell_multiplier(state)
        state.then(ResizePublicSector(fiscal_before), TakeStock(), Austerity())


class Austerity(Effect):
    """The rest of an intervention, once the surplus companies are sold."""

    def run(self, state: State) -> None:
        for company in state.companies.values():
            set_wage(state, company, minimum_wage(state), IMF_POLICY_RESET)
        for _ in range(min(state.players[STATE].loans, funds(state, STATE) // LATE_REPAYMENT)):
            repay(state, STATE, LATE_REPAYMENT, IMF_INTERVENTION)
        if loans := state.players[STATE].loans:
            state.update(STATE, loans=0)
            state.tell(IMF_INTERVENTION, "loans-cancelled", loans=loans)
        halve(state, IMF_INTERVENTION)
        offer_repricing(state, RESOURCES)
