"""Action rounds: whose turn it is, and which card may be played."""

from collections.abc import Container, Mapping

from insuto.core import Decision, Frozen, Refusal, Rule, Step, Value
from insuto.games.twilight_struggle.components import CARDS, CHINA_CARD
from insuto.games.twilight_struggle.rules.card_play import UseCard
from insuto.games.twilight_struggle.rules.china_card import china_card_objection
from insuto.games.twilight_struggle.rules.deck import ERA_OF_TURN
from insuto.games.twilight_struggle.rules.hands import (
    CHINA_CARD_LIMITS,
    EVERY_CARD,
    hand_objection,
    lay_down,
    scoring_cards,
    shortlist_of,
)
from insuto.games.twilight_struggle.rules.space import SPACE_STATION, has_ability
from insuto.games.twilight_struggle.sides import US, USSR, Side
from insuto.games.twilight_struggle.state import State

ACTION_ROUNDS = Rule("action-rounds")
MUST_PLAY = Rule("must-play")
EXTRA_ROUNDS = Rule("extra-rounds")

MOST_ROUNDS = 8
PASS = "pass"
CARD_OR_PASS = (*EVERY_CARD, PASS)


def usual_rounds(state: State) -> int:
    return ERA_OF_TURN[state.turn].action_rounds


def rounds_of(state: State, side: Side) -> int:
    if has_ability(state, side, SPACE_STATION):
        return MOST_ROUNDS
    granted = filter(None, (effect.action_rounds(side) for effect in state.in_play))
    return max(granted, default=usual_rounds(state))


def fill_the_turn(state: State, cards: int) -> bool:
    """Whether so many cards need all the phasing side's remaining rounds, this one included."""
    return cards > rounds_of(state, state.phasing) - state.action_round


def scoring_is_due(state: State) -> bool:
    return fill_the_turn(state, len(scoring_cards(state, state.phasing)))


def scoring_could_be_due(state: State) -> bool:
    """As `scoring_is_due`, if every unknown card in the hand were a scoring card."""
    side = state.phasing
    return fill_the_turn(state, len(scoring_cards(state, side)) + state.hands[side].count(None))


def demand_objection(state: State, card: str) -> Refusal | None:
    """A card that an event demands comes first, unless a scoring card cannot wait."""
    for effect in state.in_play:
        demanded = effect.demands_ops_of(state.phasing)
        if demanded in (None, card):
            continue
        if CARDS[card].scoring and scoring_could_be_due(state):
            continue
        return effect.play.rule.refuse("ops-demanded", side=state.phasing, card=effect.play.card)
    return None


class ActionRounds(Step[State], Frozen):
    def run(self, state: State) -> None:
        state.tell(ACTION_ROUNDS, "action-rounds-begin", rounds=usual_rounds(state))
        state.then(ActionRound(USSR, 1))


class ActionRound(Step[State], Frozen):
    """One side's round, if it has that many, and all the rounds after it."""

    side: Side
    number: int

    def run(self, state: State) -> None:
        if self.number <= rounds_of(state, self.side):
            state.phasing, state.action_round = self.side, self.number
            state.influence_at_round_start, state.defcon_moves = state.influence, ()
            if self.number > usual_rounds(state):
                state.tell(EXTRA_ROUNDS, "extra-round", side=self.side, round=self.number)
            for effect in state.in_play:
                effect.before_round(state)
            state.then(TakeRound(), EndRound())
        if self.side == USSR:
            state.then(ActionRound(US, self.number))
        elif self.number != MOST_ROUNDS:
            state.then(ActionRound(USSR, self.number + 1))


class TakeRound(Step[State], Frozen):
    def run(self, state: State) -> None:
        side = state.phasing
        if any(effect.takes_over_round(state) for effect in state.in_play):
            return
        if state.hands[side] or china_card_objection(state, side) is None:
            state.then(ChooseCard())
        else:
            state.tell(MUST_PLAY, "round-passed", side=side, round=state.action_round)


class EndRound(Step[State], Frozen):
    def run(self, state: State) -> None:
        for effect in state.in_play:
            effect.after_round(state)


class ChooseCard(Decision[State, str], Frozen):
    prompt = "card"
    answers = CARD_OR_PASS

    def actor(self, state: State) -> str:
        return state.phasing

    def values(self, state: State) -> Mapping[str, Value]:
        return {"round": state.action_round}

    def shortlist(self, state: State) -> Container[str] | None:
        return shortlist_of(state, state.phasing, CHINA_CARD, PASS)

    def objection(self, state: State, choice: str) -> Refusal | None:
        side = state.phasing
        if choice == PASS:
            if state.hands[side] and state.action_round <= usual_rounds(state):
                return MUST_PLAY.refuse("must-play", side=side)
            if scoring_is_due(state):
                return EXTRA_ROUNDS.refuse("scoring-card-due", side=side)
            return None
        if choice != CHINA_CARD:
            return hand_objection(state, side, choice) or demand_objection(state, choice)
        if refusal := china_card_objection(state, side):
            return refusal
        if scoring_is_due(state):
            return CHINA_CARD_LIMITS.refuse("scoring-card-due", side=side)
        return demand_objection(state, choice)

    def resolve(self, state: State, choice: str) -> None:
        side, number = state.phasing, state.action_round
        if choice == PASS:
            state.tell(MUST_PLAY, "round-passed", side=side, round=number)
            return
        if choice != CHINA_CARD:
            lay_down(state, side, choice)
        state.tell(ACTION_ROUNDS, "card-played", side=side, card=choice, round=number)
        state.then(UseCard(side, choice))
