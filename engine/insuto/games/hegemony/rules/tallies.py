"""The things that cards, events and taxes count."""

from collections.abc import Callable
from dataclasses import dataclass

from insuto.core import round_up
from insuto.games.hegemony.components import AGENDAS
from insuto.games.hegemony.pieces import CAPITALIST, FOOD, LUXURY, SCORED_POLICIES, STATE
from insuto.games.hegemony.rules.workers import (
    is_operational,
    owned,
    population,
    staff_of,
    wage_earners,
    workforce,
)
from insuto.games.hegemony.state import Company, State

HALF = round_up


def operational(state: State, seat: str) -> int:
    return sum(map(is_operational, owned(state, seat)))


def employers(state: State, seat: str) -> list[Company]:
    """Other owners' companies in which the class works."""
    return [
        each for each in state.companies.values() if each.owner != seat and staff_of(each, seat)
    ]


def matches(state: State, letters: str) -> int:
    """How many of the scored policies stand in these sections."""
    pairs = zip(SCORED_POLICIES, letters, strict=False)
    return sum(state.policies[policy] == letter for policy, letter in pairs)


def agenda_matches(state: State) -> int:
    return matches(state, AGENDAS[state.agenda] if state.agenda else "")


def _working_in(companies: list[Company], seat: str) -> int:
    return sum(len(staff_of(company, seat)) for company in companies)


def _in_industry(industry: str) -> Callable[[State, str], int]:
    return lambda state, seat: sum(each.card.industry == industry for each in owned(state, seat))


_TALLIES: dict[str, Callable[[State, str], int]] = {
    "population": population,
    "operational_companies": operational,
    "size": lambda state, seat: (operational if seat == CAPITALIST else population)(state, seat),
    "own_companies": lambda state, seat: len(owned(state, seat)),
    "food_companies": _in_industry(FOOD),
    "luxury_companies": _in_industry(LUXURY),
    "companies_with_employee": lambda state, seat: sum(
        bool(wage_earners(company)) for company in owned(state, seat)
    ),
    "employers": lambda state, seat: len(employers(state, seat)),
    "employed_workers": lambda state, seat: (
        workforce(state, seat) - len(state.players[seat].unemployed)
    ),
    "hired_workers": lambda state, seat: _working_in(employers(state, seat), seat),
    "public_workers": lambda state, seat: _working_in(owned(state, STATE), seat),
    "unemployed_workers": lambda state, seat: len(state.players[seat].unemployed),
    "agenda_matches": lambda state, _: agenda_matches(state),
}


def tally(state: State, seat: str, what: str) -> int:
    return _TALLIES[what](state, seat)


@dataclass(frozen=True)
class Amount:
    """A figure on a card: a fixed number, or so many for each of something."""

    each: int = 1
    per: str | None = None
    halved: bool = False

    def of(self, state: State, seat: str) -> int:
        whole = self.each * tally(state, seat, self.per) if self.per else self.each
        return HALF(whole, 2) if self.halved else whole
