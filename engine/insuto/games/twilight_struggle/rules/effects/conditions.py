"""What an event may depend on."""

from insuto.core import Refusal, Rule, at_most, more_than
from insuto.games.twilight_struggle.components import CARDS, WORLD, Places
from insuto.games.twilight_struggle.lasting import Play
from insuto.games.twilight_struggle.rules.events import Condition
from insuto.games.twilight_struggle.rules.hands import possible_cards
from insuto.games.twilight_struggle.rules.influence import controlled
from insuto.games.twilight_struggle.rules.scoring import BATTLEGROUNDS
from insuto.games.twilight_struggle.rules.victory import ahead
from insuto.games.twilight_struggle.sides import Side, enemy
from insuto.games.twilight_struggle.state import State

LAST_TURN_TEST = at_most
BATTLEGROUND_LEAD_TEST = more_than


class After(Condition):
    """A starred event, or its alternative, has happened: nothing else removes a card."""

    card: str
    alternative: str | None = None

    def holds(self, state: State, side: Side) -> bool:
        return self.card in state.removed or self.alternative in state.removed


class Before(Condition):
    card: str

    def holds(self, state: State, side: Side) -> bool:
        return self.card not in state.removed


class Both(Condition):
    first: Condition
    second: Condition

    def holds(self, state: State, side: Side) -> bool:
        return self.first.holds(state, side) and self.second.holds(state, side)

    def objection(self, state: State, play: Play, rule: Rule) -> Refusal | None:
        return self.first.objection(state, play, rule) or self.second.objection(state, play, rule)


class PlayedBy(Condition):
    side: Side

    def holds(self, state: State, side: Side) -> bool:
        return side == self.side


class UpToTurn(Condition):
    turn: int

    def holds(self, state: State, side: Side) -> bool:
        return LAST_TURN_TEST(state.turn, self.turn)


class AtDefcon(Condition):
    level: int

    def holds(self, state: State, side: Side) -> bool:
        return state.defcon == self.level


class ControlsAny(Condition):
    places: Places

    def holds(self, state: State, side: Side) -> bool:
        return bool(controlled(state, side, self.places))


class MoreBattlegrounds(Condition):
    def holds(self, state: State, side: Side) -> bool:
        held = (controlled(state, each, WORLD) for each in (side, enemy(side)))
        ours, theirs = (len(BATTLEGROUNDS.intersection(countries)) for countries in held)
        return BATTLEGROUND_LEAD_TEST(ours, theirs)


class AheadOnVp(Condition):
    def holds(self, state: State, side: Side) -> bool:
        return ahead(state.vp) == side


class AheadInSpace(Condition):
    def holds(self, state: State, side: Side) -> bool:
        return state.space[side] > state.space[enemy(side)]


class BehindInSpace(Condition):
    def holds(self, state: State, side: Side) -> bool:
        return AheadInSpace().holds(state, enemy(side))


class HoldsChinaCard(Condition):
    def holds(self, state: State, side: Side) -> bool:
        return state.china_card.holder == side


class HoldsEnemyCard(Condition):
    def holds(self, state: State, side: Side) -> bool:
        return any(CARDS[card].side == enemy(side) for card in possible_cards(state, side))


class InActionRound(Condition):
    def holds(self, state: State, side: Side) -> bool:
        return bool(state.action_round)
