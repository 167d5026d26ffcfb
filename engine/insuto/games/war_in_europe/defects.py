"""Why a position could not occur."""

from collections.abc import Collection, Iterable, Iterator

from insuto.core import Defect, unknown
from insuto.games.war_in_europe.powers import SIDES, SOVIETS
from insuto.games.war_in_europe.practice import FORCES, HEXES, OWNERS
from insuto.games.war_in_europe.rules.declarations import TakeCharge
from insuto.games.war_in_europe.rules.relations import camps, enemies
from insuto.games.war_in_europe.rules.sequence import PLACES
from insuto.games.war_in_europe.rules.soviets import PEACE, SLOTS, SOVIET_CONDITIONS
from insuto.games.war_in_europe.state import State


def defects(state: State) -> Iterator[str]:
    if misnamed := list(_misnamed(state)):
        yield from misnamed
        return
    if state.turn < 1:
        yield f"there is no game-turn {state.turn}"
    yield from _diplomatic(state)
    yield from _military(state)


def _diplomatic(state: State) -> Iterator[str]:
    for first, second in sorted(state.wars & state.alliances):
        yield f"{first} and {second} are both allied and at war"
    if state.soviet_state == PEACE and enemies(state, SOVIETS):
        yield Defect("the Soviets are both at peace and at war", "soviet-peace")
    for name, country in state.countries.items():
        if country.side and (country.keeper or country.occupier):
            yield f"{name} is on a side, so it is neither neutral nor occupied"
        if country.waiting and not country.side:
            yield f"{name} is waiting to play, but is on no side"
        is_kept = country.keeper or isinstance(state.decision, TakeCharge)
        if enemies(state, name) and not is_kept:
            yield Defect(
                f"{name} is at war on its own, so it needs a keeper", "no-keeper", country=name
            )


def _military(state: State) -> Iterator[str]:
    for name, unit in state.units.items():
        if unit.hex not in OWNERS:
            yield f"{name} is at sea"
        if any(part in state.units for part in FORCES[name].parts):
            yield Defect(
                f"{name} is on the map beside a part of itself", "beside-a-part", unit=name
            )
    if any(points < 0 for points in state.replacements.values()):
        yield "replacement points cannot be negative"


def _misnamed(state: State) -> Iterator[str]:
    countries = state.countries.values()
    sides = (side for each in countries for side in (each.side, each.keeper, each.occupier))
    yield from each_unknown("side", (*filter(None, sides), *state.replacements), SIDES)
    yield from each_unknown("side", (side for pair in state.alliances for side in pair), SIDES)
    yield from each_unknown(
        "side or neutral", (c for pair in state.wars for c in pair), camps(state)
    )
    yield from each_unknown("Soviet state", [state.soviet_state], SOVIET_CONDITIONS)
    yield from each_unknown("Soviet slot", [state.soviet_slot], SLOTS)
    yield from each_unknown("unit", state.units, FORCES)
    yield from each_unknown("hex", (unit.hex for unit in state.units.values()), HEXES)
    if (place := state.place) and place not in PLACES:
        text = f"there is no step {place.step!r} in phase {place.phase!r} of {place.party!r}"
        yield Defect(text, "no-such-step", step=place.step, phase=place.phase or 0)


def each_unknown(kind: str, names: Iterable[str], known: Collection[str]) -> Iterator[str]:
    """Once each, and in order: these names come from sets, and repeat."""
    return unknown(kind, sorted(set(names) - set(known)), known)
