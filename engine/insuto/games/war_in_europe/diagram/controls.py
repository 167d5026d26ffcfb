"""The tracker's settings."""

from collections.abc import Iterator
from itertools import combinations

from insuto.core import compound
from insuto.core.drawing import NOTHING, Markup, Pen, bold, chip, fold, join, row, section, small
from insuto.games.war_in_europe.diagram.situation import standing
from insuto.games.war_in_europe.powers import SIDES
from insuto.games.war_in_europe.rules.relations import at_war
from insuto.games.war_in_europe.rules.situation import (
    IN_EXILE,
    RELATIONS,
    TURN_SHIFTS,
    Arrange,
    ArrangeCountry,
    relation,
)
from insuto.games.war_in_europe.rules.soviets import SLOTS, SOVIET_CONDITIONS
from insuto.games.war_in_europe.state import Country, State


def controls(state: State, pen: Pen) -> Markup:
    """Nothing, unless the settings are open."""
    match state.decision:
        case ArrangeCountry(country=name):
            return join(_country(state, name, pen))
        case Arrange() as decision:
            return join(_table(state, decision.turn(state), pen))
    return NOTHING


def _setting(choice: str, name: str, *, is_on: bool) -> Markup:
    return chip(choice, name, aria_pressed=str(is_on).lower())


def _table(state: State, turn: int, pen: Pen) -> Iterator[Markup]:
    shifts = (chip(name, pen.words.phrase(shift, "+")) for name, shift in TURN_SHIFTS.items())
    yield row(bold(pen.say("turn", turn=turn)), shifts, classes="we-banner")
    for first, second in combinations(SIDES, 2):
        now = relation(state, first, second)
        kinds = (
            _setting(compound(kind, first, second), pen.say(f"relation.{kind}"), is_on=kind == now)
            for kind in RELATIONS
        )
        yield section(f"{pen.title(first)} – {pen.title(second)}", row(kinds))
    conditions = (
        _setting(c, pen.title(c), is_on=c == state.soviet_state) for c in SOVIET_CONDITIONS
    )
    yield section(pen.say("soviet-state"), row(conditions))
    slots = (
        _setting(compound("slot", each), pen.say(f"slot.{each}"), is_on=each == state.soviet_slot)
        for each in SLOTS
    )
    yield section(pen.say("soviet-slot"), row(slots))
    names = sorted(state.countries, key=pen.title)
    involved = [name for name in names if state.countries[name] != Country()]
    described = (
        chip(name, pen.title(name), small(standing(state, name, pen))) for name in involved
    )
    yield section(pen.say("countries"), row(described))
    others = (chip(name, pen.title(name)) for name in names if name not in involved)
    yield fold(pen.say("other-countries"), row(others), is_open=True)


def _country(state: State, name: str, pen: Pen) -> Iterator[str]:
    country = state.countries[name]
    is_alone = not (country.side or country.keeper or country.occupier)
    alone = _setting("left_alone", pen.title("left_alone"), is_on=is_alone)
    yield row(bold(pen.title(name)), alone, classes="we-banner")
    chosen: dict[str, list[str | None]] = {
        "member_of": [country.side],
        "kept_by": [country.keeper],
        "fighting": [side for side in SIDES if at_war(state, name, side)],
        "occupied_by": [country.occupier],
    }
    for kind, sides in chosen.items():
        chips = (_setting(compound(kind, s), pen.title(s), is_on=s in sides) for s in SIDES)
        yield section(pen.say(f"setting.{kind}"), row(chips))
    yield row(_setting(IN_EXILE, pen.title(IN_EXILE), is_on=bool(country.exile_host)))
