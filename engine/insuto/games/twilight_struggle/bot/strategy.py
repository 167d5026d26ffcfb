"""Which card to play, and what to do with it."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any, cast

from insuto.core import Choice, Decision, apply
from insuto.games.twilight_struggle.bot.judgement import CHINA_CARD as CHINA_CARD_WORTH
from insuto.games.twilight_struggle.bot.judgement import VICTORY
from insuto.games.twilight_struggle.bot.lookahead import alone, best, prospects
from insuto.games.twilight_struggle.components import CARDS, CHINA_CARD
from insuto.games.twilight_struggle.rules.cards.special.other_cards import ChoosePartner
from insuto.games.twilight_struggle.rules.cards.special.piles import (
    ChooseDiscarded,
    DiscardForEnemy,
)
from insuto.games.twilight_struggle.rules.defcon import NUCLEAR_WAR_LEVEL
from insuto.games.twilight_struggle.rules.effects.hands import PayRansom
from insuto.games.twilight_struggle.rules.events import Happen
from insuto.games.twilight_struggle.rules.hands import scoring_cards, without
from insuto.games.twilight_struggle.rules.headline import ChooseHeadline
from insuto.games.twilight_struggle.rules.ops import worth
from insuto.games.twilight_struggle.rules.rounds import ChooseCard, fill_the_turn
from insuto.games.twilight_struggle.rules.space import space_objection
from insuto.games.twilight_struggle.sides import Side, enemy
from insuto.games.twilight_struggle.state import State

OP = 1.4
SCORING_URGE = 4.0
SPARE_ROUNDS = 1
"""Scoring cards are played this much before they must be, in case a round is lost."""


def choose(view: State, options: Sequence[Choice], rng: Random) -> Choice:
    decision = cast("Decision[State, Any]", view.decision)
    side = cast("Side", decision.actor(view))
    shuffled = rng.sample(list(options), len(options))  # so that equal choices vary
    if not any(option in CARDS for option in options):
        return cast("Choice", best(view, shuffled))
    return max(shuffled, key=lambda option: _appeal(view, decision, side, str(option)))


def _appeal(view: State, decision: Decision[State, Any], side: Side, card: str) -> float:
    """How much the bot wants to answer a decision with a card. Declining is worth nothing."""
    if card not in CARDS:
        return -SCORING_URGE if isinstance(decision, ChooseCard) else 0
    match decision:
        case ChooseHeadline():
            return _as_headline(view, side, card)
        case ChooseCard():
            return _as_play(view, side, card)
        case ChooseDiscarded():
            return _event(view, side, card)
        case DiscardForEnemy():
            return OP * CARDS[card].ops - _event(view, enemy(side), card, judge=side)
        case ChoosePartner():
            return OP * CARDS[card].ops - _event(view, side, card)
        case PayRansom():
            now = replace(view, stack=(decision,))
            at_stake = -prospects(now, apply(now, "done").state, side)
            return at_stake - _in_hand(view, side, card)
    return -_in_hand(view, side, card)


def _event(view: State, player: Side, card: str, judge: Side | None = None) -> float:
    """What a card's event would bring if `player` were phasing."""
    hand = view.hands[player]
    rest = tuple(each for each in hand if each != card)
    before = replace(
        view,
        phasing=player,
        hands=view.hands.put(player, rest),
        discards=without(view.discards, card),
        on_table=(*view.on_table, card),
    )
    return prospects(before, alone(before, Happen(card, player)), judge or player)


def _in_hand(view: State, side: Side, card: str) -> float:
    """What a card is worth if it has to be played as it comes."""
    ops, event = OP * worth(view, side, card), _event(view, side, card)
    if CARDS[card].scoring:
        return event
    return ops + event if CARDS[card].side == enemy(side) else max(ops, event)


def _as_play(view: State, side: Side, card: str) -> float:
    if card == CHINA_CARD:
        return OP * worth(view, side, card) - 2 * CHINA_CARD_WORTH
    value = _in_hand(view, side, card)
    if CARDS[card].scoring:
        due = fill_the_turn(view, len(scoring_cards(view, side)) + SPARE_ROUNDS)
        return value + (VICTORY / 2 if due else SCORING_URGE)
    if space_objection(view, side, card, worth(view, side, card)) is None:
        # The turn's attempt is best spent on the worst card, and before it is forgotten.
        return max(value, min(-value, SCORING_URGE))
    return value


def _as_headline(view: State, side: Side, card: str) -> float:
    # The other headline may lower DEFCON first.
    tense = replace(view, defcon=max(view.defcon - 1, NUCLEAR_WAR_LEVEL + 1))
    event = min(_event(view, side, card), _event(tense, side, card))
    return event - OP * CARDS[card].ops / 2
