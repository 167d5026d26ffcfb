"""Public companies open and close with the Fiscal Policy."""

from collections.abc import Mapping

from insuto.core import Refusal, Rule
from insuto.games.hegemony.components import COMPANIES
from insuto.games.hegemony.pieces import FISCAL, MIDDLE, STATE, SUPPLY, WORKING
from insuto.games.hegemony.rules.companies import new_company, remove
from insuto.games.hegemony.rules.hiring import FillSlots, Hire, staffing_objection
from insuto.games.hegemony.rules.money import pay
from insuto.games.hegemony.rules.policies import PUBLIC_COMPANIES
from insuto.games.hegemony.rules.stocks import discard_excess
from insuto.games.hegemony.rules.tasks import Choose, Effect, IfInDoubt, plain, without
from insuto.games.hegemony.rules.wages import SetFirstWage
from insuto.games.hegemony.rules.workers import owned
from insuto.games.hegemony.state import Company, State

OPENING = Rule("opening-public-companies")
CLOSING = Rule("closing-public-companies")

COMPANIES_IN_A_ROW = 3


class ResizePublicSector(Effect):
    """With no State player, the Middle Class settles which class is hired, if it is played."""

    letter_before: str

    def run(self, state: State) -> None:
        if (letter := state.policies[FISCAL]) == self.letter_before:
            return
        seat = next(each for each in (STATE, MIDDLE, WORKING) if each in state.seats)
        # Counting those in play makes up for one that was privatised.
        short = PUBLIC_COMPANIES[letter] - len(owned(state, STATE))
        opening = [OpenCompany(seat=seat, cause=OPENING)] * short
        closing = [CloseCompany(seat=seat, cause=CLOSING)] * -short
        state.then(*map(IfInDoubt, opening), *map(IfInDoubt, closing))


class OpenCompany(Choose[str]):
    """With no State player they open in order, and each row is staffed once it is whole."""

    prompt = "open-company"

    def candidates(self, state: State) -> Mapping[str, str]:
        return plain(state.face_down if self.seat == STATE else state.face_down[:1])

    def take(self, state: State, pick: str) -> None:
        state.face_down = without(state.face_down, pick)
        state.companies = state.companies.put(pick, new_company(state, pick, STATE))
        state.tell(OPENING, "company-opened", company=pick)
        pay(state, STATE, SUPPLY, COMPANIES[pick].cost, OPENING)
        if self.seat == STATE:
            self.go_on(state, SetFirstWage(pick, optional=True))
            state.then(IfInDoubt(Hire(pick, seat=STATE, cause=OPENING)))
        elif len(state.face_down) % COMPANIES_IN_A_ROW == 0:
            row = tuple(each.id for each in owned(state, STATE)[-COMPANIES_IN_A_ROW:])
            state.then(IfInDoubt(StaffRow(row, seat=self.seat, cause=OPENING)))


class StaffRow(Choose[str]):
    """Which class fills a company next. The Middle Class is asked only if both could fill one."""

    prompt = "staff-row"
    row: tuple[str, ...]

    def candidates(self, state: State) -> Mapping[str, str]:
        working, middle = (self._within_reach(state, seat) for seat in (WORKING, MIDDLE))
        if working & middle:
            return plain((WORKING, MIDDLE))
        return plain([WORKING] if working else [MIDDLE] if middle else [])

    def take(self, state: State, pick: str) -> None:
        state.then(IfInDoubt(TakeJobs(self.row, seat=pick, cause=OPENING)), IfInDoubt(self))

    def _within_reach(self, state: State, seat: str) -> set[str]:
        return {*TakeJobs(self.row, seat=seat).options(state)} if seat in state.seats else set()


class TakeJobs(Choose[Company]):
    """A class picks the new company that its unemployed will fill."""

    prompt = "take-jobs"
    row: tuple[str, ...]

    def candidates(self, state: State) -> Mapping[str, Company]:
        companies = (state.companies[each] for each in self.row)
        return {company.id: company for company in companies if not company.workers}

    def bar(self, state: State, pick: Company) -> Refusal | None:
        return staffing_objection(state, pick, self.seat)

    def take(self, state: State, pick: Company) -> None:
        state.then(IfInDoubt(FillSlots(pick.id, self.seat, seat=self.seat)))


class CloseCompany(Choose[Company]):
    """Even committed workers go. With no State player, the last to open closes first."""

    prompt = "close-company"

    def candidates(self, state: State) -> Mapping[str, Company]:
        *others, last = owned(state, STATE)
        return {each.id: each for each in ([*others, last] if self.seat == STATE else [last])}

    def take(self, state: State, pick: Company) -> None:
        state.tell(CLOSING, "company-closed", company=pick.id)
        remove(state, pick, CLOSING)
        state.face_down = (pick.id, *state.face_down)
        pay(state, SUPPLY, STATE, pick.card.cost, CLOSING)
        discard_excess(state, STATE)
