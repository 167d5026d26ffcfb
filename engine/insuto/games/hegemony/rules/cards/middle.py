"""The Middle Class's action cards."""

from insuto.games.hegemony.pieces import ABROAD, EDUCATION, GOODS, HEALTH, STATE, WORKING
from insuto.games.hegemony.rules.bag import AddCubes
from insuto.games.hegemony.rules.buying import Buy
from insuto.games.hegemony.rules.cards.shared import (
    POLITICAL_CARDS,
    WORKERS_CARDS,
    supply_the_state,
)
from insuto.games.hegemony.rules.companies import Build
from insuto.games.hegemony.rules.effects import Pay, Please, Subsidy, either
from insuto.games.hegemony.rules.hiring import Hire
from insuto.games.hegemony.rules.legitimacy import LEGITIMACY, Reward
from insuto.games.hegemony.rules.piles import DiscardPeeked
from insuto.games.hegemony.rules.production import ExtraShift, Overtime
from insuto.games.hegemony.rules.prosperity import Prosper
from insuto.games.hegemony.rules.tallies import Amount
from insuto.games.hegemony.rules.tasks import Task
from insuto.games.hegemony.rules.trade import AddStorage, Export, PeekAtExport, ReplaceExport
from insuto.games.hegemony.rules.workers import NewSkilledWorker
from insuto.games.hegemony.state import State


class Grow(AddStorage):
    """A storage tile, and then perhaps a company, which is cheaper if it fills that storage."""

    discount: int

    def take(self, state: State, pick: str) -> None:
        super().take(state, pick)
        self.go_on(state, Build(discount=self.discount, discounted=(pick,), optional=True))


MIDDLE_CARDS: dict[str, tuple[Task, ...]] = {
    **POLITICAL_CARDS,
    **WORKERS_CARDS,
    "health_crisis": supply_the_state(HEALTH, up_to=6),
    "higher_education_program": supply_the_state(EDUCATION, up_to=6),
    "investment_opportunities": (Build(discount=8, surcharge=8),),
    "unemployment_initiative": (Hire(companies=3, subsidy=5), Please()),
    "import_subsidy": (
        Buy(GOODS, among=(ABROAD,), terms="duty_free", reward=Reward(LEGITIMACY, per=4)),
    ),
    "export_subsidy": (Export(subsidy=5), Please()),
    "small_business_grant": (Build(state_pays="all"), Please()),
    "employment_subsidy": (
        Subsidy(5, "companies_with_employee", Reward(LEGITIMACY, per=3)),
        ExtraShift(by_card=True, optional=True),
    ),
    "supplemental_income": (
        Subsidy(2, "hired_workers", Reward(LEGITIMACY, per=5)),
        Buy(optional=True),
    ),
    "land_of_opportunity": (Build(newcomer=True),),
    "specialization": (NewSkilledWorker(WORKING), Hire(companies=3, optional=True)),
    "foreign_market_insight": (
        PeekAtExport(),
        ReplaceExport(optional=True),
        DiscardPeeked(),
        Export(repeats=2, optional=True),
    ),
    "personal_consumption": (
        either(any_sources=(Buy(sources=None),), one_source=(Buy(sources=1, times_population=2),)),
    ),
    "growing_business": (Grow(discount=4),),
    "public_sector_overtime": (Overtime(STATE),),
    "new_theme_park": (Pay(Amount(6, "population")), Prosper()),
    "voice_of_the_middle_class": (AddCubes(Amount(2)), AddCubes(Amount(per="employers"))),
}
