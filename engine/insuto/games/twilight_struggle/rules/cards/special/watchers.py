"""Lasting effects that wait for something to happen, or change a side's turn."""

from dataclasses import replace

from insuto.games.twilight_struggle.components import REGIONS
from insuto.games.twilight_struggle.lasting import Effect, Lasting, Play
from insuto.games.twilight_struggle.rules.effects.choices import EventDecision
from insuto.games.twilight_struggle.rules.effects.modifiers import Ban
from insuto.games.twilight_struggle.rules.effects.wars import War
from insuto.games.twilight_struggle.rules.events import EVENTS, Condition, can_happen
from insuto.games.twilight_struggle.rules.victory import award
from insuto.games.twilight_struggle.sides import Side
from insuto.games.twilight_struggle.state import State


def is_un_event(state: State, play: Play, use: str) -> bool:
    """Another card may bring it out when it has no partner, and then it does not happen."""
    chosen = (play.card, use) == ("un_intervention", "event")
    return chosen and can_happen(state, play.card, play.side)


class Threat(Lasting):
    """VP in the enemy's next action round, unless it plays UN Intervention's event there."""

    vp: int
    due: bool = False

    def before_round(self, state: State) -> None:
        if state.phasing == self.play.enemy:
            self.become(state, replace(self, due=True))

    def on_card_played(self, state: State, play: Play, use: str) -> None:
        # The VP come before all else, unless the card may yet lead to UN Intervention.
        leads_on = any(part.brings_another_card for part in EVENTS[play.card].parts())
        if self.due and is_un_event(state, play, use):
            self.end(state)
        elif not (leads_on and use == "event"):
            self.after_round(state)

    def after_round(self, state: State) -> None:
        if self.due:
            award(state, self.play.side, self.vp, self.play.rule)
            self.end(state)


class VpForUn(Lasting):
    this_turn_only = True
    points: int

    def on_card_played(self, state: State, play: Play, use: str) -> None:
        if is_un_event(state, play, use):
            award(state, self.play.side, self.points, self.play.rule)
            self.end(state)


class VpPerWar(Lasting):
    points: int

    def on_card_played(self, state: State, play: Play, use: str) -> None:
        is_war = any(isinstance(effect, War) for effect in EVENTS[play.card].effects)
        played = play.side == self.play.enemy and use != "space"
        if is_war and played and can_happen(state, play.card, play.side):
            award(state, self.play.side, self.points, self.play.rule)


class Alert(Lasting):
    """Something happens after each action round in which DEFCON moved to a level."""

    level: int
    only_if: Condition
    then: Effect

    def after_round(self, state: State) -> None:
        if self.level in state.defcon_moves and self.only_if.holds(state, self.play.side):
            state.tell(self.play.rule, "alert-raised", card=self.play.card, level=self.level)
            self.then.apply(state, self.play)


class LongerTurn(Lasting):
    this_turn_only = True
    rounds: int

    def action_rounds(self, side: Side) -> int | None:
        return self.rounds if side == self.play.side else None


class CloseRegion(Effect):
    """The player names a region in which the enemy may not place influence with Ops this turn."""

    def apply(self, state: State, play: Play) -> None:
        state.then(ChooseRegion(play))


class ChooseRegion(EventDecision[str]):
    prompt = "region"
    answers = REGIONS

    def resolve(self, state: State, choice: str) -> None:
        state.tell(self.play.rule, "option-chosen", side=self.play.side, option=choice)
        ClosedRegion(self.play.enemy, ("place",), choice).apply(state, self.play)


class ClosedRegion(Ban):
    this_turn_only = True
