"""Public companies open and close with the Fiscal Policy."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from insuto.core import Rule
from insuto.games.hegemony.components import COMPANIES
from insuto.games.hegemony.pieces import FISCAL, MIDDLE, STATE, SUPPLY, WORKING
from insuto.games.hegemony.rules.companies import new_company, remove
from insuto.games.hegemony.rules.hiring import Hire
from insuto.games.hegemony.rules.money import pay
from insuto.games.hegemony.rules.policies import PUBLIC_COMPANIES
from insuto.games.hegemony.rules.stocks import discard_excess
from insuto.games.hegemony.rules.tasks import Choose, Effect, IfInDoubt, plain, without
from insuto.games.hegemony.rules.wages import SetFirstWage
from insuto.games.hegemony.rules.workers import owned
from insuto.games.hegemony.state import Company, State

OPENING = Rule("opening-public-companies")
CLOSING = Rule("closing-public-companies")


@dataclass(frozen=True)
class ResizePublicSector(Effect):
    """With no State player, the Middle Class makes what choices there are, if it is played."""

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


@dataclass(frozen=True)
class OpenCompany(Choose[str]):
    """With no State player they open in order, and so row by row."""

    prompt: ClassVar[str] = "open-company"

    def candidates(self, state: State) -> Mapping[str, str]:
        return plain(state.face_down if self.seat == STATE else state.face_down[:1])

    def take(self, state: State, pick: str) -> None:
        state.face_down = without(state.face_down, pick)
        state.companies = state.companies.put(pick, new_company(state, pick, STATE))
        state.tell(OPENING, "company-opened", company=pick)
        pay(state, STATE, SUPPLY, COMPANIES[pick].cost, OPENING)
        if self.seat == STATE:
            self.go_on(state, SetFirstWage(pick, optional=True))
        state.then(IfInDoubt(Hire(pick, seat=self.seat, cause=OPENING)))


@dataclass(frozen=True)
class CloseCompany(Choose[Company]):
    """Even committed workers go. With no State player, the last to open closes first."""

    prompt: ClassVar[str] = "close-company"

    def candidates(self, state: State) -> Mapping[str, Company]:
        *others, last = owned(state, STATE)
        return {each.id: each for each in ([*others, last] if self.seat == STATE else [last])}

    def take(self, state: State, pick: Company) -> None:
        state.tell(CLOSING, "company-closed", company=pick.id)
        remove(state, pick, CLOSING)
        state.face_down = (pick.id, *state.face_down)
        pay(state, SUPPLY, STATE, pick.card.cost, CLOSING)
        discard_excess(state, STATE)
