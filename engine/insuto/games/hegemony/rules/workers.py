"""Workers: how many there are, where they stand, and what keeps them there."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from insuto.core import Refusal, Rule, Value, compound, round_down
from insuto.games.hegemony.pieces import INDUSTRIES, MIDDLE, WORKING, worker_id
from insuto.games.hegemony.rules.stocks import LIMITED_PIECES
from insuto.games.hegemony.rules.tasks import Choose, without
from insuto.games.hegemony.state import Company, State, Worker

POPULATION = Rule("population")
COMMITMENT = Rule("committed-workers")

WORKERS = {WORKING: 48, MIDDLE: 42}
WORKERS_PER_POPULATION = 3
POPULATION_ROUNDING = round_down
LEAST_POPULATION = 3
MOST_POPULATION = 10


def owned(state: State, owner: str) -> list[Company]:
    return [company for company in state.companies.values() if company.owner == owner]


def staff_of(company: Company, seat: str) -> list[Worker]:
    return [worker for worker in company.workers if worker.seat == seat]


def wage_earners(company: Company) -> list[Worker]:
    return [worker for worker in company.workers if worker.seat != company.owner]


def is_operational(company: Company) -> bool:
    """Every slot is filled, but for the employee's in a Middle Class company."""
    return all(
        worker or slot.seat not in (None, company.owner)
        for worker, slot in zip(company.staff, company.card.slots, strict=True)
    )


def workforce(state: State, seat: str) -> int:
    player = state.players[seat]
    employed = sum(len(staff_of(company, seat)) for company in state.companies.values())
    return employed + len(player.unemployed) + len(player.unions)


def population(state: State, seat: str) -> int:
    workers = WORKERS[seat] - state.players[seat].reserve
    unbounded = POPULATION_ROUNDING(workers, WORKERS_PER_POPULATION)
    return min(max(unbounded, LEAST_POPULATION), MOST_POPULATION)


def draw_on_reserve(state: State, seat: str, workers: int) -> None:
    """Count workers out of the supply, or with a negative number back in."""
    before = population(state, seat)
    state.update(seat, reserve=state.players[seat].reserve - workers)
    if (after := population(state, seat)) != before:
        total = WORKERS[seat] - state.players[seat].reserve
        state.tell(POPULATION, "population-changed", seat=seat, workers=total, population=after)


def make_unemployed(state: State, seat: str, skill: str) -> None:
    state.update(seat, unemployed=tuple(sorted((*state.players[seat].unemployed, skill))))


def add_worker(state: State, seat: str, skill: str, rule: Rule) -> None:
    if not (left := state.players[seat].reserve):
        state.tell(LIMITED_PIECES, "supply-short", item="workers", left=left)
        return
    make_unemployed(state, seat, skill)
    state.tell(rule, "worker-arrived", seat=seat, worker=worker_id(skill))
    draw_on_reserve(state, seat, 1)


def dismiss(state: State, company: Company, rule: Rule) -> None:
    if workers := company.workers:
        for worker in workers:
            make_unemployed(state, worker.seat, worker.skill)
        state.alter(company.id, staff=(None,) * len(company.staff), strike=False)
        state.tell(rule, "dismissed", company=company.id, workers=len(workers))


def put(state: State, company: str, slot: int, worker: Worker | None) -> None:
    staff = list(state.companies[company].staff)
    staff[slot] = worker
    state.alter(company, staff=tuple(staff))


def commit(state: State, company: str, workers: list[Worker], rule: Rule) -> None:
    for slot, worker in enumerate(state.companies[company].staff):
        if worker and worker in workers:
            put(state, company, slot, replace(worker, committed=True))
    if workers:
        state.tell(rule, "committed", company=company, workers=len(workers))


def commitment_objection(company: Company, workers: list[Worker] | None = None) -> Refusal | None:
    if any(each.committed for each in (company.workers if workers is None else workers)):
        return COMMITMENT.refuse("committed", company=company.id)
    return None


@dataclass(frozen=True)
class Post:
    """Where a worker stands: in a company's slot, or among the unemployed."""

    seat: str
    skill: str
    workplace: tuple[str, int] | None = None

    @property
    def id(self) -> str:
        if self.workplace:
            company, _ = self.workplace
            return compound("employed", worker_id(self.skill), company)
        return compound("unemployed", worker_id(self.skill))

    def in_skilled_slot(self, state: State) -> bool:
        if not self.workplace:
            return False
        company, slot = self.workplace
        return state.companies[company].card.slots[slot].skilled

    def move_objection(self, state: State) -> Refusal | None:
        """An owner's own worker is held by a committed employee too."""
        if not self.workplace:
            return None
        company_id, slot = self.workplace
        company = state.companies[company_id]
        held_by = company.workers if company.owner == self.seat else [company.staff[slot]]
        return commitment_objection(company, list(filter(None, held_by)))

    def vacate(self, state: State) -> None:
        if self.workplace:
            put(state, *self.workplace, None)
        else:
            unemployed = state.players[self.seat].unemployed
            state.update(self.seat, unemployed=without(unemployed, self.skill))


def all_posts(state: State, seat: str, *, employed: bool) -> list[Post]:
    found = [Post(seat, skill) for skill in state.players[seat].unemployed]
    for company in state.companies.values() if employed else ():
        for slot, worker in enumerate(company.staff):
            if worker and worker.seat == seat:
                found.append(Post(seat, worker.skill, (company.id, slot)))
    return found


def posts(state: State, seat: str, *, employed: bool) -> dict[str, Post]:
    """By id. Of like workers in one company, the one in an unskilled slot stands for both."""
    return {post.id: post for post in all_posts(state, seat, employed=employed)}


class NewSkilledWorker(Choose[str]):
    prompt = "new-worker"
    joins: str

    def values(self, state: State) -> Mapping[str, Value]:
        return {"seat": self.joins}

    def candidates(self, state: State) -> Mapping[str, str]:
        return {worker_id(industry): industry for industry in INDUSTRIES}

    def take(self, state: State, pick: str) -> None:
        add_worker(state, self.joins, pick, self.cause)
