"""Land combat. The house rules have no combat table, so a result is given."""

from collections.abc import Mapping
from dataclasses import replace

from insuto.core import Chance, Frozen, Refusal, Value, house_rule, verbatim
from insuto.games.war_in_europe.practice import NEIGHBOURS
from insuto.games.war_in_europe.rules.deciding import SideDecision
from insuto.games.war_in_europe.rules.ground import DECLARE_FIRST, PRACTICE_MAP, camp_of, strangers
from insuto.games.war_in_europe.rules.movement import Action, put
from insuto.games.war_in_europe.rules.readiness import readiness_objection, spend_action
from insuto.games.war_in_europe.rules.relations import at_war
from insuto.games.war_in_europe.rules.soviets import SOVIET_PEACE, held_back
from insuto.games.war_in_europe.state import State

LAND_COMBAT = house_rule("land-combat")

ELIMINATED, NO_EFFECT, REPULSED = PRACTICE_RESULTS = ("eliminated", "no_effect", "repulsed")
RESOLVE = "resolve"


def peace_objection(state: State, unit: str) -> Refusal | None:
    return SOVIET_PEACE.refuse("no-fighting") if held_back(state, camp_of(state, unit)) else None


def war_objection(state: State, unit: str, place: str) -> Refusal | None:
    own = camp_of(state, unit)
    for other in (camp_of(state, each) for each in strangers(state, own, place)):
        if not at_war(state, own, other):
            return DECLARE_FIRST.refuse("not-at-war", camp=own, other=other)
    return None


class Attack(Action):
    id = "attack"

    def start_objection(self, state: State, unit: str) -> Refusal | None:
        return peace_objection(state, unit)

    def objection(self, state: State, unit: str, place: str) -> Refusal | None:
        if place not in NEIGHBOURS[state.units[unit].hex]:
            return LAND_COMBAT.refuse("not-adjacent", unit=unit, hex=verbatim(place))
        if not strangers(state, camp_of(state, unit), place):
            return LAND_COMBAT.refuse("no-enemy", hex=verbatim(place))
        return war_objection(state, unit, place)

    def carry_out(self, state: State, side: str, unit: str, place: str) -> None:
        give_battle(state, side, Battle(place, (unit,)))


class Battle(Chance[State, str], Frozen):
    prompt = "battle"
    answers = PRACTICE_RESULTS
    place: str
    attackers: tuple[str, ...]
    same_hex: bool = False
    """The first attacker has dropped or landed in the hex itself."""

    def camp(self, state: State) -> str:
        return camp_of(state, self.attackers[0])

    def values(self, state: State) -> Mapping[str, Value]:
        return {"hex": verbatim(self.place)}

    def resolve(self, state: State, choice: str) -> None:
        defenders = strangers(state, self.camp(state), self.place)
        kind = "fought-within" if self.same_hex else "fought"
        place = verbatim(self.place)
        state.tell(LAND_COMBAT, kind, units=self.attackers, hex=place, result=choice)
        if choice == REPULSED:
            for unit in self.attackers:
                state.units = state.units.put(unit, replace(state.units[unit], reduced=True))
        if choice == ELIMINATED:
            remove(state, defenders)
        elif self.same_hex:
            remove(state, self.attackers[:1])


def remove(state: State, units: tuple[str, ...]) -> None:
    for unit in units:
        state.units = state.units.without(unit)
        state.tell(PRACTICE_MAP, "unit-removed", unit=unit)


def give_battle(state: State, side: str, battle: Battle) -> None:
    spend_action(state, "fought", *battle.attackers)
    joining = JoinAttack(side, battle)
    can_join = any(option != RESOLVE for option in joining.options(state))
    state.then(joining if can_join else battle)


def assault(state: State, side: str, unit: str, place: str) -> bool:
    """Set a unit down from the sky or the sea, and say whether it has to fight for the hex."""
    put(state, unit, place)
    if is_held := bool(strangers(state, camp_of(state, unit), place)):
        give_battle(state, side, Battle(place, (unit,), same_hex=True))
    return is_held


class JoinAttack(SideDecision):
    prompt = "join-attack"
    battle: Battle

    def values(self, state: State) -> Mapping[str, Value]:
        return {"side": self.side, **self.battle.values(state)}

    def choices(self, state: State) -> tuple[str, ...]:
        own = self.battle.camp(state)
        return (*(unit for unit in state.units if camp_of(state, unit) == own), RESOLVE)

    def objection(self, state: State, choice: str) -> Refusal | None:
        if choice == RESOLVE:
            return None
        unready = readiness_objection(state, choice)
        return unready or Attack().objection(state, choice, self.battle.place)

    def resolve(self, state: State, choice: str) -> None:
        if choice == RESOLVE:
            state.then(self.battle)
        else:
            attackers = (*self.battle.attackers, choice)
            give_battle(state, self.side, replace(self.battle, attackers=attackers))
