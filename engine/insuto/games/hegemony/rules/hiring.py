"""An owner fills a company's slots."""

from collections.abc import Mapping
from dataclasses import replace

from insuto.core import Refusal, Rule, Value, compound
from insuto.games.hegemony.pieces import MIDDLE, STATE, UNSKILLED, WORKING, worker_id
from insuto.games.hegemony.rules.assigning import SKILLED_SLOTS, fits, open_slots
from insuto.games.hegemony.rules.money import pay
from insuto.games.hegemony.rules.tasks import Choose, IfInDoubt
from insuto.games.hegemony.rules.workers import Post, all_posts, owned, posts, put
from insuto.games.hegemony.state import Company, State, Worker

HIRING = Rule("hiring")


def staffing_objection(
    state: State, company: Company, seat: str, *, employed_too: bool = False
) -> Refusal | None:
    """Why a class cannot fill all the slots that are open to it."""
    free = all_posts(state, seat, employed=employed_too)
    skills = [post.skill for post in free if not post.move_objection(state)]
    slots = open_slots(company, seat)
    if len(skills) < len(slots):
        return HIRING.refuse("too-few-workers", seat=seat, needs=len(slots), has=len(skills))
    if not all(any(fits(company, slot, skill) for skill in skills) for slot in slots):
        needs = worker_id(company.card.industry)
        return SKILLED_SLOTS.refuse("wrong-skill", company=company.id, worker=needs)
    return None


class FillSlots(Choose[Post]):
    """One slot after another, the skilled one first."""

    prompt = "fill-slot"
    company: str
    workers_of: str
    employed_too: bool = False

    def values(self, state: State) -> Mapping[str, Value]:
        return {"company": self.company}

    def candidates(self, state: State) -> Mapping[str, Post]:
        if not open_slots(state.companies[self.company], self.workers_of):
            return {}
        return posts(state, self.workers_of, employed=self.employed_too)

    def bar(self, state: State, pick: Post) -> Refusal | None:
        company = state.companies[self.company]
        slot = min(open_slots(company, self.workers_of))
        if not fits(company, slot, pick.skill):
            needs = worker_id(company.card.industry)
            return SKILLED_SLOTS.refuse("wrong-skill", company=company.id, worker=needs)
        unskilled_wait = UNSKILLED in state.players[self.workers_of].unemployed
        is_hired = company.owner != self.workers_of and not company.card.slots[slot].skilled
        if is_hired and unskilled_wait and pick.skill != UNSKILLED:
            return HIRING.refuse("unskilled-first")
        return pick.move_objection(state)

    def take(self, state: State, pick: Post) -> None:
        slot = min(open_slots(state.companies[self.company], self.workers_of))
        pick.vacate(state)
        put(state, self.company, slot, Worker(pick.seat, pick.skill, committed=True))
        state.tell(HIRING, "hired", company=self.company, seat=pick.seat, worker=pick.id)
        state.then(IfInDoubt(self))


class Hire(Choose[tuple[Company, str]]):
    """Staff an own company, or the `only` one named, from one class's unemployed."""

    prompt = "hire"
    only: str | None = None
    companies: int = 1
    subsidy: int | None = None
    """What the State pays the owner for each worker."""

    def candidates(self, state: State) -> Mapping[str, tuple[Company, str]]:
        companies = [state.companies[self.only]] if self.only else owned(state, self.seat)
        return {
            compound("staff", company.id, seat): (company, seat)
            for company in companies
            for seat in (WORKING, MIDDLE)
            if seat in state.seats and seat != company.owner and open_slots(company, seat)
        }

    def bar(self, state: State, pick: tuple[Company, str]) -> Refusal | None:
        return staffing_objection(state, *pick)

    def take(self, state: State, pick: tuple[Company, str]) -> None:
        company, seat = pick
        if self.subsidy:
            pay(state, STATE, self.seat, self.subsidy * len(open_slots(company, seat)), self.cause)
        state.then(IfInDoubt(FillSlots(company.id, seat, seat=self.seat)))
        if more := self.companies - 1:
            state.then(replace(self, companies=more, optional=True))
