"""Missile Envy, which is traded for the enemy's best card."""

from insuto.core import Refusal
from insuto.games.twilight_struggle.components import CARDS
from insuto.games.twilight_struggle.lasting import Effect, Lasting, Play
from insuto.games.twilight_struggle.rules.effects.choices import EventDecision
from insuto.games.twilight_struggle.rules.events import Happen, announce
from insuto.games.twilight_struggle.rules.hands import (
    EVERY_CARD,
    PutAway,
    add_to_hand,
    hand_objection,
    known_cards,
    lay_down,
    take_from_table,
)
from insuto.games.twilight_struggle.rules.operations import OPERATIONS, ChooseOperation
from insuto.games.twilight_struggle.rules.ops import ops_from
from insuto.games.twilight_struggle.sides import Side
from insuto.games.twilight_struggle.state import State


class Trade(Effect):
    brings_another_card = True

    def apply(self, state: State, play: Play) -> None:
        decision = HandOver(play)
        if any(decision.options(state)):
            state.then(decision)
        else:
            state.tell(play.rule, "nothing-to-trade", side=play.enemy)


class HandOver(EventDecision[str]):
    prompt = "hand-over"
    answers = EVERY_CARD
    by_enemy = True

    def objection(self, state: State, choice: str) -> Refusal | None:
        if refusal := hand_objection(state, self.play.enemy, choice):
            return refusal
        if CARDS[choice].scoring:
            return self.play.rule.refuse("scoring-card", card=choice)
        if any(CARDS[card].ops > CARDS[choice].ops for card in known_cards(state, self.play.enemy)):
            return self.play.rule.refuse("not-the-highest", card=choice)
        return None

    def resolve(self, state: State, choice: str) -> None:
        play = self.play
        lay_down(state, play.enemy, choice)
        take_from_table(state, play.card)
        add_to_hand(state, play.enemy, play.card)
        state.tell(play.rule, "cards-traded", side=play.enemy, card=choice, gets=play.card)
        OpsOwed().apply(state, play)
        if CARDS[choice].side == play.enemy:
            ops = ops_from(state, play.side, choice, CARDS[choice].ops)
            state.then(SpendReceived(ops, (*OPERATIONS, "space")))
        else:
            announce(state, play.side, choice, "event")
            state.then(Happen(choice, play.side))
        state.then(PutAway(choice))


class SpendReceived(ChooseOperation):
    """The card counts as played only once its use is known, since the space race is exempt."""

    def resolve(self, state: State, choice: str) -> None:
        announce(state, self.ops.side, self.ops.card, choice)
        super().resolve(state, choice)


class OpsOwed(Lasting):
    """The receiver must spend the card for its Ops. The debt ends when the card leaves its hand."""

    def demands_ops_of(self, side: Side) -> str | None:
        return self.play.card if side == self.play.enemy else None

    def on_card_played(self, state: State, play: Play, use: str) -> None:
        self.after_round(state)

    def before_round(self, state: State) -> None:
        self.after_round(state)

    def after_round(self, state: State) -> None:
        if self.play.card not in state.hands[self.play.enemy]:
            self.end(state)
