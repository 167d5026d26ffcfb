"""The State's action cards."""

from collections.abc import Mapping
from dataclasses import replace

from insuto.core import Refusal, at_least, compound
from insuto.games.hegemony.pieces import (
    CAPITALIST,
    EDUCATION,
    FISCAL,
    HEALTH,
    INFLUENCE,
    MIDDLE,
    MONEY,
    SECTIONS,
    STATE,
    WORKING,
    counts,
)
from insuto.games.hegemony.rules.aid import Aid, Grant, alike
from insuto.games.hegemony.rules.bills import Propose, section_objection
from insuto.games.hegemony.rules.companies import machinery_objection, space_objection
from insuto.games.hegemony.rules.effects import (
    Gain,
    IfPossible,
    Pay,
    Please,
    SellStock,
    Spend,
    Under,
)
from insuto.games.hegemony.rules.events import (
    EVENTS_SEEN,
    AddEvent,
    AnswerEvent,
    ExchangeEvent,
    PeekAtEvent,
)
from insuto.games.hegemony.rules.government import Campaign, Levy, Offend, hand_over
from insuto.games.hegemony.rules.hiring import Hire
from insuto.games.hegemony.rules.legitimacy import LEGITIMACY, TOKEN, Reward
from insuto.games.hegemony.rules.money import pay, price_objection
from insuto.games.hegemony.rules.production import Overtime
from insuto.games.hegemony.rules.reforms import Enact
from insuto.games.hegemony.rules.stocks import discard_excess, held
from insuto.games.hegemony.rules.tallies import Amount
from insuto.games.hegemony.rules.tasks import Choose, Effect, Task, plain
from insuto.games.hegemony.rules.workers import commitment_objection, is_operational, owned
from insuto.games.hegemony.state import Company, State

EMERGENCY_TEST = at_least


class Decree(Choose[str]):
    prompt = "decree"
    bills_pending: int

    def candidates(self, state: State) -> Mapping[str, str]:
        return plain(SECTIONS)

    def bar(self, state: State, pick: str) -> Refusal | None:
        if not EMERGENCY_TEST(len(state.bills), self.bills_pending):
            return self.cause.refuse(
                "too-few-bills", needs=self.bills_pending, has=len(state.bills)
            )
        return section_objection(state, pick)

    def take(self, state: State, pick: str) -> None:
        self.go_on(state, Enact(pick))


class PrintMoney(Effect):
    amount: int
    in_debt: int

    def run(self, state: State) -> None:
        amount = self.in_debt if state.players[STATE].loans else self.amount
        self.go_on(state, Gain(MONEY, Amount(amount)))


class Silence(Offend):
    influence: int

    def take(self, state: State, pick: tuple[str, ...]) -> None:
        for seat in pick:
            if taken := min(self.influence, held(state, seat, INFLUENCE)):
                hand_over(state, seat, STATE, taken, self.cause)
        super().take(state, pick)


class Nationalise(Choose[tuple[Company, Company]]):
    """An idle public company is discarded, and an idle private one takes its place."""

    prompt = "nationalise"

    def candidates(self, state: State) -> Mapping[str, tuple[Company, Company]]:
        return {
            compound("exchange", public.id, private.id): (public, private)
            for public in owned(state, STATE)
            for private in owned(state, CAPITALIST)
            if not (public.workers or private.workers)
        }

    def bar(self, state: State, pick: tuple[Company, Company]) -> Refusal | None:
        _, private = pick
        too_dear = price_objection(state, STATE, self._price(state, private), self.cause)
        return machinery_objection(private) or too_dear

    def take(self, state: State, pick: tuple[Company, Company]) -> None:
        public, private = pick
        others = state.companies.without(public.id).without(private.id)
        state.companies = others.put(private.id, replace(private, owner=STATE))
        state.tell(self.cause, "nationalised", company=private.id, replaced=public.id)
        pay(state, STATE, CAPITALIST, self._price(state, private), self.cause)
        discard_excess(state, STATE)
        self.go_on(state, Hire(private.id, optional=True))

    def _price(self, state: State, company: Company) -> int:
        return company.card.cost if state.section(FISCAL) == "1B" else 0


