"""Effects on countries that the card names. Events ignore reach and cost."""

from insuto.core import round_up
from insuto.games.twilight_struggle.components import COUNTRIES, Places, listed
from insuto.games.twilight_struggle.lasting import Effect, Play
from insuto.games.twilight_struggle.rules.influence import (
    add_influence,
    clear_influence,
    remove_influence,
)
from insuto.games.twilight_struggle.state import State

HALVING = round_up


class Add(Effect):
    """Influence in each of some countries."""

    points: int
    places: Places
    for_enemy: bool = False

    def apply(self, state: State, play: Play) -> None:
        side = play.enemy if self.for_enemy else play.side
        for country in listed(self.places):
            add_influence(state, side, country, self.points, play.rule)


class Remove(Effect):
    points: int
    country: str

    def apply(self, state: State, play: Play) -> None:
        remove_influence(state, play.enemy, self.country, self.points, play.rule)


class Clear(Effect):
    """All the enemy's influence leaves a country."""

    country: str

    def apply(self, state: State, play: Play) -> None:
        clear_influence(state, play.enemy, self.country, play.rule)


class Halve(Effect):
    country: str

    def apply(self, state: State, play: Play) -> None:
        half = HALVING(state.influence[play.enemy][self.country], 2)
        remove_influence(state, play.enemy, self.country, half, play.rule)


class TakeControl(Effect):
    """Just enough influence to control a country."""

    country: str

    def apply(self, state: State, play: Play) -> None:
        needed = state.influence[play.enemy][self.country] + COUNTRIES[self.country].stability
        raise_to(state, play, self.country, needed)


def raise_to(state: State, play: Play, country: str, level: int) -> None:
    lacking = max(level - state.influence[play.side][country], 0)
    add_influence(state, play.side, country, lacking, play.rule)
