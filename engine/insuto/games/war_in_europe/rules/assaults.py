"""Airborne drops and amphibious assaults. Each is over within one action step."""

from collections.abc import Mapping
from dataclasses import replace

from insuto.core import Chance, Frozen, Refusal, Value, house_rule, verbatim
from insuto.games.war_in_europe.practice import NEIGHBOURS, SEA
from insuto.games.war_in_europe.rules.combat import assault, peace_objection, war_objection
from insuto.games.war_in_europe.rules.deciding import SideDecision
from insuto.games.war_in_europe.rules.ground import HEX_CHOICES, PRACTICE_MAP, routes
from insuto.games.war_in_europe.rules.movement import (
    Action,
    ByLand,
    aircraft_objection,
    destination_objection,
    port_objection,
    range_objection,
)
from insuto.games.war_in_europe.rules.readiness import spend_action
from insuto.games.war_in_europe.state import State

AIRBORNE_DROP = house_rule("airborne-drop")
AMPHIBIOUS_ASSAULT = house_rule("amphibious-assault")

PERILS = ("air_attack", "fleet_combat")
"""What a fleet must come through, in order."""
THROUGH, TURNED_BACK = "through", "turned_back"
STAY = "stay"


class Drop(Action):
    id = "drop"

    def start_objection(self, state: State, unit: str) -> Refusal | None:
        return aircraft_objection(unit)

    def objection(self, state: State, unit: str, place: str) -> Refusal | None:
        return (
            destination_objection(state, unit, place)
            or range_objection(state, unit, place)
            or war_objection(state, unit, place)
        )

    def carry_out(self, state: State, side: str, unit: str, place: str) -> None:
        state.tell(AIRBORNE_DROP, "dropped", unit=unit, hex=verbatim(place))
        spend_action(state, "moved", unit)
        assault(state, side, unit, place)


class Landing(Action):
    id = "landing"

    def route(self, state: State, unit: str, place: str) -> tuple[str, ...]:
        voyages = routes(state.units[unit].hex, SEA)
        offshore = [voyages[each] for each in NEIGHBOURS[place] if voyages.get(each)]
        return (*min(offshore, key=len), place) if offshore else ()

    def start_objection(self, state: State, unit: str) -> Refusal | None:
        return peace_objection(state, unit) or port_objection(state.units[unit].hex)

    def objection(self, state: State, unit: str, place: str) -> Refusal | None:
        if place not in SEA and not self.route(state, unit, place):
            return PRACTICE_MAP.refuse("no-sea-route", hex=verbatim(place))
        return destination_objection(state, unit, place) or war_objection(state, unit, place)

    def carry_out(self, state: State, side: str, unit: str, place: str) -> None:
        route = tuple(map(verbatim, self.route(state, unit, place)))
        state.tell(AMPHIBIOUS_ASSAULT, "route-traced", unit=unit, route=route)
        spend_action(state, "moved", unit)
        state.then(Crossing(side, unit, place, PERILS))


class Crossing(Chance[State, str], Frozen):
    prompt = "crossing"
    answers = (THROUGH, TURNED_BACK)
    side: str
    unit: str
    place: str
    perils: tuple[str, ...]

    def values(self, state: State) -> Mapping[str, Value]:
        return {"peril": next(iter(self.perils))}

    def resolve(self, state: State, choice: str) -> None:
        peril, *ahead = self.perils
        state.tell(AMPHIBIOUS_ASSAULT, "peril-met", peril=peril, result=choice)
        if choice == TURNED_BACK:
            return
        if ahead:
            state.then(replace(self, perils=tuple(ahead)))
            return
        state.tell(AMPHIBIOUS_ASSAULT, "landed", unit=self.unit, hex=verbatim(self.place))
        if not assault(state, self.side, self.unit, self.place):
            state.then(MoveInland(self.side, self.unit))


class MoveInland(SideDecision):
    prompt = "move-inland"
    answers = (*HEX_CHOICES, STAY)
    unit: str

    def values(self, state: State) -> Mapping[str, Value]:
        return {"side": self.side, "unit": self.unit}

    def objection(self, state: State, choice: str) -> Refusal | None:
        return None if choice == STAY else ByLand().objection(state, self.unit, HEX_CHOICES[choice])

    def resolve(self, state: State, choice: str) -> None:
        if choice != STAY:
            ByLand().carry_out(state, self.side, self.unit, HEX_CHOICES[choice])
