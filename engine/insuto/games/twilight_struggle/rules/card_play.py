"""The ways to use a card."""

from collections.abc import Mapping

from insuto.core import Refusal, Rule, Value, unconfirmed
from insuto.games.twilight_struggle.components import CARDS, CHINA_CARD
from insuto.games.twilight_struggle.lasting import Play, rule_of
from insuto.games.twilight_struggle.rules.china_card import PassChinaCard
from insuto.games.twilight_struggle.rules.events import EVENTS, Happen, announce
from insuto.games.twilight_struggle.rules.hands import PutAway
from insuto.games.twilight_struggle.rules.operations import OPERATIONS, UseOps, operate
from insuto.games.twilight_struggle.rules.ops import ops_from, worth
from insuto.games.twilight_struggle.rules.space import attempt_space, space_objection
from insuto.games.twilight_struggle.sides import enemy
from insuto.games.twilight_struggle.state import SideDecision, State

OWN_CARDS = Rule("own-cards")
ENEMY_CARDS = Rule("enemy-cards")
EVENT_TIMING = Rule("event-timing")
SCORING_CARDS = Rule("scoring-cards")
IDLE_EVENTS = unconfirmed("idle-events")

USES = ("event", "event_first", *OPERATIONS, "space")


class UseCard(SideDecision):
    """What a side does with the card that it has just laid down."""

    prompt = "use-card"
    answers = USES
    card: str

    @property
    def is_enemy_card(self) -> bool:
        return CARDS[self.card].side == enemy(self.side)

    def values(self, state: State) -> Mapping[str, Value]:
        return {"card": self.card, "ops": worth(state, self.side, self.card)}

    def objection(self, state: State, choice: str) -> Refusal | None:
        if choice == "event":
            return self.event_objection(state)
        if CARDS[self.card].scoring:
            return SCORING_CARDS.refuse("scoring-card-has-no-ops", card=self.card)
        if choice == "event_first" and not self.is_enemy_card:
            return OWN_CARDS.refuse("event-or-ops", card=self.card)
        if choice == "space":
            return space_objection(state, self.side, self.card, worth(state, self.side, self.card))
        return None

    def event_objection(self, state: State) -> Refusal | None:
        if self.card == CHINA_CARD:
            return rule_of(CHINA_CARD).refuse("china-card-has-no-event")
        if self.is_enemy_card:
            return ENEMY_CARDS.refuse("enemy-event-alone", card=self.card)
        for effect in state.in_play:
            if effect.demands_ops_of(self.side) == self.card:
                return effect.play.rule.refuse("ops-demanded", side=self.side, card=self.card)
        return EVENTS[self.card].only_if.objection(state, Play(self.card, self.side), IDLE_EVENTS)

    def resolve(self, state: State, choice: str) -> None:
        side, card = self.side, self.card
        announce(state, side, card, choice)
        if choice == "event":
            state.then(Happen(card, side))
        elif choice == "event_first":
            state.tell(EVENT_TIMING, "event-first", side=side)
            state.then(Happen(card, side), UseOps(side, card))
        elif choice == "space":
            attempt_space(state, side, card)
        else:
            self.spend_ops(state, choice)
        state.then(PassChinaCard() if card == CHINA_CARD else PutAway(card))

    def spend_ops(self, state: State, operation: str) -> None:
        side, card = self.side, self.card
        if self.is_enemy_card:
            state.tell(ENEMY_CARDS, "event-follows", card=card, side=enemy(side))
        elif card != CHINA_CARD:
            state.tell(OWN_CARDS, "event-forgone", side=side)
        operate(state, ops_from(state, side, card, CARDS[card].ops), operation)
        if self.is_enemy_card:
            state.then(Happen(card, side))
