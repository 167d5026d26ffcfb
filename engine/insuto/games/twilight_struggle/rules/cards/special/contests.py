"""Events that compare the two sides."""

from collections.abc import Mapping

from insuto.core import at_least, more_than
from insuto.games.twilight_struggle.components import REGIONS
from insuto.games.twilight_struggle.lasting import Effect, Play
from insuto.games.twilight_struggle.rules.dice import Contest, leader
from insuto.games.twilight_struggle.rules.scoring import count_region
from insuto.games.twilight_struggle.rules.victory import award, end_on_points, move_marker
from insuto.games.twilight_struggle.sides import SIDES, Side
from insuto.games.twilight_struggle.state import State

ARMS_LEAD_TEST = more_than
ARMS_REQUIRED_TEST = at_least


class RollOff(Effect):
    """Both sides roll, and the higher total takes the prize."""

    def apply(self, state: State, play: Play) -> None:
        state.then(RollOffDice(play, self))

    def bonus(self, state: State, play: Play, side: Side) -> int:
        raise NotImplementedError

    def decide(self, state: State, play: Play, winner: Side | None) -> None:
        raise NotImplementedError


class RollOffDice(Contest):
    play: Play
    roll_off: RollOff

    def settle(self, state: State, dice: Mapping[Side, int]) -> None:
        totals = {}
        for side in SIDES:
            die, bonus = dice[side], self.roll_off.bonus(state, self.play, side)
            totals[side] = total = die + bonus
            state.tell(self.play.rule, "rolled-off", side=side, die=die, bonus=bonus, total=total)
        self.roll_off.decide(state, self.play, leader(totals))


class Olympics(RollOff):
    host_bonus: int
    vp: int

    def bonus(self, state: State, play: Play, side: Side) -> int:
        return self.host_bonus if side == play.side else 0

    def decide(self, state: State, play: Play, winner: Side | None) -> None:
        if winner:
            award(state, winner, self.vp, play.rule)
        else:
            state.tell(play.rule, "tie-rolled-again")
            self.apply(state, play)


class Talks(RollOff):
    per_region: int
    vp: int
    winner_may: Effect

    def bonus(self, state: State, play: Play, side: Side) -> int:
        levels = (count_region(state, region).level(side) for region in REGIONS)
        return self.per_region * sum(level in ("domination", "control") for level in levels)

    def decide(self, state: State, play: Play, winner: Side | None) -> None:
        if winner:
            award(state, winner, self.vp, play.rule)
            self.winner_may.apply(state, Play(play.card, winner))
        else:
            state.tell(play.rule, "nobody-scores")


class CompareArms(Effect):
    ahead_vp: int
    ahead_and_met_vp: int

    def apply(self, state: State, play: Play) -> None:
        ours, theirs = state.military_ops[play.side], state.military_ops[play.enemy]
        if not ARMS_LEAD_TEST(ours, theirs):
            state.tell(play.rule, "nobody-scores")
            return
        met = ARMS_REQUIRED_TEST(ours, state.defcon)
        award(state, play.side, self.ahead_and_met_vp if met else self.ahead_vp, play.rule)


class EndGame(Effect):
    """The player gives VP away, and the track decides the game with no final scoring."""

    gift: int

    def apply(self, state: State, play: Play) -> None:
        move_marker(state, play.enemy, self.gift, play.rule)
        end_on_points(state, play.rule)
