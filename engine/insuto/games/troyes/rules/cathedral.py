"""Building the cathedral."""

from insuto.core import Refusal, Rule, unconfirmed
from insuto.games.troyes.pieces import Goods
from insuto.games.troyes.rules.dice import DIE_FACES
from insuto.games.troyes.rules.goods import gain
from insuto.games.troyes.rules.groups import Action, Effort, Group
from insuto.games.troyes.state import State

CATHEDRAL = unconfirmed("cathedral")
CATHEDRAL_REWARDS = Rule("cathedral-rewards")

LEVELS = 3
LOW_COLUMNS = (1, 2, 3)
HIGH_COLUMNS = tuple(value for value in DIE_FACES if value not in LOW_COLUMNS)
LOW_REWARD = Goods(vp=1, influence=1)
HIGH_REWARD = Goods(vp=1, influence=2)


def columns(state: State) -> dict[int, tuple[str, ...]]:
    return dict(zip(DIE_FACES, state.cathedral, strict=True))


def set_column(state: State, value: int, cubes: tuple[str, ...]) -> None:
    state.cathedral = tuple({**columns(state), value: cubes}.values())


def lay_stone(state: State, owner: str, value: int) -> None:
    cubes = (*columns(state)[value], owner)
    set_column(state, value, cubes)
    state.tell(CATHEDRAL, "stone-laid", seat=owner, column=value, level=len(cubes))


def room_objection(state: State, values: tuple[int, ...]) -> Refusal | None:
    for value in values:
        if value not in DIE_FACES:
            return CATHEDRAL.refuse("no-such-place", value=value)
        if values.count(value) > (room := LEVELS - len(columns(state)[value])):
            return CATHEDRAL.refuse("column-full", column=value, room=room)
    return None


class Build(Action):
    def objection(self, state: State, group: Group, effort: Effort) -> Refusal | None:
        return effort.colour_objection("white", CATHEDRAL) or room_objection(state, effort.values)

    def take(self, state: State, seat: str, effort: Effort) -> None:
        for value in effort.values:
            lay_stone(state, seat, value)
            reward = LOW_REWARD if value in LOW_COLUMNS else HIGH_REWARD
            gain(state, seat, reward, CATHEDRAL_REWARDS)
