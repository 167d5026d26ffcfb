"""The tracker's settings."""

from collections.abc import Iterator
from itertools import combinations

from insuto.core import Words, compound, say
from insuto.games.war_in_europe.diagram.parts import banner, by_title, chip, fold, row, title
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


def controls(state: State, words: Words) -> str:
    """Nothing, unless the settings are open."""
    decision = state.decision
    if isinstance(decision, ArrangeCountry):
        return "".join(_country(state, decision.country, words))
    return (
        "".join(_table(state, decision.turn(state), words)) if isinstance(decision, Arrange) else ""
    )


def _table(state: State, turn: int, words: Words) -> Iterator[str]:
    shifts = (chip(name, words.phrase(shift, "+")) for name, shift in TURN_SHIFTS.items())
    yield banner(say(words, "turn", turn=turn), shifts)
    for first, second in combinations(SIDES, 2):
        now = relation(state, first, second)
        kinds = (
            chip(compound(kind, first, second), say(words, f"relation.{kind}"), is_on=kind == now)
            for kind in RELATIONS
        )
        yield row(kinds, f"{title(words, first)} – {title(words, second)}")
    conditions = (
        chip(c, title(words, c), is_on=c == state.soviet_state) for c in SOVIET_CONDITIONS
    )
    yield row(conditions, say(words, "soviet-state"))
    slots = (
        chip(compound("slot", each), say(words, f"slot.{each}"), is_on=each == state.soviet_slot)
        for each in SLOTS
    )
    yield row(slots, say(words, "soviet-slot"))
    names = by_title(words, state.countries)
    involved = [name for name in names if state.countries[name] != Country()]
    described = (
        chip(name, f"{title(words, name)} <small>{standing(state, name, words)}</small>")
        for name in involved
    )
    yield row(described, say(words, "countries"))
    others = (chip(name, title(words, name)) for name in names if name not in involved)
    yield fold(say(words, "other-countries"), row(others), is_open=True)


def _country(state: State, name: str, words: Words) -> Iterator[str]:
    country = state.countries[name]
    is_alone = not (country.side or country.keeper or country.occupier)
    yield banner(
        title(words, name), [chip("left_alone", title(words, "left_alone"), is_on=is_alone)]
    )
    chosen: dict[str, list[str | None]] = {
        "member_of": [country.side],
        "kept_by": [country.keeper],
        "fighting": [side for side in SIDES if at_war(state, name, side)],
        "occupied_by": [country.occupier],
    }
    for kind, sides in chosen.items():
        chips = (chip(compound(kind, s), title(words, s), is_on=s in sides) for s in SIDES)
        yield row(chips, say(words, f"setting.{kind}"))
    yield row([chip(IN_EXILE, title(words, IN_EXILE), is_on=bool(country.exile_host))])
