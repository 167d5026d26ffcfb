"""One class's taxes."""

from collections.abc import Iterator
from typing import Any

from insuto.core import Calculator, Event, Field, Inputs, Line
from insuto.games.hegemony.calculators.setting import VARDIS, events, policy_field, sections_given
from insuto.games.hegemony.components import COMPANIES
from insuto.games.hegemony.game import Game
from insuto.games.hegemony.pieces import (
    CAPITALIST,
    CLASSES,
    HEALTHCARE,
    LABOR,
    MIDDLE,
    SCHOOLING,
    STATE,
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
        most = COMPANY_SPACES[CAPITALIST] + COMPANY_SPACES[STATE]
        return [*form, Field("employers", "employers", range(most + 1), 2)]
    return [*form, Field("revenue", "revenue", VARDIS, 120)]


def _work_out(inputs: Inputs) -> list[Line | Event]:
    seat, taxes = str(inputs["seat"]), list[Event]()
    for kinds, position in _assessments(seat, inputs):
        game = Game.at(phase="taxes", policies=sections_given(inputs), **position)
        # Corporate tax names no payer, since only the Capitalist Class pays it.
        taxes += (tax for tax in events(game, *kinds) if tax.values.get("seat", CAPITALIST) == seat)
    total = sum(int(str(each.values["amount"])) for each in taxes)
    multiplier = events(game, "multiplier") if HEALTHCARE in inputs else []
    return [*multiplier, *taxes, Line("tax", {"seat": seat, "amount": total})]


def _assessments(seat: str, inputs: Inputs) -> Iterator[tuple[list[str], dict[str, Any]]]:
    """Kinds of tax, each with a position in which the class owes what the inputs say."""
    if seat == WORKING:
        yield ["income-tax"], {"population": {WORKING: inputs["population"]}}
        return
    own = _smallest(seat)[: int(inputs["companies"])]
    if seat == CAPITALIST:
        revenue = {"money": {CAPITALIST: inputs["revenue"]}}
        yield ["employment-tax", "corporate-tax"], _staffed(own, WORKING) | revenue
        return
    # Apart, since the Middle Class has too few workers for the most of both at once.
    employers = [*_smallest(CAPITALIST), *_smallest(STATE)][: int(inputs["employers"])]
    yield ["income-tax"], _staffed(employers, MIDDLE)
    yield ["employment-tax"], _staffed(own, MIDDLE)


def _smallest(owner: str) -> list[str]:
    """As many companies as the owner has room for, needing the fewest workers."""
    cards = (card for card in COMPANIES.values() if card.deck == owner and card.slots)
    by_size = sorted(cards, key=lambda card: len(card.slots))
    return [card.id for card in by_size[: COMPANY_SPACES[owner]]]


def _staffed(companies: list[str], seat: str) -> dict[str, Any]:
    """A position with these companies and no others."""
    return {
        "companies": dict.fromkeys(companies, seat),
        "without": [each for each in Game.at().state.companies if each not in companies],
        "unemployed": {seat: 0},
    }


TAXES = Calculator(_form, _work_out)
