"""What each role may do: its cards, its basic actions and its free actions."""

from dataclasses import dataclass
from typing import Self

from insuto.core import Refusal, Rule
from insuto.games.hegemony.pieces import (
    CAPITALIST,
    EDUCATION,
    GOODS,
    HEALTH,
    INFLUENCE,
    LUXURY,
    MIDDLE,
    STATE,
    WORKING,
)
from insuto.games.hegemony.rules.assigning import ASSIGNING, SWAPPING, Assign, Swap
from insuto.games.hegemony.rules.bag import PRESSURE, PRESSURE_CUBES, AddCubes
from insuto.games.hegemony.rules.benefits import COLLECTING, Collect
from insuto.games.hegemony.rules.bills import PROPOSING, Propose
from insuto.games.hegemony.rules.buying import BUYING, Buy
from insuto.games.hegemony.rules.cards.capitalist import CAPITALIST_CARDS
from insuto.games.hegemony.rules.cards.middle import MIDDLE_CARDS
from insuto.games.hegemony.rules.cards.state import STATE_CARDS
from insuto.games.hegemony.rules.cards.working import WORKING_CARDS
from insuto.games.hegemony.rules.companies import BUILDING, SELLING, Build, SellCompany
from insuto.games.hegemony.rules.effects import Gain, Pay
from insuto.games.hegemony.rules.events import EVENT_ACTION, AnswerEvent
from insuto.games.hegemony.rules.government import (
    CAMPAIGNS,
    EXTRA_TAX,
    EXTRA_TAXES,
    MEETING_MPS,
    Campaign,
    Levy,
    MeetMps,
)
from insuto.games.hegemony.rules.labour import (
    DEMONSTRATIONS,
    STRIKE_TOKENS,
    STRIKES,
    Demonstrate,
    Strike,
)
from insuto.games.hegemony.rules.money import REPAYING, RepayLoan
from insuto.games.hegemony.rules.production import EXTRA_SHIFTS, ExtraShift
from insuto.games.hegemony.rules.prosperity import USING_EDUCATION, USING_HEALTH, USING_LUXURY, Use
from insuto.games.hegemony.rules.sales import PRICES, AdjustPrices
from insuto.games.hegemony.rules.stocks import CLASS_STORAGE
from insuto.games.hegemony.rules.tallies import Amount
from insuto.games.hegemony.rules.tasks import CARD_EFFECTS, Task, first
from insuto.games.hegemony.rules.trade import (
    BUSINESS_DEALS,
    CAPITALIST_EXPORTS,
    MIDDLE_EXPORTS,
    STATE_EXPORTS,
    STORAGE_TILE_PRICE,
    AddStorage,
    Export,
    MakeDeal,
)
from insuto.games.hegemony.rules.wages import ADJUSTING_WAGES, BONUSES, AdjustWages, GiveBonus
from insuto.games.hegemony.state import State

LOBBYING = Rule("lobbying")

LOBBY_PRICE = 30
LOBBY_INFLUENCE = 3


@dataclass(frozen=True)
class Action:
    tasks: tuple[Task, ...]

    @classmethod
    def of(cls, seat: str, rule: Rule, *tasks: Task) -> Self:
        return cls(tuple(task.by(seat, rule) for task in tasks))

    def obstacle(self, state: State) -> Refusal | None:
        return first(task.obstacle(state) for task in self.tasks)


def _of(seat: str, **actions: tuple[Rule, *tuple[Task, ...]]) -> dict[str, Action]:
    return {name: Action.of(seat, *parts) for name, parts in actions.items()}


_PROPOSE = PROPOSING, Propose()
_PRESSURE = PRESSURE, AddCubes(Amount(PRESSURE_CUBES))
_ASSIGN = ASSIGNING, Assign()
_BUY = BUYING, Buy()
_BUILD = BUILDING, Build()
_SELL = SELLING, SellCompany()

BASIC_ACTIONS = {
    WORKING: _of(
        WORKING,
        propose=_PROPOSE,
        assign=_ASSIGN,
        buy=_BUY,
        strike=(STRIKES, Strike(most=STRIKE_TOKENS)),
        demonstrate=(DEMONSTRATIONS, Demonstrate()),
        pressure=_PRESSURE,
    ),
    MIDDLE: _of(
        MIDDLE,
        propose=_PROPOSE,
        assign=_ASSIGN,
        buy=_BUY,
        build=_BUILD,
        sell_company=_SELL,
        sell_abroad=(MIDDLE_EXPORTS, Export()),
        work_a_shift=(EXTRA_SHIFTS, ExtraShift()),
        pressure=_PRESSURE,
    ),
    CAPITALIST: _of(
        CAPITALIST,
        propose=_PROPOSE,
        build=_BUILD,
        sell_company=_SELL,
        sell_abroad=(CAPITALIST_EXPORTS, Export()),
        make_deal=(BUSINESS_DEALS, MakeDeal()),
        lobby=(
            LOBBYING,
            Pay(Amount(LOBBY_PRICE), capital_first=True),
            Gain(INFLUENCE, Amount(LOBBY_INFLUENCE)),
        ),
        pressure=_PRESSURE,
    ),
    STATE: _of(
        STATE,
        propose=_PROPOSE,
        answer_event=(EVENT_ACTION, AnswerEvent()),
        sell_abroad=(STATE_EXPORTS, Export(GOODS)),
        meet_mps=(MEETING_MPS, MeetMps()),
        extra_tax=(EXTRA_TAXES, Levy(EXTRA_TAX, lowest_only=True)),
        campaign=(CAMPAIGNS, Campaign()),
    ),
}

_REPAY = REPAYING, RepayLoan()
_COLLECT = COLLECTING, Collect()
_WAGES = ADJUSTING_WAGES, AdjustWages()
_PRICES = PRICES, AdjustPrices()
_HOUSEHOLD: dict[str, tuple[Rule, Task]] = {
    "use_health": (USING_HEALTH, Use(HEALTH)),
    "use_education": (USING_EDUCATION, Use(EDUCATION)),
    "use_luxury": (USING_LUXURY, Use(LUXURY)),
    "swap_workers": (SWAPPING, Swap()),
}

FREE_ACTIONS = {
    WORKING: _of(WORKING, **_HOUSEHOLD, collect=_COLLECT, repay=_REPAY),
    MIDDLE: _of(
        MIDDLE,
        **_HOUSEHOLD,
        adjust_prices=_PRICES,
        adjust_wages=_WAGES,
        collect=_COLLECT,
        repay=_REPAY,
    ),
    CAPITALIST: _of(
        CAPITALIST,
        adjust_prices=_PRICES,
        adjust_wages=_WAGES,
        give_bonus=(BONUSES, GiveBonus()),
        buy_storage=(CLASS_STORAGE, Pay(Amount(STORAGE_TILE_PRICE)), AddStorage()),
        collect=_COLLECT,
        repay=_REPAY,
    ),
    STATE: _of(STATE, adjust_wages=_WAGES, repay=_REPAY),
}

CARD_TASKS = {
    WORKING: WORKING_CARDS,
    MIDDLE: MIDDLE_CARDS,
    CAPITALIST: CAPITALIST_CARDS,
    STATE: STATE_CARDS,
}
CARD_ACTIONS = {
    seat: {card: Action.of(seat, CARD_EFFECTS, *tasks) for card, tasks in cards.items()}
    for seat, cards in CARD_TASKS.items()
}
