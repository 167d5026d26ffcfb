"""Who is at war with whom, and how each country stands."""

from collections.abc import Collection, Iterator
from itertools import combinations

from insuto.core import Words, say
from insuto.games.war_in_europe.diagram.parts import title
from insuto.games.war_in_europe.powers import SOVIETS
from insuto.games.war_in_europe.practice import FORCES
from insuto.games.war_in_europe.rules.relations import enemies
from insuto.games.war_in_europe.rules.situation import relation
from insuto.games.war_in_europe.state import Country, State


def standing(state: State, name: str, words: Words) -> str:
    """A country's standing, as markup."""
    return say(words, "separator").join(_facts(state, name, words))


def _facts(state: State, name: str, words: Words) -> Iterator[str]:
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
        yield say(words, "standing.neutral")
    yield from (say(words, f"standing.{key}", who=who) for key, who in facts.items() if who)
    if country.bolshevized:
        yield say(words, "standing.bolshevized")


def draw(state: State, before: State, subjects: Collection[object] | None, words: Words) -> str:
    """All that is worth knowing; or, given `subjects`, what bears on them and on the map."""
    now, earlier = _lines(state, words), _lines(before, words)
    on_the_map = {FORCES[unit].nation for unit in state.units}

    def is_shown(key: tuple[str, ...]) -> bool:
        if now[key] != earlier.get(key):
            return True
        if subjects is None:
            return state.countries.get(key[0]) != Country()
        return all(each in subjects or each in on_the_map for each in key)

    lines = []
    for key in filter(is_shown, now):
        text = now[key]
        if text != earlier.get(key):
            text = f'<span class="insuto-change" data-changed="">{text}</span>'
        lines.append(f"<b>{' – '.join(title(words, each) for each in key)}</b><span>{text}</span>")
    return f'<div class="we-facts">{"".join(lines)}</div>' if lines else ""


def _lines(state: State, words: Words) -> dict[tuple[str, ...], str]:
    lines: dict[tuple[str, ...], str] = {
        sides: say(words, f"relation.{relation(state, *sides)}")
        for sides in combinations(state.sides, 2)
    }
    if SOVIETS in state.sides:
        lines[SOVIETS,] = title(words, state.soviet_state)
    return lines | {(name,): standing(state, name, words) for name in state.countries}
