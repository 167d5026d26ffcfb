"""Merging and splitting units."""

from dataclasses import dataclass

from insuto.core import Refusal, compound, house_rule, verbatim
from insuto.games.war_in_europe.practice import FORCES, NEIGHBOURS
from insuto.games.war_in_europe.rules.deciding import NEXT
from insuto.games.war_in_europe.rules.ground import camp_of, entry_objection
from insuto.games.war_in_europe.rules.secrecy import SecretChoices
from insuto.games.war_in_europe.state import State, Unit

REORGANIZATION = house_rule("reorganization")


@dataclass(frozen=True)
class Regrouping:
    before: tuple[str, ...]
    after: tuple[str, ...]

    def objection(self, state: State) -> Refusal | None:
        first, *others = self.before
        own, here = camp_of(state, first), state.units[first].hex
        for there in {state.units[other].hex for other in others} - {here}:
            is_barred = any(entry_objection(state, own, each) for each in (here, there))
            if there not in NEIGHBOURS[here] or is_barred:
                return REORGANIZATION.refuse("out-of-touch", units=self.before)
        return None

    def carry_out(self, state: State) -> None:
        """The new units stand where the first of the old ones did, and keep any losses."""
        old = [state.units[name] for name in self.before]
        new = Unit(old[0].hex, any(unit.reduced for unit in old))
        for name in self.before:
            state.units = state.units.without(name)
        for name in self.after:
            state.units = state.units.put(name, new)
        place = verbatim(new.hex)
        state.tell(REORGANIZATION, "regrouped", before=self.before, after=self.after, hex=place)


REGROUPINGS = {
    compound(verb, whole): regrouping
    for whole, force in FORCES.items()
    if force.parts
    for verb, regrouping in (
        ("merge", Regrouping(force.parts, (whole,))),
        ("split", Regrouping((whole,), force.parts)),
    )
}


def regroupings(state: State, side: str) -> tuple[str, ...]:
    """Those for which a side has the units, wherever they stand."""
    return tuple(
        choice
        for choice, each in REGROUPINGS.items()
        if all(unit in state.units and camp_of(state, unit) == side for unit in each.before)
    )


class Reorganize(SecretChoices):
    prompt = "reorganize"

    def open_to(self, state: State) -> tuple[str, ...]:
        return tuple(c for c in regroupings(state, self.side) if c not in self.chosen(state))

    def is_needed(self, state: State) -> bool:
        return bool(self.open_to(state))

    def choices(self, state: State) -> tuple[str, ...]:
        return (*self.open_to(state), NEXT)

    def objection(self, state: State, choice: str) -> Refusal | None:
        return None if choice == NEXT else REGROUPINGS[choice].objection(state)

    def carry_out(self, state: State, choices: tuple[str, ...]) -> None:
        for choice in choices:
            REGROUPINGS[choice].carry_out(state)
