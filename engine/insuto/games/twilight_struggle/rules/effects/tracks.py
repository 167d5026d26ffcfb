"""Effects on VP, DEFCON, military ops, the space race and the China Card."""

from insuto.core import Refusal, round_down
from insuto.games.twilight_struggle.components import Places
from insuto.games.twilight_struggle.lasting import Effect, Play
from insuto.games.twilight_struggle.rules.china_card import hand_china_card_to
from insuto.games.twilight_struggle.rules.defcon import (
    NUCLEAR_WAR_LEVEL,
    PEACE,
    move_defcon,
    set_defcon,
)
from insuto.games.twilight_struggle.rules.effects.choices import EventDecision
from insuto.games.twilight_struggle.rules.influence import controlled
from insuto.games.twilight_struggle.rules.military import earn_military_ops
from insuto.games.twilight_struggle.rules.scoring import BATTLEGROUNDS, score_region
from insuto.games.twilight_struggle.rules.space import advance
from insuto.games.twilight_struggle.rules.victory import award
from insuto.games.twilight_struggle.state import State

VP_ROUNDING = round_down


class Vp(Effect):
    points: int

    def apply(self, state: State, play: Play) -> None:
        award(state, play.side, self.points, play.rule)


class VpByDefcon(Effect):
    """As many VP as there are steps between DEFCON and a level."""

    level: int

    def apply(self, state: State, play: Play) -> None:
        award(state, play.side, abs(state.defcon - self.level), play.rule)


class VpPerCountry(Effect):
    points: int
    places: Places
    battlegrounds_only: bool = False

    def apply(self, state: State, play: Play) -> None:
        countries = controlled(state, play.side, self.places)
        if self.battlegrounds_only:
            countries = tuple(each for each in countries if each in BATTLEGROUNDS)
        state.tell(play.rule, "countries-counted", side=play.side, countries=countries)
        award(state, play.side, self.points * len(countries), play.rule)


class VpPerInfluence(Effect):
    """VP for every so many points of the enemy's influence in a country."""

    points: int
    per: int
    country: str

    def apply(self, state: State, play: Play) -> None:
        lots = VP_ROUNDING(state.influence[play.enemy][self.country], self.per)
        award(state, play.side, self.points * lots, play.rule)


class Score(Effect):
    region: str

    def apply(self, state: State, play: Play) -> None:
        score_region(state, self.region)


class MoveDefcon(Effect):
    change: int

    def apply(self, state: State, play: Play) -> None:
        move_defcon(state, self.change, play.rule)


class SetDefcon(Effect):
    level: int

    def apply(self, state: State, play: Play) -> None:
        set_defcon(state, self.level, play.rule)


class PickDefcon(Effect):
    """The player sets DEFCON to any level, or to one within so many steps."""

    steps: int | None = None

    def apply(self, state: State, play: Play) -> None:
        state.then(ChooseDefcon(play, self.steps))


class ChooseDefcon(EventDecision[int]):
    prompt = "defcon"
    answers = range(NUCLEAR_WAR_LEVEL, PEACE + 1)
    steps: int | None

    def objection(self, state: State, choice: int) -> Refusal | None:
        if self.steps and abs(choice - state.defcon) > self.steps:
            return self.play.rule.refuse("defcon-too-far", level=state.defcon, steps=self.steps)
        return None

    def resolve(self, state: State, choice: int) -> None:
        set_defcon(state, choice, self.play.rule)


class MilitaryOps(Effect):
    points: int

    def apply(self, state: State, play: Play) -> None:
        earn_military_ops(state, play.side, self.points)


class Advance(Effect):
    """Up the space track, without using an attempt."""

    boxes: int

    def apply(self, state: State, play: Play) -> None:
        advance(state, play.side, self.boxes, play.rule)


class TakeChinaCard(Effect):
    face_up: bool

    def apply(self, state: State, play: Play) -> None:
        hand_china_card_to(state, play.side, self.face_up, play.rule)
