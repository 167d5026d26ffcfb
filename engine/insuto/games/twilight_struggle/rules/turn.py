"""The sequence of a turn."""

from insuto.core import Frozen, FrozenMap, Refusal, Rule, Step
from insuto.games.twilight_struggle.rules.china_card import turn_china_card_up
from insuto.games.twilight_struggle.rules.deck import LATE_WAR, fill_hands, shuffle_in_new_era
from insuto.games.twilight_struggle.rules.defcon import move_defcon
from insuto.games.twilight_struggle.rules.hands import (
    CARD_OR_DONE,
    discard,
    hand_objection,
    scoring_cards,
)
from insuto.games.twilight_struggle.rules.headline import HeadlinePhase
from insuto.games.twilight_struggle.rules.influence import DONE
from insuto.games.twilight_struggle.rules.military import check_military_ops
from insuto.games.twilight_struggle.rules.rounds import ActionRounds
from insuto.games.twilight_struggle.rules.scoring import final_scoring
from insuto.games.twilight_struggle.rules.space import MOON_LANDING, has_ability
from insuto.games.twilight_struggle.rules.victory import SUDDEN_VICTORY, far_ahead
from insuto.games.twilight_struggle.sides import SIDES, both, enemy
from insuto.games.twilight_struggle.state import SideDecision, State

TURN_SEQUENCE = Rule("turn-sequence")
DEFCON_RECOVERY = Rule("defcon-recovery")
HELD_SCORING_CARDS = Rule("held-scoring-cards")
END_OF_TURN_ORDER = Rule("end-of-turn-order")
SPACE_DISCARD = Rule("space-discard")

LAST_TURN = LATE_WAR.last_turn
DEFCON_RISE = 1


class PlayTurn(Step[State], Frozen):
    """A turn from its headline phase on."""

    def run(self, state: State) -> None:
        state.then(HeadlinePhase(), ActionRounds(), EndTurn())


class EndTurn(Step[State], Frozen):
    def run(self, state: State) -> None:
        check_military_ops(state)
        if leader := far_ahead(state.vp):
            if not scoring_cards(state, leader):
                state.finish(SUDDEN_VICTORY, leader)
            state.tell(END_OF_TURN_ORDER, "win-void", side=leader)
        # The USSR is checked first, so the US wins when both hold one.
        for side in SIDES:
            if held := scoring_cards(state, side):
                state.tell(END_OF_TURN_ORDER, "held-cards-checked")
                state.tell(HELD_SCORING_CARDS, "scoring-card-held", side=side, cards=held)
                state.finish(HELD_SCORING_CARDS, enemy(side))
        state.then(*map(DiscardHeldCard, SIDES), NextTurn())


class DiscardHeldCard(SideDecision):
    prompt = "discard-held-card"
    answers = CARD_OR_DONE
    labels = FrozenMap({DONE: "discard_nothing"})

    def is_needed(self, state: State) -> bool:
        return bool(state.hands[self.side]) and has_ability(state, self.side, MOON_LANDING)

    def objection(self, state: State, choice: str) -> Refusal | None:
        return None if choice == DONE else hand_objection(state, self.side, choice)

    def resolve(self, state: State, choice: str) -> None:
        if choice != DONE:
            state.tell(SPACE_DISCARD, "ability-used", side=self.side, ability="discard_held_card")
            discard(state, self.side, choice)


class NextTurn(Step[State], Frozen):
    def run(self, state: State) -> None:
        turn_china_card_up(state)
        for effect in state.in_play:
            if effect.this_turn_only:
                effect.end(state)
        if state.turn == LAST_TURN:
            final_scoring(state)

        state.turn += 1
        state.action_round, state.space_attempts = 0, both(0)
        state.tell(TURN_SEQUENCE, "turn-begins", turn=state.turn)
        move_defcon(state, DEFCON_RISE, DEFCON_RECOVERY)
        shuffle_in_new_era(state)
        fill_hands(state)
        state.then(PlayTurn())
