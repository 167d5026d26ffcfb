"""The Middle and Capitalist Classes' companies: the market, building and selling."""

from collections.abc import Mapping

from insuto.core import Refusal, Rule, round_down
from insuto.games.hegemony.components import COMPANIES, CompanyCard
from insuto.games.hegemony.pieces import CAPITALIST, INDUSTRIES, MIDDLE, STATE, SUPPLY, worker_id
from insuto.games.hegemony.rules.assigning import TakeStock
from insuto.games.hegemony.rules.hiring import HIRING, FillSlots, Hire, staffing_objection
from insuto.games.hegemony.rules.labour import COMPANY_SPACES, AnswerDemonstration, empty_spaces
from insuto.games.hegemony.rules.money import pay, price_objection
from insuto.games.hegemony.rules.piles import Draw
from insuto.games.hegemony.rules.policies import minimum_wage
from insuto.games.hegemony.rules.production import MACHINERY
from insuto.games.hegemony.rules.stocks import LIMITED_PIECES
from insuto.games.hegemony.rules.tasks import (
    Choose,
    ChooseSeveral,
    Effect,
    IfInDoubt,
    plain,
    without,
)
from insuto.games.hegemony.rules.wages import SetFirstWage
from insuto.games.hegemony.rules.workers import (
    commitment_objection,
    dismiss,
    draw_on_reserve,
    owned,
    put,
)
from insuto.games.hegemony.state import Company, State, Worker

COMPANY_MARKET = Rule("company-market")
BUILDING = Rule("building-companies")
SELLING = Rule("selling-companies")

MARKET_SIZES = {MIDDLE: 3, CAPITALIST: 4}
COMPANY_DECKS = {
    seat: {card.id: 1 for card in COMPANIES.values() if card.deck == seat} for seat in MARKET_SIZES
}
STATE_SHARE_ROUNDING = round_down


def new_company(state: State, card: str, owner: str) -> Company:
    return Company(card, owner, (None,) * len(COMPANIES[card].slots), minimum_wage(state))


def deck(state: State, seat: str) -> list[str]:
    return [card for card in COMPANY_DECKS[seat] if card not in state.drawn]


def machinery_objection(company: Company) -> Refusal | None:
    """For the cards that bar it. An automated company counts as having it."""
    kind = "machinery-barred" if company.staff else "automated"
    has_any = company.machinery or not company.staff
    return MACHINERY.refuse(kind, company=company.id) if has_any else None


def remove(state: State, company: Company, rule: Rule) -> None:
    dismiss(state, company, rule)
    state.companies = state.companies.without(company.id)


def space_objection(state: State, seat: str) -> Refusal | None:
    if empty_spaces(state, seat):
        return None
    return BUILDING.refuse("no-company-space", seat=seat, most=COMPANY_SPACES[seat])


class DrawCompany(Draw):
    pile_name = "company_pile"

    def pile(self, state: State) -> Mapping[str, int]:
        return COMPANY_DECKS[self.seat]

    def place(self, state: State, card: str) -> None:
        state.update(self.seat, market=(*state.players[self.seat].market, card))
        state.tell(COMPANY_MARKET, "company-offered", seat=self.seat, company=card)


class AddToMarket(Effect):
    def run(self, state: State) -> None:
        if not deck(state, self.seat):
            in_use = {*state.companies, *state.face_down, *state.players[self.seat].market}
            discards = COMPANY_DECKS[self.seat].keys() - in_use
            state.drawn = tuple(card for card in state.drawn if card not in discards)
        state.then(DrawCompany(seat=self.seat, cause=COMPANY_MARKET))


class FillMarket(Effect):
    size: int | None = None
    """Or else its full size."""

    def run(self, state: State) -> None:
        gaps = (self.size or MARKET_SIZES[self.seat]) - len(state.players[self.seat].market)
        state.then(*[AddToMarket(seat=self.seat)] * gaps)


class ClearMarket(ChooseSeveral[str]):
    prompt = "clear-market"

    def candidates(self, state: State) -> Mapping[str, str]:
        return plain(state.players[self.seat].market)

    def take(self, state: State, pick: str) -> None:
        state.update(self.seat, market=without(state.players[self.seat].market, pick))
        state.tell(COMPANY_MARKET, "company-discarded", seat=self.seat, company=pick)


