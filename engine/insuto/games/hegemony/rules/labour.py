"""The Working Class's own weapons: trade unions, strikes and demonstrations."""

from collections.abc import Mapping
from dataclasses import replace

from insuto.core import Refusal, Rule, Value, at_least, unconfirmed
from insuto.games.hegemony.pieces import CAPITALIST, INFLUENCE, MIDDLE, STATE, WORKING, industry_id
from insuto.games.hegemony.rules.money import score
from insuto.games.hegemony.rules.policies import PUBLIC_COMPANIES
from insuto.games.hegemony.rules.stocks import gain
from insuto.games.hegemony.rules.tallies import employers
from insuto.games.hegemony.rules.tasks import ChooseSeveral, Effect, HowMany, IfInDoubt, without
from insuto.games.hegemony.rules.workers import (
    commitment_objection,
    is_operational,
    make_unemployed,
    owned,
    staff_of,
)
from insuto.games.hegemony.state import Company, State

TRADE_UNIONS = Rule("trade-unions")
UNION_REWARDS = Rule("union-rewards")
STRIKES = Rule("strikes")
STRIKE_OUTCOME = Rule("strike-outcome")
DEMONSTRATIONS = Rule("demonstrations")
DEMONSTRATION_OUTCOME = Rule("demonstration-outcome")
DEMONSTRATION_LIFTED = unconfirmed("demonstration-lifted")

UNION_MEMBERS = 4
UNION_TEST = at_least
UNION_INFLUENCE = 1
UNION_VP = 2
STRIKE_TOKENS = 2
STRIKE_INFLUENCE = 1
TOP_WAGE = "L3"
DEMONSTRATION_MARGIN = 2
DEMONSTRATION_TEST = at_least
DEMONSTRATION_INFLUENCE = 1
COMPANY_SPACES = {MIDDLE: 8, CAPITALIST: 12, STATE: max(PUBLIC_COMPANIES.values())}


def members(state: State, industry: str) -> int:
    companies = (each for each in state.companies.values() if each.card.industry == industry)
    return sum(len(staff_of(company, WORKING)) for company in companies)


def dissolve_weak_unions(state: State) -> None:
    for industry in state.players[WORKING].unions:
        if not UNION_TEST(left := members(state, industry), UNION_MEMBERS):
            state.update(WORKING, unions=without(state.players[WORKING].unions, industry))
            make_unemployed(state, WORKING, industry)
            state.tell(TRADE_UNIONS, "union-dissolved", industry=industry_id(industry), left=left)


class Strike(ChooseSeveral[Company]):
    prompt = "strike"

    def candidates(self, state: State) -> Mapping[str, Company]:
        return {company.id: company for company in employers(state, WORKING)}

    def bar(self, state: State, pick: Company) -> Refusal | None:
        if pick.strike:
            return STRIKES.refuse("on-strike", company=pick.id)
        if pick.owner not in state.seats:
            return STRIKES.refuse("nobody-to-strike-against")
        if pick.wage == TOP_WAGE:
            return STRIKES.refuse("top-wage-paid", company=pick.id, level=TOP_WAGE)
        return commitment_objection(pick)

    def take(self, state: State, pick: Company) -> None:
        state.alter(pick.id, strike=True)
        state.tell(STRIKES, "strike-called", company=pick.id)


def vacancies(state: State) -> int:
    """The empty slots that the Working Class could fill."""
    return sum(
        worker is None and slot.seat in (None, WORKING)
        for company in state.companies.values()
        if company.owner != MIDDLE or is_operational(company)
        for worker, slot in zip(company.staff, company.card.slots, strict=True)
    )


def _grounds_objection(state: State) -> Refusal | None:
    jobless, slots = len(state.players[WORKING].unemployed), vacancies(state)
    if DEMONSTRATION_TEST(jobless - slots, DEMONSTRATION_MARGIN):
        return None
    margin = DEMONSTRATION_MARGIN
    return DEMONSTRATIONS.refuse("no-grounds", unemployed=jobless, slots=slots, margin=margin)


class AnswerDemonstration(Effect):
    """A company has just been built. Nothing else lifts a demonstration."""

    company: str

    def run(self, state: State) -> None:
        gives_jobs = staff_of(state.companies[self.company], WORKING)
        if gives_jobs and _grounds_objection(state):
            state.demonstration = False
            state.tell(DEMONSTRATION_LIFTED, "demonstration-lifted")
        else:
            state.tell(DEMONSTRATION_LIFTED, "demonstration-stands")


class Demonstrate(Effect):
    def obstacle(self, state: State) -> Refusal | None:
        if state.demonstration:
            return DEMONSTRATIONS.refuse("demonstrating-already")
        return _grounds_objection(state)

    def run(self, state: State) -> None:
        state.demonstration = True
        jobless = len(state.players[WORKING].unemployed)
        state.tell(DEMONSTRATIONS, "demonstration", unemployed=jobless, slots=vacancies(state))


def empty_spaces(state: State, seat: str) -> int:
    return COMPANY_SPACES[seat] - len(owned(state, seat))


def end_demonstration(state: State) -> None:
    state.demonstration, player = False, state.players[WORKING]
    jobless, unions = len(player.unemployed), len(player.unions)
    rule, loss = DEMONSTRATION_OUTCOME, jobless + unions
    state.tell(rule, "demonstration-bites", unemployed=jobless, unions=unions, loss=loss)
    gain(state, WORKING, INFLUENCE, DEMONSTRATION_INFLUENCE, rule)
    rival, *others = (seat for seat in state.seats if seat != WORKING)
    loss = min(loss, sum(empty_spaces(state, seat) for seat in (rival, *others)))
    state.then(IfInDoubt(Blame(loss, rival, tuple(others), optional=True).by(WORKING, rule)))


class Blame(HowMany):
    """Share out a demonstration's VP loss, rival by rival."""

    prompt = "blame"
    loss: int
    rival: str
    others: tuple[str, ...]

    def values(self, state: State) -> Mapping[str, Value]:
        return {"loss": self.loss, "seat": self.rival}

    def most(self, state: State) -> int:
        return min(self.loss, empty_spaces(state, self.rival))

    def bar(self, state: State, amount: int) -> Refusal | None:
        room, rest = sum(empty_spaces(state, seat) for seat in self.others), self.loss - amount
        return self.cause.refuse("loss-left-over", rest=rest, room=room) if rest > room else None

    def resolve(self, state: State, choice: int) -> None:
        score(state, self.rival, -choice, self.cause)
        if self.others:
            rival, *others = self.others
            rest = replace(self, loss=self.loss - choice, rival=rival, others=tuple(others))
            state.then(IfInDoubt(rest))
