"""The Capitalist Class's action cards."""

from collections.abc import Mapping
from dataclasses import replace

from insuto.core import Refusal, compound, round_down
from insuto.games.hegemony.pieces import (
    CAPITALIST,
    EDUCATION,
    FOOD,
    GOODS,
    HEALTH,
    INFLUENCE,
    LUXURY,
    STATE,
    TAXATION,
    TRADE,
    UNSKILLED,
)
from insuto.games.hegemony.rules.assigning import fits
from insuto.games.hegemony.rules.bag import AddCubes
from insuto.games.hegemony.rules.bills import Propose
from insuto.games.hegemony.rules.cards.shared import POLITICAL_CARDS, movement, supply_the_state
from insuto.games.hegemony.rules.companies import Build, FillMarket, SellCompany, bring_in
from insuto.games.hegemony.rules.effects import (
    Gain,
    Pay,
    Please,
    Score,
    SellStock,
    Subsidy,
    Under,
    for_a_price,
)
from insuto.games.hegemony.rules.hiring import Hire
from insuto.games.hegemony.rules.labour import TOP_WAGE
from insuto.games.hegemony.rules.legitimacy import LEGITIMACY, Reward
from insuto.games.hegemony.rules.piles import DiscardPeeked
from insuto.games.hegemony.rules.production import MACHINERY, Overtime
from insuto.games.hegemony.rules.scoring import bank_revenue
from insuto.games.hegemony.rules.stocks import LIMITED_PIECES
from insuto.games.hegemony.rules.tallies import Amount
from insuto.games.hegemony.rules.tasks import Choose, Effect, Task
from insuto.games.hegemony.rules.trade import Export, MakeDeal, PeekAtExport, ReplaceExport
from insuto.games.hegemony.rules.wages import set_wage
from insuto.games.hegemony.rules.workers import commit, commitment_objection, owned
from insuto.games.hegemony.state import Company, State, Worker

MACHINERY_TOKENS = 6
OFFSHORE_ROUNDING = round_down


class AddMachinery(Choose[Company]):
    prompt = "machinery"
    tokens: int

    def candidates(self, state: State) -> Mapping[str, Company]:
        return {company.id: company for company in owned(state, self.seat)}

    def bar(self, state: State, pick: Company) -> Refusal | None:
        companies = owned(state, self.seat)
        if sum(each.machinery for each in companies) + self.tokens > MACHINERY_TOKENS:
            return LIMITED_PIECES.refuse("supply-empty", item="machinery")
        if pick.machinery:
            return MACHINERY.refuse("has-machinery", company=pick.id)
        if not pick.card.bonus:
            return MACHINERY.refuse("takes-no-machinery", company=pick.id)
        if sum(not each.machinery for each in companies if each.card.bonus) < self.tokens:
            return MACHINERY.refuse("too-few-for-machinery", needs=self.tokens)
        return None

    def take(self, state: State, pick: Company) -> None:
        state.alter(pick.id, machinery=True)
        state.tell(MACHINERY, "machinery-added", company=pick.id, bonus=pick.card.bonus)
        if more := self.tokens - 1:
            state.then(replace(self, tokens=more))


class Expand(Effect):
    """Only the companies built now are replaced: earlier gaps in the market stay."""

    def obstacle(self, state: State) -> Refusal | None:
        return self.obstacle_to(state, Build())

    def run(self, state: State) -> None:
        size = len(state.players[self.seat].market)
        self.go_on(state, Build(), Build(optional=True), FillMarket(size))


class GoOffshore(Effect):
    def run(self, state: State) -> None:
        bank_revenue(state, OFFSHORE_ROUNDING(state.players[self.seat].money, 2), self.cause)


class PayFromCapital(Effect):
    amount: int

    def obstacle(self, state: State) -> Refusal | None:
        return self.obstacle_to(state, Pay(Amount(self.amount), (STATE,)))

    def run(self, state: State) -> None:
        self.go_on(state, Pay(Amount(self.amount), (STATE,), capital_first=True))


