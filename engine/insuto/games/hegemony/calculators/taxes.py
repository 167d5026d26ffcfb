"""One class's taxes."""

from typing import Any

from insuto.core import Calculator, Event, Field, Line
from insuto.games.hegemony.calculators.setting import (
    VARDIS,
    Inputs,
    events,
    policy_field,
    sections_given,
)
from insuto.games.hegemony.components import COMPANIES
from insuto.games.hegemony.game import Game
from insuto.games.hegemony.pieces import (
    CAPITALIST,
    CLASSES,
    HEALTHCARE,
    LABOR,
    MIDDLE,
    SCHOOLING,
    TAXATION,
    WORKING,
)
from insuto.games.hegemony.rules.labour import COMPANY_SPACES
from insuto.games.hegemony.rules.workers import LEAST_POPULATION, MOST_POPULATION

_POLICIES = {
    WORKING: (LABOR, TAXATION),
    MIDDLE: (LABOR, TAXATION, HEALTHCARE, SCHOOLING),
    CAPITALIST: (TAXATION, HEALTHCARE, SCHOOLING),
}


def _form(inputs: Inputs) -> list[Field]:
    seat = str(inputs.get("seat", CAPITALIST))
    form = [Field("seat", "taxpayer", CLASSES, CAPITALIST), *map(policy_field, _POLICIES[seat])]
    if seat == WORKING:
        sizes = range(LEAST_POPULATION, MOST_POPULATION + 1)
        return [*form, Field("population", "population", sizes, LEAST_POPULATION)]
    form.append(Field("companies", "operational", range(COMPANY_SPACES[seat] + 1), 3))
    if seat == MIDDLE:
        return [*form, Field("employers", "employers", range(COMPANY_SPACES[CAPITALIST] + 1), 2)]
    return [*form, Field("revenue", "revenue", VARDIS, 120)]


def _work_out(inputs: Inputs) -> list[Line | Event]:
    seat = str(inputs["seat"])
    game = Game.at(phase="taxes", policies=sections_given(inputs), **_belongings(seat, inputs))
    # Corporate tax names no payer, since only the Capitalist Class pays it.
    taxes = [
        each
        for each in events(game, "income-tax", "employment-tax", "corporate-tax")
        if each.values.get("seat", CAPITALIST) == seat
    ]
    total = sum(int(str(each.values["amount"])) for each in taxes)
    multiplier = events(game, "multiplier") if HEALTHCARE in inputs else []
    return [*multiplier, *taxes, Line("tax", {"seat": seat, "amount": total})]


def _belongings(seat: str, inputs: Inputs) -> dict[str, Any]:
    if seat == WORKING:
        return {"population": {WORKING: inputs["population"]}}
    start, operational = Game.at().state.companies, int(inputs["companies"])
    companies: dict[str, str | None] = dict.fromkeys(start)

    def staff(owner: str, count: int, workers: str) -> None:
        """Those in play come first, so that the owner is not given more than it has room for."""
        cards = [card for card in COMPANIES.values() if card.deck == owner and card.slots]
        cards.sort(key=lambda card: (card.id not in start, len(card.slots)))
        companies.update((card.id, workers) for card in cards[:count])

    if seat == CAPITALIST:
        staff(CAPITALIST, operational, WORKING)
        return {"companies": companies, "money": {CAPITALIST: inputs["revenue"]}}
    staff(MIDDLE, operational, MIDDLE)
    staff(CAPITALIST, int(inputs["employers"]), MIDDLE)
    return {"companies": companies, "unemployed": {MIDDLE: 0}}


TAXES = Calculator(_form, _work_out)