class Privatise(Choose[Company]):
    prompt = "privatise"
    reward: Reward

    def candidates(self, state: State) -> Mapping[str, Company]:
        return {each.id: each for each in owned(state, STATE) if is_operational(each)}

    def bar(self, state: State, pick: Company) -> Refusal | None:
        return commitment_objection(pick) or space_objection(state, CAPITALIST)

    def take(self, state: State, pick: Company) -> None:
        state.alter(pick.id, owner=CAPITALIST)
        state.tell(self.cause, "privatised", company=pick.id)
        pay(state, CAPITALIST, STATE, pick.card.cost, self.cause)
        discard_excess(state, STATE)
        self.reward.grant(state, CAPITALIST, self.cause)


def _from_the_top(choice: Task) -> tuple[Task, ...]:
    return (*[PeekAtEvent()] * EVENTS_SEEN, choice, IfPossible((AnswerEvent(),)))


def _boom(amount: int, *classes: str) -> tuple[Task, ...]:
    return Gain(MONEY, Amount(amount), classes), Please(classes)


def _programme(resource: str) -> tuple[Task, ...]:
    return (Aid((resource,), Amount(per="population"), alike(Reward(TOKEN), WORKING, MIDDLE)),)


STATE_CARDS: dict[str, tuple[Task, ...]] = {
    "high_priority": _from_the_top(AddEvent()),
    "shift_focus": _from_the_top(ExchangeEvent(optional=True)),
    "immediate_response": (AnswerEvent(twice=True),),
    "agenda_setting": (Gain(INFLUENCE, Amount(1, "agenda_matches")),),
    "foreign_financial_assistance": (Gain(MONEY, Amount(10, "agenda_matches")),),
    "foreign_investment_program": (Spend(INFLUENCE, 2), Gain(MONEY, Amount(40))),
    "geopolitical_support": (
        Under("6A", Gain(MONEY, Amount(15))),
        Under("6B", Gain(MONEY, Amount(30))),
        Under("6C", Gain(MONEY, Amount(45))),
    ),
    "higher_vat": (Levy(15),),
    "allowances_and_subsidies": (Grant(counts(vardis=20), Reward(TOKEN)),),
    "step_for_representation": (Grant(counts(influence=1, cubes=2), Reward(LEGITIMACY, 2)),),
    "pressing_matters": (Propose(vote="free"),),
    "public_sector_overtime": (Overtime(STATE),),
    "radical_reforms": (Propose(leap=True, vote=None),),
    "emergency_state": (Decree(bills_pending=3),),
    "quantitative_easing": (PrintMoney(25, in_debt=35),),
    "denial_of_free_speech": (Campaign(2, optional=True), Silence(influence=1)),
    "employment_support_scheme": (Pay(Amount(15), (WORKING, MIDDLE)), Please((WORKING, MIDDLE))),
    "construction_boom": _boom(15, WORKING, CAPITALIST),
    "growth_in_tourism": _boom(15, MIDDLE, CAPITALIST),
    "medical_tourism": (SellStock(HEALTH, up_to=8),),
    "foreign_students": (SellStock(EDUCATION, up_to=8),),
    "business_grants": (
        Aid((MONEY,), Amount(5, "own_companies"), alike(Reward(LEGITIMACY, per=15), CAPITALIST)),
    ),
    "nationalization": (Nationalise(),),
    "privatization": (Privatise(Reward(TOKEN)),),
    "supplemental_income": (
        Aid(
            (MONEY,),
            Amount(1, "employed_workers"),
            alike(Reward(LEGITIMACY, per=10), WORKING, MIDDLE),
        ),
    ),
    "unemployment_initiative": (Hire(),),
    "healthcare_program": _programme(HEALTH),
    "literacy_program": _programme(EDUCATION),
}
