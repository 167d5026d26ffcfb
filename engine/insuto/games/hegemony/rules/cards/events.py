"""The State's events."""

from dataclasses import dataclass

from insuto.core import FrozenMap
from insuto.games.hegemony.pieces import (
    CAPITALIST,
    CLASSES,
    EDUCATION,
    FOOD,
    HEALTH,
    LUXURY,
    MEDIA,
    MIDDLE,
    MONEY,
    VP,
    WORKING,
    counts,
)
from insuto.games.hegemony.rules.aid import Aid, Concede, Donate, Grant, HandOut, SplitCubes, alike
from insuto.games.hegemony.rules.benefits import Provide
from insuto.games.hegemony.rules.effects import Score, Spend, for_a_price
from insuto.games.hegemony.rules.legitimacy import LEGITIMACY, TOKEN, Reward
from insuto.games.hegemony.rules.public_orders import Sponsor, StockUp
from insuto.games.hegemony.rules.tallies import Amount
from insuto.games.hegemony.rules.tasks import Task


@dataclass(frozen=True)
class EventCard:
    classes: tuple[str, ...]
    """Those let down if it is ignored. With none named, the State picks two."""
    tasks: tuple[Task, ...]
    is_late: bool = False


def _for_any(*tasks: Task) -> EventCard:
    return EventCard((), tasks)


def _aid(items: tuple[str, ...], amount: Amount, rewards: dict[str, Reward]) -> EventCard:
    return EventCard(tuple(rewards), (Aid(items, amount, FrozenMap(rewards)),))


def _shortfall(resource: str) -> EventCard:
    return EventCard(_OWNERS, (StockUp(resource, Reward(LEGITIMACY, per=3)),), is_late=True)


def _stimulus(amount: int, reward: Reward | None, *more: Task) -> tuple[int, tuple[Task, ...]]:
    return amount, (Provide(CLASSES, counts(vardis=amount), reward), *more)


_RIVALS = (WORKING, CAPITALIST)
_WORKERS = (WORKING, MIDDLE)
_OWNERS = (MIDDLE, CAPITALIST)
_HALF_SIZE = Amount(per="size", halved=True)
_HALF_POPULATION = Amount(per="population", halved=True)
_PER_TWO = Reward(LEGITIMACY, per=2)

EVENTS = {
    "political_scandal": _for_any(
        Spend(MONEY, 25), HandOut(counts(media=1), Reward(LEGITIMACY), most=3, repeats=None)
    ),
    "sustainability_initiative": _for_any(Grant(counts(vardis=25), Reward(TOKEN), to_a_pair=True)),
    "stimulus_package": _for_any(
        for_a_price(_stimulus(10, None, Score(3)), _stimulus(15, Reward(LEGITIMACY)))
    ),
    "unfair_representation": _for_any(Grant(counts(influence=1, cubes=2), Reward(LEGITIMACY))),
    "developing_countries": _for_any(Donate(EDUCATION, most=6)),
    "neighbors_at_war": _for_any(Donate(HEALTH, most=6)),
    "fear_of_deflation": _for_any(Donate(MONEY, most=45, step=15, vp=2)),
    "political_polarization": EventCard(_RIVALS, (Spend(MONEY, 30), SplitCubes(4, _PER_TWO))),
    "civil_unrest": EventCard(_RIVALS, (Concede(alike(Reward(LEGITIMACY, 2), *_RIVALS)),)),
    "drought": _aid((FOOD,), _HALF_SIZE, alike(Reward(TOKEN), *_RIVALS)),
    "strike_at_the_port": _aid((MEDIA,), Amount(2), alike(Reward(TOKEN), *_RIVALS)),
    "technological_illiteracy": _aid((LUXURY, EDUCATION), _HALF_SIZE, alike(_PER_TWO, *_RIVALS)),
    "declining_birth_rate": _aid((HEALTH,), _HALF_POPULATION, alike(Reward(LEGITIMACY), *_WORKERS)),
    "low_education_index": _aid(
        (EDUCATION,), _HALF_POPULATION, alike(Reward(LEGITIMACY), *_WORKERS)
    ),
    "higher_welfare_standards": _aid(
        (HEALTH, EDUCATION), _HALF_POPULATION, alike(Reward(LEGITIMACY), *_WORKERS)
    ),
    "earthquake": _aid((FOOD, HEALTH), _HALF_POPULATION, alike(_PER_TWO, *_WORKERS)),
    "supply_chain_crisis": _aid(
        (FOOD, LUXURY), _HALF_POPULATION, {WORKING: _PER_TWO, MIDDLE: Reward(VP, per=1)}
    ),
    "pension_reform": _aid(
        (MONEY,),
        Amount(5, "population"),
        {WORKING: Reward(VP, 2, per=15), MIDDLE: Reward(TOKEN, per=20)},
    ),
    "thirteen_month_pay": _aid(
        (MONEY,),
        Amount(5, "public_workers"),
        {WORKING: Reward(TOKEN, per=25), MIDDLE: Reward(LEGITIMACY, per=15)},
    ),
    "better_internet": _aid(
        (LUXURY,), Amount(per="operational_companies", halved=True), alike(_PER_TWO, *_OWNERS)
    ),
    "local_industries": _aid(
        (MONEY,),
        Amount(5, "operational_companies"),
        {MIDDLE: Reward(TOKEN, per=20), CAPITALIST: Reward(VP, 2, per=15)},
    ),
    "infant_industry": EventCard(_OWNERS, (Sponsor(15, Reward(TOKEN)),)),
    "pandemic": _shortfall(HEALTH),
    "low_university_ratings": _shortfall(EDUCATION),
    "outdated_infrastructure": _shortfall(LUXURY),
}
