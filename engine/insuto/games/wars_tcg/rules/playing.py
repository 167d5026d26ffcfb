"""Playing a card from hand: when, at what cost, and what becomes of it."""

from dataclasses import dataclass
from typing import ClassVar

from insuto.core import Refusal, Rule, Standing, unconfirmed
from insuto.games.wars_tcg.cards import Card
from insuto.games.wars_tcg.catalogue import CARDS
from insuto.games.wars_tcg.rules.actions import Action
from insuto.games.wars_tcg.rules.decks import SUPPORT_COST, SUPPORT_TEST
from insuto.games.wars_tcg.rules.deploying import deploy, host_objection, needs_host
from insuto.games.wars_tcg.rules.effects import (
    carry_out,
    effect_objection,
    effect_targets,
    moments,
)
from insuto.games.wars_tcg.rules.energy import pay, price_objection
from insuto.games.wars_tcg.rules.locations import lay_out, spot_objection, spots, support
from insuto.games.wars_tcg.rules.piles import in_hand, put_on, take_from_hand
from insuto.games.wars_tcg.state import LOST, USED, Pending, State

PLAYING_CARDS = Rule("playing-cards")
UNIQUE = unconfirmed("unique")
DOT_CARDS = unconfirmed("dot-cards")
ORDERS = unconfirmed("orders")
INTERRUPTS = unconfirmed("interrupts")
USED_OR_LOST = Rule("used-or-lost")
FIGURES_ONLY = Rule("figures-only", Standing.HOUSE_RULE)

_ONE_SHOT = {"order": ORDERS, "interrupt": INTERRUPTS}


@dataclass(frozen=True)
class Play(Action):
    verb: ClassVar[str] = "playing"

    @classmethod
    def sources(cls, state: State, seat: str) -> tuple[str, ...]:
        return in_hand(state, seat)

    @property
    def card(self) -> Card:
        return CARDS[self.source]

    @property
    def rule(self) -> Rule:
        return _ONE_SHOT.get(self.card.type, PLAYING_CARDS)

    def objection(self, state: State) -> Refusal | None:
        card = self.card
        when = card.ability.when if card.ability and card.is_a("interrupt") else "deploy"
        if when not in moments(state, self.seat):
            return self.rule.refuse("not-now", source=card.id, moment=f"when_{when}")
        if card.mark == "unique" and any(each.card == card.id for each in state.pieces.values()):
            return UNIQUE.refuse("already-in-play", card=card.id)
        if card.mark == "dot" and self.is_repeat(state):
            return DOT_CARDS.refuse("already-played", card=card.id)
        if not SUPPORT_TEST(has := support(state, self.seat, card.faction), card.support):
            return SUPPORT_COST.refuse(
                "unsupported", card=card.id, faction=card.faction, needed=card.support, has=has
            )
        return price_objection(state, self.seat, card.cost)

    def targets(self, state: State) -> tuple[str, ...] | None:
        card = self.card
        if card.is_a("location"):
            return spots(state, card)
        if card.type in _ONE_SHOT:
            return effect_targets(state, card.ability.effect) if card.ability else None
        return tuple(state.pieces) if needs_host(card) else None

    def target_objection(self, state: State, target: str) -> Refusal | None:
        card = self.card
        if card.is_a("location"):
            return spot_objection(state, self.seat, card, target)
        if card.ability and card.type in _ONE_SHOT:
            return effect_objection(state, self, card.ability.effect, state.pieces[target])
        return host_objection(state, self.seat, card, state.pieces[target])

    def begin(self, state: State) -> Pending:
        take_from_hand(state, self.seat, self.source)
        state.tell(self.rule, "played", seat=self.seat, card=self.source)
        pay(state, self.seat, self.card.cost)
        return Pending(self.seat, self.card.type, self.id, self.source)

    def take_effect(self, state: State) -> None:
        card = self.card
        if not card.is_practice:
            state.tell(FIGURES_ONLY, "no-text", card=card.id)
        if card.is_a("location"):
            lay_out(state, self.seat, card, self.target)
        elif card.type in _ONE_SHOT:
            if card.ability:
                carry_out(state, self, card.ability.effect)
            pile = LOST if card.subtype == LOST else USED
            put_on(state, self.seat, pile, card.id)
            state.tell(USED_OR_LOST, "put-away", seat=self.seat, card=card.id, pile=pile)
        else:
            deploy(state, self.seat, card, self.target)
