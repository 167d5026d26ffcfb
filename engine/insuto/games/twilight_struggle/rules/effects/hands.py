"""Effects that show, take or discard cards in hand."""

from collections.abc import Container, Mapping

from insuto.core import Frozen, FrozenMap, Refusal, Rule, Value, WeightedChance, at_least
from insuto.games.twilight_struggle.lasting import Effect, Play
from insuto.games.twilight_struggle.rules.effects.choices import EventDecision
from insuto.games.twilight_struggle.rules.hands import (
    CARD_OR_DONE,
    EVERY_CARD,
    discard,
    hand_objection,
    known_cards,
    shortlist_of,
)
from insuto.games.twilight_struggle.rules.influence import DONE
from insuto.games.twilight_struggle.rules.ops import worth
from insuto.games.twilight_struggle.sides import Side
from insuto.games.twilight_struggle.state import State

CARD_VALUES = Rule("card-values")

CARD_VALUE_TEST = at_least


def value_objection(state: State, side: Side, card: str, least: int) -> Refusal | None:
    """Why a card cannot answer a call for one of some value."""
    if refusal := hand_objection(state, side, card):
        return refusal
    ops = worth(state, side, card)
    if CARD_VALUE_TEST(ops, least):
        return None
    return CARD_VALUES.refuse("too-weak", card=card, ops=ops, least=least)


class SeeHand(Effect):
    def apply(self, state: State, play: Play) -> None:
        state.tell(play.rule, "hand-shown", side=play.enemy)
        if cards := known_cards(state, play.enemy):
            state.confide(play.side, play.rule, "cards-seen", side=play.side, cards=cards)


class Ransom(Effect):
    """The enemy discards a card of some value, or suffers."""

    least_ops: int
    otherwise: Effect

    def apply(self, state: State, play: Play) -> None:
        state.then(PayRansom(play, self))


class PayRansom(EventDecision[str]):
    """Asked even of a hand that cannot pay, since skipping it would give that hand away."""

    prompt = "ransom"
    answers = CARD_OR_DONE
    labels = FrozenMap({DONE: "discard_nothing"})
    by_enemy = True
    ransom: Ransom

    def values(self, state: State) -> Mapping[str, Value]:
        return {"card": self.play.card, "least": self.ransom.least_ops}

    def objection(self, state: State, choice: str) -> Refusal | None:
        if choice == DONE:
            return None
        return value_objection(state, self.play.enemy, choice, self.ransom.least_ops)

    def resolve(self, state: State, choice: str) -> None:
        if choice == DONE:
            state.tell(self.play.rule, "no-discard", side=self.play.enemy)
            self.ransom.otherwise.apply(state, self.play)
        else:
            discard(state, self.play.enemy, choice)


class LoseCards(Effect):
    """Cards leave the enemy's hand at random."""

    cards: int

    def apply(self, state: State, play: Play) -> None:
        state.then(*[PullCard(play, self)] * self.cards)

    def pulled(self, state: State, play: Play, card: str) -> None:
        discard(state, play.enemy, card)


class PullCard(WeightedChance[State, str], Frozen):
    prompt = "pull-card"
    answers = EVERY_CARD
    play: Play
    effect: LoseCards

    def is_needed(self, state: State) -> bool:
        return bool(state.hands[self.play.enemy])

    def values(self, state: State) -> Mapping[str, Value]:
        return {"side": self.play.enemy}

    def shortlist(self, state: State) -> Container[str] | None:
        return shortlist_of(state, self.play.enemy)

    def objection(self, state: State, choice: str) -> Refusal | None:
        return hand_objection(state, self.play.enemy, choice)

    def weight(self, state: State, choice: str) -> int:
        """Every slot is as likely, and the unseen cards share the unknown slots."""
        hand = state.hands[self.play.enemy]
        if None not in hand:
            return hand.count(choice)
        return len(state.unseen) if choice in hand else hand.count(None)

    def resolve(self, state: State, choice: str) -> None:
        self.effect.pulled(state, self.play, choice)
