"""Events that look through the discard pile, the draw pile or a hand."""

from dataclasses import replace
from typing import ClassVar

from insuto.core import Frozen, FrozenMap, Refusal, Step
from insuto.games.twilight_struggle.components import CARDS
from insuto.games.twilight_struggle.lasting import Effect, Lasting, Play
from insuto.games.twilight_struggle.rules.deck import Draw, TurnUp
from insuto.games.twilight_struggle.rules.effects.choices import EventDecision
from insuto.games.twilight_struggle.rules.effects.hands import SeeHand
from insuto.games.twilight_struggle.rules.effects.picks import Spread
from insuto.games.twilight_struggle.rules.events import Happen, announce
from insuto.games.twilight_struggle.rules.hands import (
    CARD_OR_DONE,
    EVERY_CARD,
    PutAway,
    add_to_hand,
    could_be_among,
    discard,
    hand_objection,
    possible_cards,
    pull_from,
    scoring_cards,
    without,
)
from insuto.games.twilight_struggle.rules.influence import DONE
from insuto.games.twilight_struggle.sides import Side
from insuto.games.twilight_struggle.state import State


class Reclaim(Effect):
    """The player may take a card from the discard pile into hand."""

    optional: ClassVar[bool] = True

    def apply(self, state: State, play: Play) -> None:
        if not all(CARDS[card].scoring for card in state.discards):
            state.then(ChooseDiscarded(play, self))

    def take(self, state: State, play: Play, card: str) -> None:
        add_to_hand(state, play.side, card)


class Revive(Reclaim):
    """The player picks a card from the discard pile, and its event happens."""

    brings_another_card = True
    optional = False

    def take(self, state: State, play: Play, card: str) -> None:
        state.on_table += (card,)
        announce(state, play.side, card, "event")
        state.then(Happen(card, play.side), PutAway(card))


class ChooseDiscarded(EventDecision[str]):
    prompt = "from-discards"
    labels = FrozenMap({DONE: "take_nothing"})
    effect: Reclaim

    def choices(self, state: State) -> tuple[str, ...]:
        return CARD_OR_DONE if self.effect.optional else EVERY_CARD

    def objection(self, state: State, choice: str) -> Refusal | None:
        if choice == DONE:
            return None
        if choice not in state.discards:
            return self.play.rule.refuse("not-discarded", card=choice)
        if CARDS[choice].scoring:
            return self.play.rule.refuse("scoring-card", card=choice)
        return None

    def resolve(self, state: State, choice: str) -> None:
        if choice != DONE:
            state.discards = without(state.discards, choice)
            state.tell(self.play.rule, "card-reclaimed", side=self.play.side, card=choice)
            self.effect.take(state, self.play, choice)


class Redraw(Effect):
    """The player discards any number of cards, and only then draws as many."""

    def apply(self, state: State, play: Play) -> None:
        state.then(DiscardToRedraw(play))


class DiscardToRedraw(EventDecision[str]):
    prompt = "redraw"
    answers = CARD_OR_DONE
    discarded: tuple[str, ...] = ()

    def objection(self, state: State, choice: str) -> Refusal | None:
        return None if choice == DONE else hand_objection(state, self.play.side, choice)

    def resolve(self, state: State, choice: str) -> None:
        side = self.play.side
        if choice == DONE:
            state.tell(self.play.rule, "cards-redrawn", side=side, cards=len(self.discarded))
            state.then(*(Draw(side) for _ in self.discarded))
        else:
            discard(state, side, choice)
            state.then(replace(self, discarded=(*self.discarded, choice)))


class Peek(Effect):
    """The player looks at the top of the draw pile, discards any, and shuffles the rest back."""

    cards: int

    def apply(self, state: State, play: Play) -> None:
        count = min(self.cards, state.draw_pile_size + len(state.discards))
        state.tell(play.rule, "pile-inspected", side=play.side, cards=count)
        state.then(*[DrawToPeek(play)] * count, DiscardPeeked(play))


class DrawToPeek(Step[State], Frozen):
    play: Play

    def run(self, state: State) -> None:
        PeekAt(self.play.side, self.play).start(state)


class PeekAt(TurnUp):
    play: Play

    def receive(self, state: State, card: str | None) -> None:
        if card:
            state.confide(self.side, self.play.rule, "cards-seen", side=self.side, cards=(card,))
        state.sealed = state.sealed.put(self.side, (*state.sealed[self.side], card))


class DiscardPeeked(EventDecision[str]):
    prompt = "peeked"
    answers = CARD_OR_DONE

    def is_needed(self, state: State) -> bool:
        return bool(state.sealed[self.play.side])

    def objection(self, state: State, choice: str) -> Refusal | None:
        if choice == DONE or could_be_among(state, state.sealed[self.play.side], choice):
            return None
        return self.play.rule.refuse("not-among-them", card=choice)

    def resolve(self, state: State, choice: str) -> None:
        side, peeked = self.play.side, state.sealed[self.play.side]
        if choice == DONE:
            state.unseen = state.unseen.union(filter(None, peeked))
            state.sealed = state.sealed.put(side, ())
        else:
            state.sealed = state.sealed.put(side, pull_from(state, peeked, choice))
            state.discards += (choice,)
            state.tell(self.play.rule, "card-discarded", side=side, card=choice)
            state.then(self)


class Expose(Lasting):
    """The enemy's hand lies open, and the player discards a card from it."""

    this_turn_only = True

    def apply(self, state: State, play: Play) -> None:
        super().apply(state, play)
        SeeHand().apply(state, play)
        state.then(DiscardForEnemy(play))

    def opens_hand(self, side: Side) -> bool:
        return side == self.play.enemy


class DiscardForEnemy(EventDecision[str]):
    prompt = "discard-for-enemy"
    answers = EVERY_CARD

    def is_needed(self, state: State) -> bool:
        return bool(state.hands[self.play.enemy])

    def objection(self, state: State, choice: str) -> Refusal | None:
        return hand_objection(state, self.play.enemy, choice)

    def resolve(self, state: State, choice: str) -> None:
        discard(state, self.play.enemy, choice)


class SpyOnScoring(Effect):
    """The enemy shows its scoring cards, and the player may add influence in their regions."""

    then: Spread

    def apply(self, state: State, play: Play) -> None:
        if shown := scoring_cards(state, play.enemy):
            state.tell(play.rule, "cards-shown", side=play.enemy, cards=shown)
        possible = possible_cards(state, play.enemy)
        cards = (card for card in EVERY_CARD if card in possible and CARDS[card].scoring)
        regions = tuple(card.removesuffix("_scoring") for card in cards)
        replace(self.then, within=regions).apply(state, play)
