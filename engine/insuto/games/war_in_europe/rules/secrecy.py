"""Simultaneous steps: each side chooses in secret, and then all is revealed."""

from insuto.core import Frame, Frozen, FrozenMap, Step, unconfirmed
from insuto.games.war_in_europe.rules.deciding import NEXT, SideDecision
from insuto.games.war_in_europe.state import State

SIMULTANEOUS_CHOICES = unconfirmed("simultaneous-choices")


class SecretChoices(SideDecision):
    """Asked again and again, until the side is done or has nothing left to choose."""

    def carry_out(self, state: State, choices: tuple[str, ...]) -> None:
        raise NotImplementedError

    def chosen(self, state: State) -> tuple[str, ...]:
        return state.sealed.get(self.side, ())

    def is_needed(self, state: State) -> bool:
        return any(option != NEXT for option in self.options(state))

    def resolve(self, state: State, choice: str) -> None:
        if choice != NEXT:
            state.sealed = state.sealed.put(self.side, (*self.chosen(state), choice))
            state.confide(self.side, SIMULTANEOUS_CHOICES, "sealed", side=self.side, choice=choice)
            state.then(self)


class Reveal(Step[State], Frozen):
    decisions: tuple[SecretChoices, ...]

    def run(self, state: State) -> None:
        for each in self.decisions:
            if choices := each.chosen(state):
                each.carry_out(state, choices)
        state.sealed = FrozenMap()


def together(kind: type[SecretChoices], sides: tuple[str, ...]) -> tuple[Frame[State], ...]:
    decisions = tuple(map(kind, sides))
    return (*decisions, Reveal(decisions))
