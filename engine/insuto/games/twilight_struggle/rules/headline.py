"""The headline phase."""

from collections.abc import Container

from insuto.core import Frozen, Refusal, Rule, Step
from insuto.games.twilight_struggle.components import CARDS
from insuto.games.twilight_struggle.rules.events import EVENTS, Happen, announce
from insuto.games.twilight_struggle.rules.hands import (
    EVERY_CARD,
    PutAway,
    hand_objection,
    possible_cards,
    pull_from,
    shortlist_of,
)
from insuto.games.twilight_struggle.rules.space import MAN_IN_EARTH_ORBIT, has_ability
from insuto.games.twilight_struggle.sides import SIDES, US, USSR, Side, enemy
from insuto.games.twilight_struggle.state import SideDecision, State

HEADLINE_CHOICE = Rule("headline-choice")
HEADLINE_ORDER = Rule("headline-order")
HEADLINE_EVENTS = Rule("headline-events")
SPACE_HEADLINE = Rule("space-headline")


class HeadlinePhase(Step[State], Frozen):
    def run(self, state: State) -> None:
        for side in SIDES:
            if has_ability(state, side, MAN_IN_EARTH_ORBIT):
                state.tell(SPACE_HEADLINE, "headline-shown-first", side=enemy(side))
                state.then(ChooseHeadline(enemy(side)), ShowHeadlines(), ChooseHeadline(side))
                break
        else:
            state.then(ChooseHeadline(USSR), ChooseHeadline(US))
        state.then(ShowHeadlines(), OrderHeadlines())


class ChooseHeadline(SideDecision):
    prompt = "headline"
    answers = EVERY_CARD

    def is_needed(self, state: State) -> bool:
        return any(not self.objection(state, card) for card in possible_cards(state, self.side))

    def shortlist(self, state: State) -> Container[str] | None:
        return shortlist_of(state, self.side)

    def objection(self, state: State, choice: str) -> Refusal | None:
        if refusal := hand_objection(state, self.side, choice):
            return refusal
        if not EVENTS[choice].may_headline:
            return HEADLINE_CHOICE.refuse("no-headline", card=choice)
        return None

    def resolve(self, state: State, choice: str) -> None:
        state.hands = state.hands.put(self.side, pull_from(state, state.hands[self.side], choice))
        state.sealed = state.sealed.put(self.side, (choice,))


class ShowHeadlines(Step[State], Frozen):
    def run(self, state: State) -> None:
        for side in SIDES:
            for card in filter(None, state.sealed[side]):
                state.sealed = state.sealed.put(side, ())
                state.on_table += (card,)
                state.headlines = state.headlines.put(side, card)
                state.tell(HEADLINE_CHOICE, "headlined", side=side, card=card, ops=CARDS[card].ops)


class OrderHeadlines(Step[State], Frozen):
    def run(self, state: State) -> None:
        def rank(side: Side) -> tuple[bool, int, bool]:
            card = CARDS[state.headlines[side]]
            jumps = EVENTS[card.id].jumps_headline_order and card.side == side
            return jumps, card.ops, side == US

        order = sorted(state.headlines, key=rank, reverse=True)
        state.tell(HEADLINE_ORDER, "headlines-ordered", sides=tuple(order))
        state.then(*map(ResolveHeadline, order))


class ResolveHeadline(Step[State], Frozen):
    side: Side

    def run(self, state: State) -> None:
        card = state.headlines.get(self.side)
        if card is None:  # the first headline cancelled it
            return
        state.headlines = state.headlines.without(self.side)
        state.phasing = self.side
        state.tell(HEADLINE_EVENTS, "headline-resolves", side=self.side, card=card)
        announce(state, self.side, card, "event")
        state.then(Happen(card, self.side), PutAway(card))
