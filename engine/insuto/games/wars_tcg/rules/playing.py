"""Playing a card: when, at what cost, and what becomes of it."""

from dataclasses import dataclass
from functools import cache
from typing import ClassVar

from insuto.core import Refusal, Rule, Standing, unconfirmed
from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.cards import Card
from insuto.games.wars_tcg.catalogue import CARDS
from insuto.games.wars_tcg.rules.actions import Action, Cost
from insuto.games.wars_tcg.rules.deploying import arrive, host_objection, needs_host
from insuto.games.wars_tcg.rules.in_play import CARD_TEXT, is_in_play, whereabouts
from insuto.games.wars_tcg.rules.locations import spot_objection, spots
from insuto.games.wars_tcg.rules.piles import in_hand, once_played, put_on, take
from insuto.games.wars_tcg.rules.putting_away import FollowUp
from insuto.games.wars_tcg.rules.support import icons_used, support_objection
from insuto.games.wars_tcg.rules.text import acts
from insuto.games.wars_tcg.rules.text.in_force import covers, text_of
from insuto.games.wars_tcg.rules.text.running import announce
from insuto.games.wars_tcg.rules.text.targets import aim_objection
from insuto.games.wars_tcg.state import (
    HAND,
    PENDING_PILE,
    RESOLVING,
    Happening,
    Pending,
    Piece,
    Scope,
    State,
)

PLAYING_CARDS = Rule("playing-cards")
UNIQUE = unconfirmed("unique")
DOT_CARDS = unconfirmed("dot-cards")
ORDERS = unconfirmed("orders")
INTERRUPTS = unconfirmed("interrupts")
PLAYING_BY_TEXT = unconfirmed("playing-by-text")
FIGURES_ONLY = Rule("figures-only", Standing.HOUSE_RULE)

_ONE_SHOT = {"order": ORDERS, "interrupt": INTERRUPTS}


@cache
def _is_quick(card: str, now: tuple[str, ...]) -> bool:
    """Whether it might be played at such a moment, outside its player's Deploy phase."""
    face = CARDS[card]
    if face.is_a("interrupt"):
        return any(acts.is_timely(each, now) for each in face.acts)
    return any(isinstance(each, v.Sudden) for each in face.text)


@dataclass(frozen=True)
class Grant:
    """Text lets a card be played: from there, to those locations, and for so much less."""

    origin: Piece
    places: tuple[str, ...] | None
    less: int
    is_free: bool
    needs_no_support: bool


