"""Companies pay wages and produce: in the production phase, and in extra shifts."""

from collections.abc import Mapping
from dataclasses import replace

from insuto.core import Refusal, Rule
from insuto.games.hegemony.pieces import (
    CAPITALIST,
    INFLUENCE,
    LABOR,
    MIDDLE,
    ROLES,
    STATE,
    WORKING,
    lot,
)
from insuto.games.hegemony.rules.buying import BuyAmount
from insuto.games.hegemony.rules.labour import (
    STRIKE_INFLUENCE,
    STRIKE_OUTCOME,
    STRIKES,
    TOP_WAGE,
    UNION_INFLUENCE,
    UNION_REWARDS,
    end_demonstration,
)
from insuto.games.hegemony.rules.money import pay, price_objection
from insuto.games.hegemony.rules.stocks import discard_excess, gain, receive
from insuto.games.hegemony.rules.tasks import Choose, Effect
from insuto.games.hegemony.rules.workers import (
    COMMITMENT,
    commit,
    commitment_objection,
    is_operational,
    owned,
    staff_of,
    wage_earners,
)
from insuto.games.hegemony.state import Company, State

PRODUCING = Rule("producing")
EMPLOYEES = Rule("employees")
MACHINERY = Rule("machinery")
COOPERATIVES = Rule("cooperative-farms")
EXTRA_SHIFTS = Rule("extra-shift")


def wage_bill(company: Company) -> int:
    """One sum for the company, however many work there."""
    return company.card.wages[company.wage] if wage_earners(company) else 0


def operate(state: State, company: Company, rule: Rule) -> None:
    owner, card, earners = company.owner, company.card, wage_earners(company)
    state.tell(rule, "produced", company=company.id, items=lot(card.output, card.industry))
    for seat in {worker.seat for worker in earners}:
        pay(state, owner, seat, wage_bill(company), rule)
    output = card.output
    if company.machinery or (owner == MIDDLE and earners):
        output += card.bonus
        reason = "machinery" if company.machinery else "employee"
        bonus_rule = MACHINERY if company.machinery else EMPLOYEES
        state.tell(bonus_rule, "output-raised", reason=reason, bonus=card.bonus, total=output)
    if owner == WORKING:
        receive(state, owner, card.industry, output, COOPERATIVES)
    else:
        gain(state, owner, card.industry, output, rule)
        discard_excess(state, owner, into_zone=owner == CAPITALIST)


def _without_employee(company: Company) -> Company:
    return replace(company, staff=tuple(staff_of(company, MIDDLE)))


class Produce(Effect):
    def run(self, state: State) -> None:
        state.wages_paid_under = state.policies[LABOR]
        for owner in reversed(ROLES):
            for company in filter(is_operational, owned(state, owner)):
                self._work(state, company)
        unions = len(state.players[WORKING].unions)
        gain(state, WORKING, INFLUENCE, unions * UNION_INFLUENCE, UNION_REWARDS)
        self._release(state)
        if state.demonstration:
            end_demonstration(state)

    def _work(self, state: State, company: Company) -> None:
        if company.strike and company.wage != TOP_WAGE:
            state.tell(STRIKE_OUTCOME, "strike-holds", company=company.id)
            gain(state, WORKING, INFLUENCE, STRIKE_INFLUENCE, STRIKE_OUTCOME)
            if company.owner == MIDDLE:
                operate(state, _without_employee(company), PRODUCING)
            return
        if company.strike:
            state.tell(STRIKE_OUTCOME, "strike-settled", company=company.id, level=TOP_WAGE)
        operate(state, company, PRODUCING)

    def _release(self, state: State) -> None:
        if any(map(commitment_objection, state.companies.values())):
            state.tell(COMMITMENT, "workers-released")
        for company in state.companies.values():
            staff = tuple(each and replace(each, committed=False) for each in company.staff)
            state.alter(company.id, staff=staff, strike=False)


def _strike_objection(company: Company) -> Refusal | None:
    return STRIKES.refuse("on-strike", company=company.id) if company.strike else None


class ExtraShift(Choose[Company]):
    """The Middle Class's own. An employee who is committed, or on strike, stays at home."""

    prompt = "overtime"
    by_card: bool = False
    """Then only in a company with an employee."""

    def candidates(self, state: State) -> Mapping[str, Company]:
        running = filter(is_operational, owned(state, self.seat))
        return {each.id: each for each in running if wage_earners(each) or not self.by_card}

    def bar(self, state: State, pick: Company) -> Refusal | None:
        return (
            commitment_objection(pick, staff_of(pick, MIDDLE))
            or (_strike_objection(pick) if self.by_card else None)
            or price_objection(state, self.seat, wage_bill(self._shift(pick)), EXTRA_SHIFTS)
        )

    def take(self, state: State, pick: Company) -> None:
        operate(state, self._shift(pick), EXTRA_SHIFTS)
        commit(state, pick.id, list(self._shift(pick).workers), EXTRA_SHIFTS)

    def _shift(self, company: Company) -> Company:
        stays_home = company.strike or commitment_objection(company)
        return _without_employee(company) if stays_home else company


class Overtime(Choose[Company]):
    """A card makes a staffed company produce. A class may then buy what the State's has made."""

    prompt = "overtime"
    owner: str

    def candidates(self, state: State) -> Mapping[str, Company]:
        return {company.id: company for company in owned(state, self.owner) if company.workers}

    def bar(self, state: State, pick: Company) -> Refusal | None:
        if self.seat != self.owner:
            return _strike_objection(pick)
        too_dear = price_objection(state, self.seat, wage_bill(pick), self.cause)
        return _strike_objection(pick) or too_dear

    def take(self, state: State, pick: Company) -> None:
        operate(state, pick, self.cause)
        if self.seat != self.owner:
            self.go_on(state, BuyAmount(pick.card.industry, STATE, optional=True))
