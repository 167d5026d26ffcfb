"""The tracker waits at each step while the group plays it out on the real map."""

from insuto.games.war_in_europe.rules.air import stay_on_the_ground
from insuto.games.war_in_europe.rules.deciding import NEXT
from insuto.games.war_in_europe.rules.situation import AMEND, OTHER_RULES, Arrange, TableDecision
from insuto.games.war_in_europe.state import State

NOBODY_FLIES, END_GAME = "nobody_flies", "end_game"
_SHORT_CUTS: dict[str | None, tuple[str, ...]] = {
    "commitment": (NOBODY_FLIES,),
    "housekeeping": (END_GAME,),
}


class Wait(TableDecision):
    prompt = "wait"

    def choices(self, state: State) -> tuple[str, ...]:
        return (NEXT, AMEND, *_SHORT_CUTS.get(state.step, ()))

    def resolve(self, state: State, choice: str) -> None:
        if choice == AMEND:
            state.then(Arrange(), self)
        elif choice == NOBODY_FLIES:
            stay_on_the_ground(state)
        elif choice == END_GAME:
            state.finish(OTHER_RULES)
