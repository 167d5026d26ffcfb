"""Die rolls."""

from collections.abc import Mapping
from dataclasses import field, replace

from insuto.core import Chance, Frozen, Value
from insuto.games.twilight_struggle.sides import US, USSR, Side
from insuto.games.twilight_struggle.state import State

DIE_FACES = (1, 2, 3, 4, 5, 6)


class Roll(Chance[State, int], Frozen):
    prompt = "roll"
    answers = DIE_FACES


class Contest(Roll):
    """Each side rolls a die, the USSR first."""

    prompt = "contest"
    ussr_die: int | None = field(default=None, kw_only=True)

    def values(self, state: State) -> Mapping[str, Value]:
        return {"side": US if self.ussr_die else USSR}

    def resolve(self, state: State, choice: int) -> None:
        if self.ussr_die is None:
            state.then(replace(self, ussr_die=choice))
        else:
            self.settle(state, {USSR: self.ussr_die, US: choice})

    def settle(self, state: State, dice: Mapping[Side, int]) -> None:
        raise NotImplementedError


def leader(totals: Mapping[Side, int]) -> Side | None:
    """The side with the higher total; None on a tie."""
    return None if totals[US] == totals[USSR] else max(totals, key=totals.__getitem__)
