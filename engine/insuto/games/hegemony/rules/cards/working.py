"""The Working Class's action cards."""

from collections.abc import Mapping

from insuto.core import Refusal, compound
from insuto.games.hegemony.components import COMPANIES
from insuto.games.hegemony.pieces import (
    CAPITALIST,
    HEALTHCARE,
    LABOR,
    LUXURY,
    MIDDLE,
    SCHOOLING,
    STATE,
    WORKING,
    industry_id,
)
from insuto.games.hegemony.rules.assigning import Assign
from insuto.games.hegemony.rules.bag import AddCubes
from insuto.games.hegemony.rules.bills import Propose
from insuto.games.hegemony.rules.buying import Buy
from insuto.games.hegemony.rules.cards.shared import POLITICAL_CARDS, WORKERS_CARDS, movement
from insuto.games.hegemony.rules.companies import new_company
from insuto.games.hegemony.rules.effects import Pay, Please, Score, Subsidy, either
from insuto.games.hegemony.rules.hiring import FillSlots, staffing_objection
from insuto.games.hegemony.rules.labour import STRIKE_TOKENS, AnswerDemonstration, Strike
from insuto.games.hegemony.rules.legitimacy import LEGITIMACY, Reward
from insuto.games.hegemony.rules.money import pay
from insuto.games.hegemony.rules.production import COOPERATIVES, Overtime
from insuto.games.hegemony.rules.stocks import LIMITED_PIECES
from insuto.games.hegemony.rules.tallies import Amount, employers
from insuto.games.hegemony.rules.tasks import Choose, Effect, IfInDoubt, Task
from insuto.games.hegemony.rules.workers import NewSkilledWorker
from insuto.games.hegemony.state import Company, State

FARMS = tuple(card.id for card in COMPANIES.values() if card.deck == WORKING)


class FoundFarm(Effect):
    def obstacle(self, state: State) -> Refusal | None:
        for farm in self._unbuilt(state):
            return staffing_objection(state, farm, WORKING)
        return LIMITED_PIECES.refuse("supply-empty", item="farms")

    def run(self, state: State) -> None:
        farm, *_ = self._unbuilt(state)
        state.companies = state.companies.put(farm.id, farm)
        state.tell(COOPERATIVES, "built", seat=WORKING, company=farm.id, cost=farm.card.cost)
        state.then(IfInDoubt(FillSlots(farm.id, WORKING, seat=WORKING)))
        if state.demonstration:
            self.go_on(state, AnswerDemonstration(farm.id))

    def _unbuilt(self, state: State) -> list[Company]:
        return [new_company(state, farm, WORKING) for farm in FARMS if farm not in state.companies]


class ClaimDamages(Choose[tuple[str, str]]):
    """From one player, for each of their companies in one industry that employs the class."""

    prompt = "claim"
    each: int

    def candidates(self, state: State) -> Mapping[str, tuple[str, str]]:
        return {
            compound("claim", owner, industry_id(industry)): (owner, industry)
            for owner, industry in self._workplaces(state)
            if owner in state.seats
        }

    def take(self, state: State, pick: tuple[str, str]) -> None:
        owner, _ = pick
        pay(state, owner, self.seat, self.each * self._workplaces(state).count(pick), self.cause)

    def _workplaces(self, state: State) -> list[tuple[str, str]]:
        return [(each.owner, each.card.industry) for each in employers(state, self.seat)]


class GeneralStrike(Effect):
    def obstacle(self, state: State) -> Refusal | None:
        return self.obstacle_to(state, Strike())

    def run(self, state: State) -> None:
        self.go_on(state, Strike(most=STRIKE_TOKENS + len(state.players[WORKING].unions)))


WORKING_CARDS: dict[str, tuple[Task, ...]] = {
    **POLITICAL_CARDS,
    **WORKERS_CARDS,
    "radical_reforms": (Propose(leap=True, vote=None),),
    "workers_movement": movement(LABOR),
    "healthcare_movement": movement(HEALTHCARE),
    "student_movement": movement(SCHOOLING),
    "need_for_change": (Propose(bills=2),),
    "proletarians_unite": (AddCubes(Amount(per="population")),),
    "specialization": (NewSkilledWorker(WORKING), Assign(optional=True)),
    "cooperative_farm": (FoundFarm(),),
    "workplace_accident": (ClaimDamages(8),),
    "boost_domestic_tourism": (
        Buy((LUXURY,), among=(MIDDLE, CAPITALIST), sources=1, terms="state_pays_half"),
        Please(),
    ),
    "supplemental_income": (
        Subsidy(1, "employed_workers", Reward(LEGITIMACY, per=10)),
        Buy(optional=True),
    ),
    "unemployment_benefits": (
        Subsidy(5, "unemployed_workers", Reward(LEGITIMACY, per=3)),
        Buy(among=(STATE,), optional=True),
    ),
    "extra_shift": (Overtime(STATE),),
    "affordable_housing": (
        either(
            capitalist=(Pay(Amount(20), (CAPITALIST,)), Score(5)),
            middle=(Pay(Amount(10), (MIDDLE,)), Score(3)),
        ),
    ),
    "signing_bonus": (Assign(most=4, employed_too=False, signing_bonus=4),),
    "general_strike": (GeneralStrike(),),
}
