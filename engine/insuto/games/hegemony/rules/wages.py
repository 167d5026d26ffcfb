"""Setting and changing wages."""

from collections.abc import Mapping

from insuto.core import Refusal, Rule, Value, compound, unconfirmed
from insuto.games.hegemony.pieces import STATE
from insuto.games.hegemony.rules.money import UNPLAYED_STATE, pay, price_objection
from insuto.games.hegemony.rules.policies import MINIMUM_WAGE, minimum_wage
from insuto.games.hegemony.rules.tasks import Choose, ChooseSeveral, plain
from insuto.games.hegemony.rules.workers import commit, commitment_objection, owned, wage_earners
from insuto.games.hegemony.state import Company, State

ADJUSTING_WAGES = Rule("adjusting-wages")
RAISES_COMMIT = unconfirmed("raises-commit")
BONUSES = Rule("bonuses")

BONUS = 5


def set_wage(state: State, company: Company, level: str, rule: Rule) -> None:
    if level != company.wage:
        state.alter(company.id, wage=level)
        if wages := company.card.wages:
            state.tell(rule, "wage-set", company=company.id, level=level, amount=wages[level])


def _minimum_objection(state: State, level: str) -> Refusal | None:
    if level < minimum_wage(state):
        return MINIMUM_WAGE.refuse("below-minimum", level=minimum_wage(state))
    return None


def enforce_minimum(state: State) -> None:
    """A rise that the law forces commits nobody."""
    least = minimum_wage(state)
    for company in state.companies.values():
        if company.owner == STATE and STATE not in state.seats:
            set_wage(state, company, least, UNPLAYED_STATE)
        else:
            set_wage(state, company, max(company.wage, least), MINIMUM_WAGE)


class SetFirstWage(Choose[str]):
    """A new company pays the minimum unless its owner offers more."""

    prompt = "first-wage"
    company: str

    def values(self, state: State) -> Mapping[str, Value]:
        return {"company": self.company, "level": minimum_wage(state)}

    def candidates(self, state: State) -> Mapping[str, str]:
        return plain(state.companies[self.company].card.wages)

    def bar(self, state: State, pick: str) -> Refusal | None:
        return _minimum_objection(state, pick)

    def take(self, state: State, pick: str) -> None:
        set_wage(state, state.companies[self.company], pick, self.cause)


class AdjustWages(ChooseSeveral[tuple[Company, str]]):
    prompt = "wages"

    def candidates(self, state: State) -> Mapping[str, tuple[Company, str]]:
        return {
            compound("wage", company.id, level): (company, level)
            for company in owned(state, self.seat)
            for level in company.card.wages
            if level != company.wage
        }

    def bar(self, state: State, pick: tuple[Company, str]) -> Refusal | None:
        company, level = pick
        if _is_raise(company, level):
            return None
        too_low = _minimum_objection(state, level)
        return too_low or commitment_objection(company, wage_earners(company))

    def take(self, state: State, pick: tuple[Company, str]) -> None:
        company, level = pick
        set_wage(state, company, level, ADJUSTING_WAGES)
        # Only the free action commits, not an adjustment after a change of policy.
        if _is_raise(company, level) and self.cause == ADJUSTING_WAGES:
            commit(state, company.id, wage_earners(company), RAISES_COMMIT)


def _is_raise(company: Company, level: str) -> bool:
    return max(level, company.wage) == level


class GiveBonus(Choose[Company]):
    prompt = "bonus"

    def candidates(self, state: State) -> Mapping[str, Company]:
        return {company.id: company for company in owned(state, self.seat) if company.workers}

    def bar(self, state: State, pick: Company) -> Refusal | None:
        return price_objection(state, self.seat, BONUS, BONUSES)

    def take(self, state: State, pick: Company) -> None:
        worker, *_ = pick.workers
        pay(state, self.seat, worker.seat, BONUS, BONUSES)
        commit(state, pick.id, wage_earners(pick), BONUSES)
