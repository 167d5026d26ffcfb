"""Who is at war with whom, and how each country stands."""

from collections.abc import Collection, Iterator
from itertools import combinations

from insuto.core.drawing import Pen, bold, div, span
from insuto.games.war_in_europe.powers import SOVIETS
from insuto.games.war_in_europe.practice import FORCES
from insuto.games.war_in_europe.rules.relations import enemies
from insuto.games.war_in_europe.rules.situation import relation
from insuto.games.war_in_europe.state import Country, State


def standing(state: State, name: str, pen: Pen) -> str:
    """A country's standing, in words."""
    return pen.say("separator").join(_facts(state, name, pen))


def _facts(state: State, name: str, pen: Pen) -> Iterator[str]:
    country = state.countries[name]
    facts = {
        "member": None if country.waiting else country.side,
        "waiting": country.side if country.waiting else None,
        "kept": country.keeper,
        "fighting": tuple(sorted(enemies(state, name))),
        "occupied": country.occupier,
        "claimed": tuple(side for side in country.claims if side not in country.annexed_by),
        "annexed": country.annexed_by,
        "exiled": country.exile_host,
    }
    if not (country.side or country.keeper or country.occupier):
        yield pen.say("standing.neutral")
    yield from (pen.say(f"standing.{key}", who=who) for key, who in facts.items() if who)
    if country.bolshevized:
        yield pen.say("standing.bolshevized")


def draw(state: State, before: State, subjects: Collection[object] | None, pen: Pen) -> str:
    """All that is worth knowing; or, given `subjects`, what bears on them and on the map."""
    now, earlier = _lines(state, pen), _lines(before, pen)
    on_the_map = {FORCES[unit].nation for unit in state.units}

    def is_shown(key: tuple[str, ...]) -> bool:
        if now[key] != earlier.get(key):
            return True
        if subjects is None:
            return state.countries.get(key[0]) != Country()
        return all(each in subjects or each in on_the_map for each in key)

    lines = []
    for key in filter(is_shown, now):
        is_new = now[key] != earlier.get(key)
        said = span("insuto-change", now[key], changed=True) if is_new else now[key]
        lines.append((bold(" – ".join(map(pen.title, key))), span("", said)))
    return div("we-facts", lines)


def _lines(state: State, pen: Pen) -> dict[tuple[str, ...], str]:
    lines: dict[tuple[str, ...], str] = {
        sides: pen.say(f"relation.{relation(state, *sides)}")
        for sides in combinations(state.sides, 2)
    }
    if SOVIETS in state.sides:
        lines[SOVIETS,] = pen.title(state.soviet_state)
    return lines | {(name,): standing(state, name, pen) for name in state.countries}
