"""Where a unit may go on the practice map. The house rules leave all of this to the game."""

from collections.abc import Mapping
from functools import lru_cache

from insuto.core import Refusal, unconfirmed, verbatim
from insuto.games.war_in_europe.powers import SIDES, SOVIETS
from insuto.games.war_in_europe.practice import FORCES, HEXES, NEIGHBOURS, OWNERS, TERRITORY
from insuto.games.war_in_europe.rules.relations import at_war, camp
from insuto.games.war_in_europe.rules.soviets import SOVIET_PEACE, held_back
from insuto.games.war_in_europe.state import State

PRACTICE_MAP = unconfirmed("practice-map")
DECLARE_FIRST = unconfirmed("declare-first")

HEX_CHOICES = {verbatim(name): name for name in HEXES}


def camp_of(state: State, unit: str) -> str:
    return camp(state, FORCES[unit].nation)


def strangers(state: State, own: str, place: str) -> tuple[str, ...]:
    """The units of other camps in a hex."""
    there = (name for name, unit in state.units.items() if unit.hex == place)
    return tuple(name for name in there if camp_of(state, name) != own)


def holder(state: State, nation: str) -> str:
    """The camp that holds a nation's land."""
    occupier = None if nation in SIDES else state.countries[nation].occupier
    return occupier or camp(state, nation)


def border_objection(state: State, own: str, nation: str) -> Refusal | None:
    if held_back(state, own) and nation != SOVIETS:
        return SOVIET_PEACE.refuse("stay-at-home")
    other = holder(state, nation)
    is_claimed = nation not in SIDES and own in state.countries[nation].claims
    if other == own or at_war(state, own, other) or is_claimed:
        return None
    return DECLARE_FIRST.refuse("not-at-war", camp=own, other=other)


def entry_objection(state: State, own: str, place: str) -> Refusal | None:
    """Why a camp's units may not stand in a hex, leaving aside who is there."""
    if place not in OWNERS:
        return PRACTICE_MAP.refuse("at-sea", hex=verbatim(place))
    return border_objection(state, own, OWNERS[place])


def crowd_objection(state: State, own: str, place: str) -> Refusal | None:
    if there := strangers(state, own, place):
        return PRACTICE_MAP.refuse("hex-held", hex=verbatim(place), units=there)
    return None


def open_hexes(state: State, own: str) -> frozenset[str]:
    lands = (land for name, land in TERRITORY.items() if not border_objection(state, own, name))
    held = {unit.hex for name, unit in state.units.items() if camp_of(state, name) != own}
    return frozenset().union(*lands) - held


@lru_cache
def routes(origin: str, through: frozenset[str]) -> Mapping[str, tuple[str, ...]]:
    """The hexes entered on a shortest way to each hex that can be reached."""
    found: dict[str, tuple[str, ...]] = {origin: ()}
    frontier = [origin]
    for here in frontier:
        for there in NEIGHBOURS[here]:
            if there in through and there not in found:
                found[there] = (*found[here], there)
                frontier.append(there)
    return found
