"""Influence, and the control that it brings."""

from insuto.core import Rule, at_least
from insuto.games.twilight_struggle.components import COUNTRIES, Places, listed
from insuto.games.twilight_struggle.sides import US, USSR, Side, enemy
from insuto.games.twilight_struggle.state import State

CONTROL = Rule("control")
HOME_SPACES = Rule("home-spaces")

CONTROL_TEST = at_least
EVERY_COUNTRY = tuple(COUNTRIES)
DONE = "done"
COUNTRY_OR_DONE = (*EVERY_COUNTRY, DONE)


def controls(state: State, side: Side, country: str) -> bool:
    lead = state.influence[side][country] - state.influence[enemy(side)][country]
    return CONTROL_TEST(lead, COUNTRIES[country].stability)


def controller(state: State, country: str) -> Side | None:
    side: Side = US if state.influence[US][country] > state.influence[USSR][country] else USSR
    return side if controls(state, side, country) else None


def controlled(state: State, side: Side, places: Places) -> tuple[str, ...]:
    ours = state.influence[side]
    return tuple(each for each in listed(places) if ours[each] and controls(state, side, each))


def friendly_neighbours(state: State, side: Side, country: str) -> tuple[str, ...]:
    """The neighbours that `side` controls. Its home space counts as one."""
    neighbours = controlled(state, side, COUNTRIES[country].neighbours)
    if COUNTRIES[country].home == side:
        state.tell(HOME_SPACES, "home-space-counts", side=side, country=country)
        return (*neighbours, side)
    return neighbours


def add_influence(state: State, side: Side, country: str, points: int, rule: Rule) -> None:
    _change(state, side, country, points, rule, gained=True)


def remove_influence(state: State, side: Side, country: str, points: int, rule: Rule) -> int:
    """Remove up to `points`, and say how many went."""
    lost = min(points, state.influence[side][country])
    _change(state, side, country, lost, rule, gained=False)
    return lost


def clear_influence(state: State, side: Side, country: str, rule: Rule) -> int:
    return remove_influence(state, side, country, state.influence[side][country], rule)


def _change(state: State, side: Side, country: str, points: int, rule: Rule, gained: bool) -> None:
    if not points:
        return
    before = controller(state, country)
    total = state.influence[side][country] + (points if gained else -points)
    state.influence = state.influence.put(side, state.influence[side].put(country, total))
    if gained:
        state.tell(rule, "influence-added", side=side, country=country, points=points, total=total)
    else:
        state.tell(rule, "influence-lost", side=side, country=country, points=points, total=total)

    after = controller(state, country)
    if after == before:
        return
    if before:
        state.tell(CONTROL, "control-lost", side=before, country=country)
    if after:
        state.tell(
            CONTROL,
            "control-gained",
            side=after,
            country=country,
            ours=state.influence[after][country],
            theirs=state.influence[enemy(after)][country],
            stability=COUNTRIES[country].stability,
        )
