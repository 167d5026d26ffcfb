"""Traps, which cost a side its action rounds until it rolls free."""

from collections.abc import Mapping

from insuto.core import Refusal, Rule, Value, at_most
from insuto.games.twilight_struggle.components import CARDS
from insuto.games.twilight_struggle.lasting import Lasting
from insuto.games.twilight_struggle.rules.dice import Roll
from insuto.games.twilight_struggle.rules.effects.hands import value_objection
from insuto.games.twilight_struggle.rules.hands import discard, hand_objection, known_cards
from insuto.games.twilight_struggle.rules.rounds import (
    PASS,
    ChooseCard,
    scoring_could_be_due,
    scoring_is_due,
    usual_rounds,
)
from insuto.games.twilight_struggle.state import State

TRAPS = Rule("traps")
TRAPPED_SCORING = Rule("trapped-scoring")

ESCAPE_TEST = at_most


class Trap(Lasting):
    least_ops: int
    highest_roll: int

    def takes_over_round(self, state: State) -> bool:
        caught = state.phasing == self.play.enemy
        if caught:
            state.then(Struggle(self))
        return caught


class Struggle(ChooseCard):
    """The trapped side discards a card to roll, if it can; it may play only scoring cards."""

    prompt = "trap"
    trap: Trap

    def values(self, state: State) -> Mapping[str, Value]:
        return {"card": self.trap.play.card, "least": self.trap.least_ops}

    def payable(self, state: State) -> list[str]:
        side, least = state.phasing, self.trap.least_ops
        held = known_cards(state, side)
        return [card for card in held if value_objection(state, side, card, least) is None]

    def objection(self, state: State, choice: str) -> Refusal | None:
        side = state.phasing
        if choice != PASS and CARDS[choice].scoring:
            waits = self.payable(state) and not scoring_could_be_due(state)
            too_soon = TRAPS.refuse("scoring-can-wait", side=side, card=choice)
            return hand_objection(state, side, choice) or (too_soon if waits else None)
        if scoring_is_due(state):
            return TRAPPED_SCORING.refuse("scoring-card-due", side=side)
        if choice == PASS:
            must_discard = TRAPS.refuse("must-discard", side=side, least=self.trap.least_ops)
            compulsory = state.action_round <= usual_rounds(state)
            return must_discard if compulsory and self.payable(state) else None
        return value_objection(state, side, choice, self.trap.least_ops) or self.demand(
            state, choice
        )

    def demand(self, state: State, card: str) -> Refusal | None:
        """A card that an event demands must be the discard, if it is worth enough."""
        for effect in state.in_play:
            demanded = effect.demands_ops_of(state.phasing)
            if demanded != card and demanded in self.payable(state):
                return effect.play.rule.refuse(
                    "discard-demanded", side=state.phasing, card=demanded
                )
        return None

    def resolve(self, state: State, choice: str) -> None:
        if choice == PASS:
            state.tell(TRAPS, "stays-trapped", side=state.phasing)
        elif CARDS[choice].scoring:
            state.tell(TRAPPED_SCORING, "scores-while-trapped", side=state.phasing)
            super().resolve(state, choice)
        else:
            discard(state, state.phasing, choice)
            state.then(EscapeRoll(self.trap))


class EscapeRoll(Roll):
    trap: Trap

    def resolve(self, state: State, choice: int) -> None:
        side, highest = state.phasing, self.trap.highest_roll
        if ESCAPE_TEST(choice, highest):
            state.tell(TRAPS, "trap-escaped", side=side, die=choice, highest=highest)
            self.trap.end(state)
        else:
            state.tell(TRAPS, "trap-holds", side=side, die=choice, highest=highest)