class RecruitAbroad(Hire):
    def bar(self, state: State, pick: tuple[Company, str]) -> Refusal | None:
        company, seat = pick
        if state.players[seat].reserve < len(company.staff):
            return LIMITED_PIECES.refuse("supply-empty", item="workers")
        return None

    def take(self, state: State, pick: tuple[Company, str]) -> None:
        company, seat = pick
        for at, slot in enumerate(company.card.slots):
            skill = company.card.industry if slot.skilled else UNSKILLED
            bring_in(state, company.id, at, Worker(seat, skill, committed=True), self.cause)


class Poach(Choose[tuple[Company, Company]]):
    """An idle company takes the staff of a public one of the same industry and size."""

    prompt = "poach"

    def candidates(self, state: State) -> Mapping[str, tuple[Company, Company]]:
        return {
            compound("poach", public.id, own.id): (public, own)
            for public in owned(state, STATE)
            for own in owned(state, self.seat)
            if public.workers and not own.workers
            if (public.card.industry, len(public.staff)) == (own.card.industry, len(own.staff))
            if all(fits(own, slot, worker.skill) for slot, worker in enumerate(public.workers))
        }

    def bar(self, state: State, pick: tuple[Company, Company]) -> Refusal | None:
        public, _ = pick
        return commitment_objection(public)

    def take(self, state: State, pick: tuple[Company, Company]) -> None:
        public, own = pick
        set_wage(state, own, TOP_WAGE, self.cause)
        state.alter(own.id, staff=public.staff)
        state.alter(public.id, staff=own.staff, strike=False)
        state.tell(self.cause, "poached", public=public.id, company=own.id)
        commit(state, own.id, list(public.workers), self.cause)


def _machines(tokens: int, price: int) -> tuple[int, tuple[Task, ...]]:
    return price, (Pay(Amount(price)), AddMachinery(tokens))


def _windfall(resource: str, up_to: int, price: int) -> tuple[Task, ...]:
    return Export(optional=True), SellStock(resource, up_to, price, optional=True)


CAPITALIST_CARDS: dict[str, tuple[Task, ...]] = {
    **POLITICAL_CARDS,
    "radical_reforms": (Propose(leap=True, vote=None),),
    "health_crisis": supply_the_state(HEALTH, up_to=9),
    "higher_education_program": supply_the_state(EDUCATION, up_to=9),
    "investment_opportunities": (Build(discount=10, surcharge=10),),
    "unemployment_initiative": (Hire(subsidy=5), Please()),
    "technological_progress": (for_a_price(_machines(1, price=20), _machines(2, price=45)),),
    "business_expansion": (Expand(),),
    "exit_strategy": (SellCompany(times_cost=2, without_machinery=True),),
    "extra_shift": (Overtime(CAPITALIST),),
    "offshore_companies": (GoOffshore(),),
    "foreign_market_insight": (
        *[PeekAtExport()] * 2,
        ReplaceExport(optional=True),
        DiscardPeeked(),
        Export(optional=True),
    ),
    "foreign_partner": (MakeDeal(), Export(GOODS, optional=True)),
    "foreign_recruitment": (Pay(Amount(10)), RecruitAbroad()),
    "competitive_wages": (Poach(),),
    "global_branding": _windfall(LUXURY, up_to=6, price=10),
    "global_food_crisis": _windfall(FOOD, up_to=4, price=15),
    "bid_rigging": (
        SellStock(LUXURY, 6, 10, STATE, Reward(LEGITIMACY, per=3), needs_room=True),
        Gain(INFLUENCE, Amount(1)),
    ),
    "industrialization": (Build(industries=GOODS, state_pays="half"), Please()),
    "business_grants": (Subsidy(5, "own_companies", Reward(LEGITIMACY, per=3)),),
    "buy_private_island": (PayFromCapital(50), Score(7)),
    "push_political_agenda": (Pay(Amount(25)), Propose(bills=2)),
    "taxed_enough_already": movement(TAXATION),
    "tap_into_new_markets": movement(TRADE),
    "endorse_political_campaign": (Pay(Amount(15)), AddCubes(Amount(6))),
    "trade_protectionism_lobby": (
        AddCubes(Amount(2, "food_companies")),
        Under("6A", AddCubes(Amount(2, "luxury_companies"))),
    ),
}