class Build(Choose[CompanyCard], kw_only=True):
    prompt = "build"
    industries: tuple[str, ...] = INDUSTRIES
    discount: int = 0
    discounted: tuple[str, ...] = INDUSTRIES
    surcharge: int | None = None
    """With this, a company may be taken from the deck instead."""
    state_pays: str | None = None
    """"all" or "half"."""
    newcomer: bool = False
    """Its skilled worker comes from the supply."""
    employed_too: bool = True
    """The Middle Class may staff it with workers who have jobs."""

    def candidates(self, state: State) -> Mapping[str, CompanyCard]:
        cards = (
            *state.players[self.seat].market,
            *(deck(state, self.seat) if self.surcharge else ()),
        )
        return {
            each: COMPANIES[each] for each in cards if COMPANIES[each].industry in self.industries
        }

    def bar(self, state: State, pick: CompanyCard) -> Refusal | None:
        own_share, _ = self._shares(state, pick)
        return (
            space_objection(state, self.seat)
            or price_objection(state, self.seat, own_share, BUILDING)
            or (self._staff_objection(state, pick) if self.seat == MIDDLE else None)
        )

    def take(self, state: State, pick: CompanyCard) -> None:
        seat, market = self.seat, state.players[self.seat].market
        own_share, states_share = self._shares(state, pick)
        if pick.id in market:
            state.update(seat, market=without(market, pick.id))
        else:
            state.drawn = (*state.drawn, pick.id)
        state.companies = state.companies.put(pick.id, new_company(state, pick.id, seat))
        state.tell(BUILDING, "built", seat=seat, company=pick.id, cost=pick.cost)
        pay(state, seat, SUPPLY, own_share, self.cause)
        pay(state, STATE, SUPPLY, states_share, self.cause)
        if self.newcomer:
            bring_in(state, pick.id, 0, Worker(seat, pick.industry, committed=True), self.cause)
        if seat == MIDDLE:
            state.then(IfInDoubt(FillSlots(pick.id, seat, self.employed_too, seat=seat)))
        self.go_on(state, SetFirstWage(pick.id, optional=True), Hire(pick.id, optional=True))
        if state.demonstration:
            self.go_on(state, TakeStock(), AnswerDemonstration(pick.id))

    def _shares(self, state: State, card: CompanyCard) -> tuple[int, int]:
        """What the builder pays, and what the State does."""
        price = card.cost
        if self.surcharge and card.id not in state.players[self.seat].market:
            price += self.surcharge
        elif card.industry in self.discounted:
            price = max(price - self.discount, 0)
        states = {"all": price, "half": STATE_SHARE_ROUNDING(price, 2)}.get(str(self.state_pays), 0)
        return price - states, states

    def _staff_objection(self, state: State, card: CompanyCard) -> Refusal | None:
        company = new_company(state, card.id, MIDDLE)
        if self.newcomer:
            if not state.players[MIDDLE].reserve:
                return LIMITED_PIECES.refuse("supply-empty", item="workers")
            _, *others = company.staff
            company = Company(
                card.id, MIDDLE, (Worker(MIDDLE, card.industry), *others), company.wage
            )
        return staffing_objection(state, company, MIDDLE, employed_too=self.employed_too)


def bring_in(state: State, company: str, slot: int, worker: Worker, rule: Rule) -> None:
    """A worker goes from the supply straight to work."""
    put(state, company, slot, worker)
    state.tell(rule, "worker-arrived", seat=worker.seat, worker=worker_id(worker.skill))
    state.tell(HIRING, "hired", company=company, seat=worker.seat, worker=worker_id(worker.skill))
    draw_on_reserve(state, worker.seat, 1)


class SellCompany(Choose[Company]):
    prompt = "sell-company"
    times_cost: int = 1
    without_machinery: bool = False

    def candidates(self, state: State) -> Mapping[str, Company]:
        return {company.id: company for company in owned(state, self.seat)}

    def bar(self, state: State, pick: Company) -> Refusal | None:
        barred = machinery_objection(pick) if self.without_machinery else None
        return barred or commitment_objection(pick)

    def take(self, state: State, pick: Company) -> None:
        state.tell(SELLING, "company-sold", seat=self.seat, company=pick.id)
        remove(state, pick, SELLING)
        if pick.card.deck == STATE:
            state.face_down = (*state.face_down, pick.id)
        pay(state, SUPPLY, self.seat, self.times_cost * pick.card.cost, self.cause)
