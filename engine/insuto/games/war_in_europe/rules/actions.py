"""An action step or a Reaction Step: unit after unit, in any order, moves or fights."""

from collections.abc import Mapping

from insuto.core import Frame, Refusal, Value
from insuto.games.war_in_europe.rules.assaults import Drop, Landing
from insuto.games.war_in_europe.rules.combat import Attack
from insuto.games.war_in_europe.rules.deciding import BACK, NEXT, SideDecision
from insuto.games.war_in_europe.rules.ground import HEX_CHOICES, camp_of
from insuto.games.war_in_europe.rules.movement import MODES
from insuto.games.war_in_europe.rules.readiness import readiness_objection, spend_action
from insuto.games.war_in_europe.rules.relations import commands
from insuto.games.war_in_europe.rules.reorganization import REGROUPINGS, REORGANIZATION, regroupings
from insuto.games.war_in_europe.rules.soviets import held_back
from insuto.games.war_in_europe.state import State

ACTIONS = {each.id: each for each in (*MODES, Attack(), Drop(), Landing())}


def act(state: State, camps: tuple[str, ...]) -> tuple[Frame[State], ...]:
    return tuple(ChooseUnit(side, own) for side, own in commands(state, camps).items())


class ChooseUnit(SideDecision):
    prompt = "choose-unit"
    camps: tuple[str, ...]

    def units(self, state: State) -> tuple[str, ...]:
        return tuple(unit for unit in state.units if camp_of(state, unit) in self.camps)

    def is_needed(self, state: State) -> bool:
        return bool(self.units(state))

    def choices(self, state: State) -> tuple[str, ...]:
        own = (each for camp in self.camps for each in regroupings(state, camp))
        return (*self.units(state), *own, NEXT)

    def objection(self, state: State, choice: str) -> Refusal | None:
        if choice == NEXT:
            return None
        if not (regrouping := REGROUPINGS.get(choice)):
            return readiness_objection(state, choice)
        if not held_back(state, self.side):
            return REORGANIZATION.refuse("not-in-this-step")
        unready = (readiness_objection(state, unit) for unit in regrouping.before)
        return next(filter(None, unready), None) or regrouping.objection(state)

    def resolve(self, state: State, choice: str) -> None:
        if choice == NEXT:
            return
        if regrouping := REGROUPINGS.get(choice):
            regrouping.carry_out(state)
            spend_action(state, "reorganized", *regrouping.after)
        else:
            state.then(ChooseAction(self.side, choice))
        state.then(self)


class ChooseAction(SideDecision):
    prompt = "choose-action"
    answers = (*ACTIONS, BACK)
    unit: str

    def values(self, state: State) -> Mapping[str, Value]:
        return {"side": self.side, "unit": self.unit}

    def objection(self, state: State, choice: str) -> Refusal | None:
        return None if choice == BACK else ACTIONS[choice].start_objection(state, self.unit)

    def resolve(self, state: State, choice: str) -> None:
        if choice != BACK:
            state.then(ChooseHex(self.side, self.unit, choice))


class ChooseHex(SideDecision):
    prompt = "choose-hex"
    answers = (*HEX_CHOICES, BACK)
    unit: str
    action: str

    def values(self, state: State) -> Mapping[str, Value]:
        return {"side": self.side, "unit": self.unit, "action": self.action}

    def objection(self, state: State, choice: str) -> Refusal | None:
        if choice == BACK:
            return None
        return ACTIONS[self.action].objection(state, self.unit, HEX_CHOICES[choice])

    def resolve(self, state: State, choice: str) -> None:
        if choice != BACK:
            ACTIONS[self.action].carry_out(state, self.side, self.unit, HEX_CHOICES[choice])