@dataclass(frozen=True)
class Play(Action):
    verb: ClassVar[str] = "playing"
    grant: Grant | None = None

    @classmethod
    def sources(cls, state: State, seat: str) -> tuple[str, ...]:
        return in_hand(state, seat)

    @classmethod
    def likely_sources(cls, state: State, seat: str) -> list[str]:
        now = acts.moments(state, seat)
        return [each for each in in_hand(state, seat) if "deploy" in now or _is_quick(each, now)]

    @property
    def card(self) -> Card:
        return CARDS[self.source]

    @property
    def rule(self) -> Rule:
        return _ONE_SHOT.get(self.card.type, PLAYING_CARDS)

    @property
    def origin(self) -> Piece:
        return self.grant.origin if self.grant else Piece("", self.source, self.seat, pile=HAND)

    def act(self, state: State) -> v.Act | None:
        """Of an order or an interrupt."""
        text = text_of(state, self.card) if self.card.type in _ONE_SHOT else ()
        return next((each for each in text if isinstance(each, v.Act)), None)

    def scope(self, state: State, act: v.Act | None = None) -> Scope:
        own = Scope(self.seat, Piece("", self.source, self.seat, pile=RESOLVING))
        return acts.with_context(state, act, own, self.target) if act else own

    def _sudden(self, state: State) -> v.Sudden | None:
        """The card's own leave to be played now, if it needs that."""
        now = acts.moments(state, self.seat)
        if self.grant or "deploy" in now or "any" not in now:
            return None
        return next((e for e in text_of(state, self.card) if isinstance(e, v.Sudden)), None)

    def objection(self, state: State) -> Refusal | None:
        card, act = self.card, self.act(state)
        is_timely = self.grant or "deploy" in acts.moments(state, self.seat) or self._sudden(state)
        if not is_timely and not (act and card.is_a("interrupt")):
            return self.rule.refuse("not-now", source=card.id, moment="when_deploy")
        if act and (
            refusal := acts.timing_objection(state, act, self.scope(state, act), self.rule)
        ):
            return refusal
        if card.mark == "unique" and is_in_play(state, card.id):
            return UNIQUE.refuse("already-in-play", card=card.id)
        if card.mark == "dot" and self.is_repeat(state):
            return DOT_CARDS.refuse("already-played", card=card.id)
        if self.grant and self.grant.needs_no_support:
            return None
        return support_objection(state, self.seat, card)

    def targets(self, state: State) -> tuple[str, ...] | None:
        card = self.card
        if card.is_a("location"):
            return spots(state, card)
        if card.type in _ONE_SHOT:
            return tuple(state.pieces) if (act := self.act(state)) and act.target else None
        return tuple(state.pieces) if needs_host(card) else None

    def target_objection(self, state: State, target: str) -> Refusal | None:
        if self.card.is_a("location"):
            return spot_objection(state, self.seat, self.card, target)
        host = state.pieces[target]
        if act := self.act(state):
            return aim_objection(state, act, self.scope(state, act), host, CARD_TEXT)
        if refusal := host_objection(state, self.seat, self.card, host):
            return refusal
        place, sudden = whereabouts(state, host), self._sudden(state)
        places = self.grant.places if self.grant else None
        is_off_limits = sudden and not covers(sudden.at, state, self.scope(state), place)
        if is_off_limits or (places is not None and place not in places):
            return PLAYING_BY_TEXT.refuse("not-there", card=self.source, place=place)
        return None

    def happening(self, state: State) -> Happening:
        host = None if self.card.type in _ONE_SHOT else state.pieces.get(self.target)
        is_captured = self.origin.home != self.seat
        card = Piece(
            "",
            self.source,
            self.seat,
            host.id if host else None,
            captured=is_captured,
            pile=PENDING_PILE,
        )
        return Happening("play", self.seat, whereabouts(state, host) if host else "", card)

    def side_effects(self, state: State) -> list[Happening]:
        is_exempt = self.grant and self.grant.needs_no_support
        return [] if is_exempt else icons_used(state, self.seat, self.card)

    def price(self, state: State) -> int | None:
        if self.grant and self.grant.is_free:
            return None
        return self.card.cost - (self.grant.less if self.grant else 0)

    def cost(self, state: State) -> Cost:
        cost, sudden = super().cost(state), self._sudden(state)
        return cost._replace(lose=cost.lose + sudden.lose) if sudden else cost

    def last_objection(self, state: State) -> Refusal | None:
        if (refusal := super().last_objection(state)) or not (act := self.act(state)):
            return refusal
        then = once_played(state, self.origin, self.seat, self.cost(state).pay)
        return acts.unworkable(then, act, self.scope(state, act))

    def begin(self, state: State) -> Pending:
        act = self.act(state)
        take(state, self.origin)
        rule = PLAYING_BY_TEXT if self.grant else self.rule
        state.tell(rule, "played", seat=self.seat, card=self.source)
        scope = self.scope(state, act)
        return Pending(self.seat, self.card.type, self.id, self.source, act=act, scope=scope)

    def complete_costs(self, state: State) -> None:
        if act := state.pending[-1].act:
            acts.pay_other_costs(state, act)
        announce(state, self.happening(state))

    def take_effect(self, state: State, pending: Pending) -> None:
        card = self.card
        if state.options.figures_only and not card.is_practice:
            state.tell(FIGURES_ONLY, "no-text", card=card.id)
        if card.type not in _ONE_SHOT:
            arrive(state, pending, pending.redirected or self.target)
            return
        put_on(state, self.seat, RESOLVING, card.id)
        if pending.act:
            acts.resolve(state, pending.act, pending)
        state.then(FollowUp(self.scope(state).this, pending.afterwards))
