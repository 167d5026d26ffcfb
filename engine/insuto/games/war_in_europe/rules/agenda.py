"""The two diplomatic segments: what each party may bring up in them, and in what order."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeAlias

from insuto.core import Frame, Refusal, Value, house_rule
from insuto.games.war_in_europe.powers import ALLIES, AXIS, NEUTRALS, SIDES, SOVIETS
from insuto.games.war_in_europe.rules.business import Business
from insuto.games.war_in_europe.rules.deciding import BACK, NEXT, SideDecision
from insuto.games.war_in_europe.rules.declarations import (
    DECLARATION_SEGMENT,
    BreakAlliance,
    Claim,
    WarOnMinor,
    WarOnPower,
)
from insuto.games.war_in_europe.rules.exile import Bolshevization, Exile, Liberation
from insuto.games.war_in_europe.rules.joining import Alliance, PoliticalEntry
from insuto.games.war_in_europe.rules.neutrals import NEUTRAL_ALLIANCE, NEUTRAL_WAR
from insuto.games.war_in_europe.rules.relations import camps_of, commands
from insuto.games.war_in_europe.rules.situation import AMEND, Arrange
from insuto.games.war_in_europe.rules.surrender import Annexation, Conquest, LosingAMinor
from insuto.games.war_in_europe.state import State

Items: TypeAlias = tuple[tuple[Business, ...], ...]
"""In order. Matters that share a place may come in any order."""

CONCLUSION_SEGMENT = house_rule("conclusion-segment")

_EVERY_SIDE = ((Alliance(),), (Conquest(), Annexation()), (LosingAMinor(),))
_ENTRY = (PoliticalEntry(),)

DECLARATIONS: dict[str, Items] = {
    **dict.fromkeys(SIDES, ((WarOnMinor(), Claim()), (BreakAlliance(), WarOnPower()))),
    NEUTRALS: ((NEUTRAL_WAR,),),
}
CHECKS: dict[str, Items] = {
    AXIS: (*_EVERY_SIDE, _ENTRY),
    ALLIES: (*_EVERY_SIDE, _ENTRY, (Exile(),), (Liberation(),)),
    SOVIETS: (*_EVERY_SIDE, (Bolshevization(),)),
    NEUTRALS: ((NEUTRAL_ALLIANCE,),),
}
AGENDAS = {"declaration": DECLARATIONS, "conclusion": CHECKS}
SEGMENT_RULES = {"declaration": DECLARATION_SEGMENT, "conclusion": CONCLUSION_SEGMENT}

_LISTED = [
    (segment, party, matter)
    for segment, agenda in AGENDAS.items()
    for party, items in agenda.items()
    for item in items
    for matter in item
]
BUSINESS = {matter.id: matter for _, _, matter in _LISTED}
_SEGMENT_OF = {matter.id: segment for segment, _, matter in _LISTED}
_OF_NEUTRALS = tuple(matter.id for _, party, matter in _LISTED if party == NEUTRALS)
_OF_SIDES = tuple(name for name in BUSINESS if name not in _OF_NEUTRALS)


def numbers(segment: str, party: str) -> dict[str, int]:
    """Each matter's place on a party's list."""
    items = AGENDAS[segment][party]
    return {matter.id: number for number, item in enumerate(items, 1) for matter in item}


def open_agenda(state: State) -> tuple[Frame[State], ...]:
    """Each player in charge of a neutral is asked in turn, but the tracker only once."""
    sides = commands(state, camps_of(state, state.phasing))
    return tuple(map(Agenda, {state.seat_of(side): side for side in sides}.values()))


class Agenda(SideDecision):
    prompt = "agenda"
    last: str | None = None
    """The latest matter dealt with. There is no going back above it."""

    def values(self, state: State) -> Mapping[str, Value]:
        return {"party": state.phasing}

    def choices(self, state: State) -> tuple[str, ...]:
        matters = _OF_NEUTRALS if state.phasing == NEUTRALS else _OF_SIDES
        return (*matters, NEXT, AMEND) if state.is_tracker else (*matters, NEXT)

    def objection(self, state: State, choice: str) -> Refusal | None:
        if choice not in BUSINESS:
            return None
        segment = _SEGMENT_OF[choice]
        rule, listed = SEGMENT_RULES[segment], numbers(segment, state.phasing)
        if segment != state.step:
            return rule.refuse("wrong-segment", segment=segment)
        if choice not in listed:
            return rule.refuse("not-on-list", party=state.phasing)
        if self.last and listed[choice] < listed[self.last]:
            return rule.refuse("out-of-order", number=listed[choice], reached=listed[self.last])
        if not self.is_due(state, BUSINESS[choice]):
            return BUSINESS[choice].rule.refuse(f"nothing-due.{choice}")
        return None

    def is_due(self, state: State, matter: Business) -> bool:
        return any(not matter.objection(state, self.side, each) for each in matter.targets(state))

    def resolve(self, state: State, choice: str) -> None:
        if choice == AMEND:
            state.then(Arrange(), self)
        elif choice != NEXT:
            state.then(ChooseTarget(self.side, choice, self))


class ChooseTarget(SideDecision):
    prompt = "choose-target"
    matter: str
    agenda: Agenda

    def values(self, state: State) -> Mapping[str, Value]:
        return {"matter": self.matter}

    def choices(self, state: State) -> tuple[str, ...]:
        return (*BUSINESS[self.matter].targets(state), BACK)

    def objection(self, state: State, choice: str) -> Refusal | None:
        return None if choice == BACK else BUSINESS[self.matter].objection(state, self.side, choice)

    def resolve(self, state: State, choice: str) -> None:
        if choice == BACK:
            state.then(self.agenda)
        else:
            BUSINESS[self.matter].carry_out(state, self.side, choice)
            state.then(replace(self.agenda, last=self.matter))
