"""How any card's event happens."""

from insuto.core import Frozen, Refusal, Rule, Step
from insuto.games.twilight_struggle.components import CARDS
from insuto.games.twilight_struggle.lasting import LASTING_EVENTS as LASTING_EVENTS
from insuto.games.twilight_struggle.lasting import Effect, Play, rule_of
from insuto.games.twilight_struggle.rules.hands import RemoveFromGame
from insuto.games.twilight_struggle.sides import Side
from insuto.games.twilight_struggle.state import State

EVENT_CONDITIONS = Rule("event-conditions")


class Condition(Frozen):
    def holds(self, state: State, side: Side) -> bool:
        return True

    def objection(self, state: State, play: Play, rule: Rule) -> Refusal | None:
        """Each kind of condition has a message, which is given the condition's fields."""
        if self.holds(state, play.side):
            return None
        terms = tuple(filter(None, vars(self).values()))
        return rule.refuse(f"unmet.{type(self).__name__}", card=play.card, terms=terms)


ALWAYS = Condition()


class Series(Effect):
    """Effects in order, each finished before the next begins."""

    effects: tuple[Effect, ...] = ()

    def apply(self, state: State, play: Play) -> None:
        state.then(*(CarryOut(effect, play) for effect in self.effects))


class CarryOut(Step[State], Frozen):
    effect: Effect
    play: Play

    def run(self, state: State) -> None:
        self.effect.apply(state, self.play)


class CardEvent(Series, kw_only=True):
    card: str
    only_if: Condition
    may_headline: bool
    jumps_headline_order: bool

    @property
    def rule(self) -> Rule:
        return rule_of(self.card)


EVENTS: dict[str, CardEvent] = {}
"""Filled in by the `cards` package, which builds on these rules."""


def event(
    card: str,
    *effects: Effect,
    only_if: Condition = ALWAYS,
    may_headline: bool = True,
    jumps_headline_order: bool = False,
) -> CardEvent:
    """Declare a card's event."""
    EVENTS[card] = CardEvent(
        effects,
        card=card,
        only_if=only_if,
        may_headline=may_headline,
        jumps_headline_order=jumps_headline_order,
    )
    return EVENTS[card]


def player_of(card: str, side: Side) -> Side:
    """An event is carried out by the side that it belongs to, whoever played the card."""
    return CARDS[card].side or side


def can_happen(state: State, card: str, side: Side) -> bool:
    return EVENTS[card].only_if.holds(state, player_of(card, side))


def announce(state: State, side: Side, card: str, use: str) -> None:
    """Let the events in play react to a card, before the card itself does anything."""
    for effect in state.in_play:
        effect.on_card_played(state, Play(card, side), use)


class Happen(Step[State], Frozen):
    """The event of a card on the table, if it can happen."""

    card: str
    side: Side

    def run(self, state: State) -> None:
        if not can_happen(state, self.card, self.side):
            state.tell(EVENT_CONDITIONS, "event-fails", card=self.card)
            return
        play = Play(self.card, player_of(self.card, self.side))
        state.tell(play.rule, "event-happens", card=self.card, side=play.side)
        EVENTS[self.card].apply(state, play)
        if CARDS[self.card].starred:
            state.then(RemoveFromGame(self.card))
