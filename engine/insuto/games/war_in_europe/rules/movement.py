"""Moving by land, rail, sea and air."""

from dataclasses import replace

from insuto.core import Refusal, house_rule, verbatim
from insuto.games.war_in_europe.practice import FORCES, OWNERS, PORTS, RAILWAY, distance
from insuto.games.war_in_europe.rules.ground import (
    PRACTICE_MAP,
    camp_of,
    crowd_objection,
    entry_objection,
    holder,
    open_hexes,
    routes,
)
from insuto.games.war_in_europe.rules.readiness import spend_action
from insuto.games.war_in_europe.state import State

MOVEMENT_MODES = house_rule("movement-modes")
FULL_ALLOWANCE = house_rule("full-allowance")

PRACTICE_AIR_RANGE = 4


class Action:
    """Something that a unit can do with its step, aimed at a hex."""

    id: str

    def start_objection(self, state: State, unit: str) -> Refusal | None:
        """Why the unit cannot do this at all, from where it stands."""
        return None

    def objection(self, state: State, unit: str, place: str) -> Refusal | None:
        raise NotImplementedError

    def carry_out(self, state: State, side: str, unit: str, place: str) -> None:
        raise NotImplementedError


def put(state: State, unit: str, place: str) -> None:
    state.units = state.units.put(unit, replace(state.units[unit], hex=place))


def port_objection(place: str) -> Refusal | None:
    return None if place in PORTS else PRACTICE_MAP.refuse("no-port", hex=verbatim(place))


def rail_objection(place: str) -> Refusal | None:
    return None if place in RAILWAY else PRACTICE_MAP.refuse("no-rail", hex=verbatim(place))


def aircraft_objection(unit: str) -> Refusal | None:
    return None if FORCES[unit].airborne else PRACTICE_MAP.refuse("not-airborne", unit=unit)


def range_objection(state: State, unit: str, place: str) -> Refusal | None:
    if distance(state.units[unit].hex, place) > PRACTICE_AIR_RANGE:
        return PRACTICE_MAP.refuse("out-of-range", most=PRACTICE_AIR_RANGE)
    return None


def destination_objection(state: State, unit: str, place: str) -> Refusal | None:
    if place == state.units[unit].hex:
        return PRACTICE_MAP.refuse("already-there", hex=verbatim(place))
    return entry_objection(state, camp_of(state, unit), place)


class Movement(Action):
    def way_objection(self, state: State, unit: str, place: str) -> Refusal | None:
        raise NotImplementedError

    def objection(self, state: State, unit: str, place: str) -> Refusal | None:
        return (
            destination_objection(state, unit, place)
            or crowd_objection(state, camp_of(state, unit), place)
            or self.way_objection(state, unit, place)
        )

    def carry_out(self, state: State, side: str, unit: str, place: str) -> None:
        self.report(state, unit, place)
        put(state, unit, place)
        spend_action(state, "moved", unit)

    def report(self, state: State, unit: str, place: str) -> None:
        state.tell(MOVEMENT_MODES, "carried", unit=unit, mode=self.id, hex=verbatim(place))


class ByLand(Movement):
    id = "land"

    def route(self, state: State, unit: str, place: str) -> tuple[str, ...]:
        free = open_hexes(state, camp_of(state, unit))
        return routes(state.units[unit].hex, free).get(place, ())

    def way_objection(self, state: State, unit: str, place: str) -> Refusal | None:
        hexes, allowance = len(self.route(state, unit, place)), FORCES[unit].allowance
        if not hexes:
            return PRACTICE_MAP.refuse("no-way-through", hex=verbatim(place))
        if hexes > allowance:
            return FULL_ALLOWANCE.refuse("too-far", hexes=hexes, allowance=allowance)
        return None

    def report(self, state: State, unit: str, place: str) -> None:
        route = tuple(map(verbatim, self.route(state, unit, place)))
        spent = {"hexes": len(route), "allowance": FORCES[unit].allowance}
        state.tell(FULL_ALLOWANCE, "marched", unit=unit, route=route, **spent)


class ByRail(Movement):
    id = "rail"

    def start_objection(self, state: State, unit: str) -> Refusal | None:
        return rail_objection(state.units[unit].hex)

    def way_objection(self, state: State, unit: str, place: str) -> Refusal | None:
        track = open_hexes(state, camp_of(state, unit)) & RAILWAY
        if place not in routes(state.units[unit].hex, track):
            return rail_objection(place) or PRACTICE_MAP.refuse("line-cut", hex=verbatim(place))
        return None


class Transport(Movement):
    """Ships and aircraft set a unit down only on its own side's ground. The rest is an assault."""

    def way_objection(self, state: State, unit: str, place: str) -> Refusal | None:
        if holder(state, OWNERS[place]) != camp_of(state, unit):
            return PRACTICE_MAP.refuse("not-friendly", hex=verbatim(place))
        return None


class BySea(Transport):
    id = "sea"

    def start_objection(self, state: State, unit: str) -> Refusal | None:
        return port_objection(state.units[unit].hex)

    def way_objection(self, state: State, unit: str, place: str) -> Refusal | None:
        return port_objection(place) or super().way_objection(state, unit, place)


class ByAir(Transport):
    id = "air"

    def start_objection(self, state: State, unit: str) -> Refusal | None:
        return aircraft_objection(unit)

    def way_objection(self, state: State, unit: str, place: str) -> Refusal | None:
        return range_objection(state, unit, place) or super().way_objection(state, unit, place)


MODES = (ByLand(), ByRail(), BySea(), ByAir())
