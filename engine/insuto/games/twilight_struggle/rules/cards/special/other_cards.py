"""Events that play, or stop, another card."""

from collections.abc import Mapping

from insuto.core import Refusal, Value, unconfirmed
from insuto.games.twilight_struggle.components import CARDS
from insuto.games.twilight_struggle.lasting import Effect, Play
from insuto.games.twilight_struggle.rules.card_play import UseCard
from insuto.games.twilight_struggle.rules.effects.choices import EventDecision
from insuto.games.twilight_struggle.rules.effects.hands import LoseCards
from insuto.games.twilight_struggle.rules.effects.operations import Operations
from insuto.games.twilight_struggle.rules.events import EVENTS, Happen, announce
from insuto.games.twilight_struggle.rules.hands import (
    EVERY_CARD,
    PutAway,
    add_to_hand,
    discard,
    hand_objection,
    lay_down,
    take_from_table,
)
from insuto.games.twilight_struggle.rules.operations import UseOps
from insuto.games.twilight_struggle.rules.victory import award
from insuto.games.twilight_struggle.state import State

DRAWN_IN_HEADLINE = unconfirmed("drawn-in-headline")


class ForceOut(LoseCards):
    """A card leaves the enemy's hand at random. If its event is the player's, it happens."""

    brings_another_card = True

    def pulled(self, state: State, play: Play, card: str) -> None:
        if CARDS[card].side != play.side:
            discard(state, play.enemy, card)
            return
        lay_down(state, play.enemy, card)
        state.tell(play.rule, "card-pulled", side=play.enemy, card=card)
        announce(state, play.side, card, "event")
        state.then(Happen(card, play.side), PutAway(card))


class Borrow(LoseCards):
    """The player takes an enemy card at random, and plays it or gives it back for Ops."""

    brings_another_card = True
    instead: Operations

    def apply(self, state: State, play: Play) -> None:
        if state.hands[play.enemy]:
            super().apply(state, play)
        else:
            self.instead.apply(state, play)

    def pulled(self, state: State, play: Play, card: str) -> None:
        lay_down(state, play.enemy, card)
        state.tell(play.rule, "card-pulled", side=play.enemy, card=card)
        state.then(PlayOrReturn(play, card, self.instead))


class PlayOrReturn(EventDecision[str]):
    prompt = "play-or-return"
    answers = "play_it", "return_it"
    card: str
    instead: Operations

    def values(self, state: State) -> Mapping[str, Value]:
        return {"card": self.card}

    def objection(self, state: State, choice: str) -> Refusal | None:
        if choice == "play_it" and not (state.action_round or EVENTS[self.card].may_headline):
            return DRAWN_IN_HEADLINE.refuse("no-headline", card=self.card)
        return None

    def resolve(self, state: State, choice: str) -> None:
        state.tell(self.play.rule, "option-chosen", side=self.play.side, option=choice)
        if choice == "play_it":
            state.then(UseCard(self.play.side, self.card))
            return
        take_from_table(state, self.card)
        add_to_hand(state, self.play.enemy, self.card)
        self.instead.apply(state, self.play)


class Suppress(Effect):
    """The player uses an enemy card from hand for its Ops, and its event does not happen."""

    def apply(self, state: State, play: Play) -> None:
        state.then(ChoosePartner(play))


class ChoosePartner(EventDecision[str]):
    prompt = "partner"
    answers = EVERY_CARD

    def objection(self, state: State, choice: str) -> Refusal | None:
        if refusal := hand_objection(state, self.play.side, choice):
            return refusal
        if CARDS[choice].side != self.play.enemy:
            return self.play.rule.refuse("not-enemy-card", card=choice, side=self.play.enemy)
        return None

    def resolve(self, state: State, choice: str) -> None:
        lay_down(state, self.play.side, choice)
        state.tell(self.play.rule, "event-suppressed", card=choice)
        state.then(UseOps(self.play.side, choice), PutAway(choice))


class Defect(Effect):
    """Cancels the enemy's unresolved headline, or scores in the enemy's action round."""

    vp: int

    def apply(self, state: State, play: Play) -> None:
        if card := state.headlines.get(play.enemy):
            state.headlines = state.headlines.without(play.enemy)
            state.tell(play.rule, "headline-cancelled", side=play.enemy, card=card)
            state.then(PutAway(card))
        elif state.action_round and state.phasing == play.enemy:
            award(state, play.side, self.vp, play.rule)
