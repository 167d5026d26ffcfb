"""A position as a flat list of facts, so that two positions can be compared part by part."""

from collections.abc import Iterator
from typing import Any

from insuto.core import compound
from insuto.games.hegemony.pieces import (
    CAPITALIST,
    CLASSES,
    GOODS,
    INDUSTRIES,
    RESOURCES,
    SECTIONS,
    STATE,
    WORKING,
)
from insuto.games.hegemony.rules.sales import unit_price
from insuto.games.hegemony.rules.stocks import STORAGE, limit
from insuto.games.hegemony.rules.workers import WORKERS, population
from insuto.games.hegemony.state import State


def facts(state: State) -> dict[str, Any]:
    """What is on a role's board is under "seat:part". A company or a policy is under its id."""
    found: dict[str, Any] = {
        compound(seat, part): value
        for seat in state.players
        for part, value in _on_the_board(state, seat)
    }
    for policy, letter in state.policies.items():
        found[policy] = letter, [each for each in state.bills if SECTIONS[each][0] == policy]
    return found | {
        **state.companies,
        "round": state.turn,
        "bag": (dict(state.bag), state.cubes_drawn),
        "events": state.events,
        "agenda": state.agenda,
        "export": state.export,
        "deals": state.deals,
    }


def _on_the_board(state: State, seat: str) -> Iterator[tuple[str, object]]:
    player = state.players[seat]
    yield from {"money": player.money, "loans": player.loans}.items()
    if seat in state.seats:
        yield from {"vp": player.vp, "influence": player.influence}.items()
    if seat in STORAGE or seat == STATE:
        for item in INDUSTRIES if seat == STATE else RESOURCES:
            shelf = player.stock.get(item, 0), limit(state, seat, item)
            yield compound("stock", item), (*shelf, unit_price(state, seat, item))
    if seat in STORAGE:
        yield "market", player.market
    if seat in WORKERS:
        yield "population", population(state, seat)
        yield from {"prosperity": player.prosperity, "unemployed": player.unemployed}.items()
        yield from ((compound("goods", each), player.goods.get(each, 0)) for each in RESOURCES)
    if seat == WORKING:
        yield from {"unions": player.unions, "demonstration": state.demonstration}.items()
    if seat == CAPITALIST:
        yield from {"capital": player.capital, "wealth": player.wealth}.items()
        yield from ((compound("zone", each), player.zone.get(each, 0)) for each in GOODS)
    if STATE in state.seats:
        if seat in CLASSES:
            yield "benefits", dict(player.benefits)
        else:
            yield "legitimacy", (dict(state.legitimacy), dict(state.tokens))
