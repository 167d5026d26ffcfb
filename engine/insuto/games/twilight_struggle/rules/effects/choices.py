"""The decisions that events ask for, and events that branch."""

from collections.abc import Mapping
from typing import ClassVar, TypeVar

from insuto.core import Choice, Decision, Frozen, Value
from insuto.games.twilight_struggle.lasting import Effect, Play
from insuto.games.twilight_struggle.rules.events import Condition, Series
from insuto.games.twilight_struggle.state import State

C = TypeVar("C", bound=Choice)

NOTHING = Series()


class EventDecision(Decision[State, C], Frozen):
    """A choice that an event gives its player, or the other side."""

    play: Play
    by_enemy: ClassVar[bool] = False

    def actor(self, state: State) -> str:
        return self.play.enemy if self.by_enemy else self.play.side

    def values(self, state: State) -> Mapping[str, Value]:
        return {"card": self.play.card}


class If(Effect):
    condition: Condition
    then: Effect
    otherwise: Effect = NOTHING

    def apply(self, state: State, play: Play) -> None:
        effect = self.then if self.condition.holds(state, play.side) else self.otherwise
        effect.apply(state, play)


class Option(Series, kw_only=True):
    name: str


def option(name: str, *effects: Effect) -> Option:
    return Option(effects, name=name)


class Either(Effect):
    """The player picks one of two effects, or the other side picks for the player."""

    first: Option
    second: Option
    enemy_picks: bool = False

    def apply(self, state: State, play: Play) -> None:
        state.then(ChooseOption(play, self))


class ChooseOption(EventDecision[str]):
    prompt = "option"
    either: Either

    def actor(self, state: State) -> str:
        return self.play.enemy if self.either.enemy_picks else self.play.side

    def choices(self, state: State) -> tuple[str, ...]:
        return self.either.first.name, self.either.second.name

    def resolve(self, state: State, choice: str) -> None:
        state.tell(self.play.rule, "option-chosen", side=self.actor(state), option=choice)
        first, second = self.either.first, self.either.second
        (first if choice == first.name else second).apply(state, self.play)
