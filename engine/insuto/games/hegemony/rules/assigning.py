"""A class moves its own workers: assigning them, and swapping them."""

from collections.abc import Mapping
from dataclasses import replace

from insuto.core import Refusal, Rule, Value, compound
from insuto.games.hegemony.pieces import MIDDLE, UNSKILLED, WORKING, industry_id, worker_id
from insuto.games.hegemony.rules.labour import (
    TRADE_UNIONS,
    UNION_MEMBERS,
    UNION_TEST,
    dissolve_weak_unions,
    members,
)
from insuto.games.hegemony.rules.money import pay
from insuto.games.hegemony.rules.tasks import Choose, ChooseSeveral, Effect
from insuto.games.hegemony.rules.workers import (
    COMMITMENT,
    Post,
    dismiss,
    is_operational,
    make_unemployed,
    posts,
    put,
    staff_of,
)
from insuto.games.hegemony.state import Company, State, Worker

ASSIGNING = Rule("assigning-workers")
SKILLED_SLOTS = Rule("skilled-slots")
FULL_OR_EMPTY = Rule("full-or-empty")
SWAPPING = Rule("swapping-workers")

MOST_ASSIGNED = 3


def open_slots(company: Company, seat: str) -> list[int]:
    """The empty slots that a class may fill. An employee needs the owner to be at work."""
    if company.owner == MIDDLE and seat != MIDDLE and not is_operational(company):
        return []
    slots = enumerate(zip(company.staff, company.card.slots, strict=True))
    return [at for at, (worker, slot) in slots if not worker and slot.seat in (None, seat)]


def fits(company: Company, slot: int, skill: str) -> bool:
    return skill == company.card.industry or not company.card.slots[slot].skilled


class TakeStock(Effect):
    """What follows, once an action is over, from where the workers now stand."""

    def run(self, state: State) -> None:
        for company in state.companies.values():
            if not is_operational(company):
                dismiss(state, company, FULL_OR_EMPTY)
            elif company.strike and not staff_of(company, WORKING):
                state.alter(company.id, strike=False)
        dissolve_weak_unions(state)


class Assign(Effect):
    most: int | None = MOST_ASSIGNED
    employed_too: bool = True
    signing_bonus: int | None = None
    optional: bool = False

    def obstacle(self, state: State) -> Refusal | None:
        return self.obstacle_to(state, self._moves())

    def run(self, state: State) -> None:
        empty = (
            (company.id, slot)
            for company in state.companies.values()
            for slot, worker in enumerate(company.staff)
            if not worker
        )
        self.go_on(state, self._moves(), TakeStock(), Sign(tuple(empty), self.signing_bonus))

    def _moves(self) -> "PickWorker":
        return PickWorker(self.employed_too, most=self.most, repeats=None, optional=self.optional)


class PickWorker(ChooseSeveral[Post]):
    prompt = "pick-worker"
    employed_too: bool

    def candidates(self, state: State) -> Mapping[str, Post]:
        return posts(state, self.seat, employed=self.employed_too)

    def bar(self, state: State, pick: Post) -> Refusal | None:
        return pick.move_objection(state) or self.obstacle_to(state, PlaceWorker(pick))

    def take(self, state: State, pick: Post) -> None:
        self.go_on(state, PlaceWorker(pick))


class PlaceWorker(Choose[Company | None]):
    """In a company, or with None in the worker's trade union."""

    prompt = "place-worker"
    post: Post

    def values(self, state: State) -> Mapping[str, Value]:
        return {"worker": self.post.id}

    def candidates(self, state: State) -> Mapping[str, Company | None]:
        places: dict[str, Company | None] = {
            company.id: company
            for company in state.companies.values()
            if open_slots(company, self.seat) and company is not self._leaving(state)
        }
        if self.seat == WORKING and self.post.skill != UNSKILLED:
            places["union"] = None
        return places

    def bar(self, state: State, pick: Company | None) -> Refusal | None:
        if pick is None:
            return self._union_objection(state)
        if self._slot(pick) is None:
            needs = worker_id(pick.card.industry)
            return SKILLED_SLOTS.refuse("wrong-skill", company=pick.id, worker=needs)
        return None

    def take(self, state: State, pick: Company | None) -> None:
        skill = self.post.skill
        self.post.vacate(state)
        if pick and (slot := self._slot(pick)) is not None:
            put(state, pick.id, slot, Worker(self.seat, skill))
            rule = SKILLED_SLOTS if pick.card.slots[slot].skilled else ASSIGNING
            state.tell(rule, "assigned", seat=self.seat, worker=self.post.id, company=pick.id)
        else:
            state.update(WORKING, unions=(*state.players[WORKING].unions, skill))
            state.tell(TRADE_UNIONS, "union-founded", industry=industry_id(skill))

    def _leaving(self, state: State) -> Company | None:
        match self.post.workplace:
            case (company, _):
                return state.companies[company]
        return None

    def _slot(self, company: Company) -> int | None:
        slots = open_slots(company, self.seat)
        return next((slot for slot in slots if fits(company, slot, self.post.skill)), None)

    def _union_objection(self, state: State) -> Refusal | None:
        skill, leaving = self.post.skill, self._leaving(state)
        if skill in state.players[WORKING].unions:
            return TRADE_UNIONS.refuse("union-exists", industry=industry_id(skill))
        others = members(state, skill) - bool(leaving and leaving.card.industry == skill)
        if not UNION_TEST(others, UNION_MEMBERS):
            return TRADE_UNIONS.refuse("too-few-members", needs=UNION_MEMBERS, has=others)
        return None


class Sign(Effect):
    """Commit those who filled an empty slot. One who took another's place is not committed."""

    were_empty: tuple[tuple[str, int], ...]
    bonus: int | None

    def run(self, state: State) -> None:
        for company in state.companies.values():
            signed = [
                (slot, worker)
                for slot, worker in enumerate(company.staff)
                if worker and (company.id, slot) in self.were_empty
            ]
            for slot, worker in signed:
                put(state, company.id, slot, replace(worker, committed=True))
            if signed:
                state.tell(COMMITMENT, "committed", company=company.id, workers=len(signed))
            if self.bonus and company.owner != self.seat:
                pay(state, company.owner, self.seat, self.bonus * len(signed), self.cause)


class Swap(ChooseSeveral[tuple[Post, Post]]):
    prompt = "swap"

    def candidates(self, state: State) -> Mapping[str, tuple[Post, Post]]:
        return {
            compound("swap", worker_id(jobless.skill), post.id): (post, jobless)
            for post in posts(state, self.seat, employed=True).values()
            if post.workplace and post.skill != UNSKILLED
            for jobless in posts(state, self.seat, employed=False).values()
            if jobless.skill != post.skill
        }

    def bar(self, state: State, pick: tuple[Post, Post]) -> Refusal | None:
        post, _ = pick
        return SWAPPING.refuse("in-skilled-slot") if post.in_skilled_slot(state) else None

    def take(self, state: State, pick: tuple[Post, Post]) -> None:
        post, jobless = pick
        assert post.workplace
        company, slot = post.workplace
        worker = state.companies[company].staff[slot]
        jobless.vacate(state)
        put(state, company, slot, worker and replace(worker, skill=jobless.skill))
        make_unemployed(state, self.seat, post.skill)
        state.tell(SWAPPING, "swapped", leaves=post.id, enters=worker_id(jobless.skill))
