"""The action phase: a main action and perhaps a free action, turn after turn."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from insuto.core import Refusal, Rule, Value, compound
from insuto.games.hegemony.components import DECKS
from insuto.games.hegemony.pieces import WORKING
from insuto.games.hegemony.rules.actions import BASIC_ACTIONS, CARD_ACTIONS, FREE_ACTIONS
from insuto.games.hegemony.rules.assigning import TakeStock
from insuto.games.hegemony.rules.effects import in_force
from insuto.games.hegemony.rules.piles import HANDS, may_hold
from insuto.games.hegemony.rules.tasks import CARD_EFFECTS, Ask, Choose, Effect, plain, without
from insuto.games.hegemony.state import State

TURN_ORDER = Rule("turn-order")
MAIN_ACTION = Rule("main-action")
FREE_ACTION = Rule("free-action")
CARD_REQUIREMENTS = Rule("card-requirements")

TURNS = 5
FIRST_TURN = 1
END_TURN = "end_turn"


def part_with(state: State, seat: str, card: str | None) -> None:
    """Move a card to the discards. In a hand that is not known, any card stands for it."""
    player = state.players[seat]
    hand = without(player.hand, card if card in player.hand else None)
    state.update(seat, hand=hand, discards=(*player.discards, *filter(None, [card])))


class ActionPhase(Effect):
    def run(self, state: State) -> None:
        state.then(BeginTurn(FIRST_TURN, seat=WORKING))


class BeginTurn(Effect):
    number: int

    def run(self, state: State) -> None:
        state.tell(TURN_ORDER, "turn-begins", seat=self.seat, number=self.number, turns=TURNS)
        state.then(TakeTurn(self.number, seat=self.seat), PassOn(self.number, seat=self.seat))


class PassOn(Effect):
    number: int

    def run(self, state: State) -> None:
        if later := state.seats[state.seats.index(self.seat) + 1 :]:
            state.then(BeginTurn(self.number, seat=next(iter(later))))
        elif self.number < TURNS:
            state.then(BeginTurn(self.number + 1, seat=WORKING))
        else:
            state.tell(TURN_ORDER, "turns-over", cards=len(state.players[self.seat].hand))


class TakeTurn(Ask[str]):
    prompt = "turn"
    number: int
    main_taken: bool = False
    free_taken: bool = False

    def values(self, state: State) -> Mapping[str, Value]:
        stages = ("stage_begin", "stage_main"), ("stage_free", "stage_end")
        return {"number": self.number, "stage": stages[self.main_taken][self.free_taken]}

    def choices(self, state: State) -> Sequence[str]:
        return (*self._cards(state), *BASIC_ACTIONS[self.seat], *FREE_ACTIONS[self.seat], END_TURN)

    def objection(self, state: State, choice: str) -> Refusal | None:
        if choice == END_TURN:
            return None if self.main_taken else MAIN_ACTION.refuse("main-action-owed")
        if free := FREE_ACTIONS[self.seat].get(choice):
            return (
                FREE_ACTION.refuse("free-action-taken") if self.free_taken else free.obstacle(state)
            )
        if self.main_taken:
            return MAIN_ACTION.refuse("main-action-taken")
        if basic := BASIC_ACTIONS[self.seat].get(choice):
            return basic.obstacle(state)
        return self._card_objection(state, _card_of(choice))

    def resolve(self, state: State, choice: str) -> None:
        seat = self.seat
        if choice == END_TURN:
            return
        if free := FREE_ACTIONS[seat].get(choice):
            state.tell(FREE_ACTION, "free-action", seat=seat, action=choice)
            state.then(*free.tasks, TakeStock(), replace(self, free_taken=True))
            return
        state.provided = ()
        if action := BASIC_ACTIONS[seat].get(choice):
            state.tell(MAIN_ACTION, "basic-action", seat=seat, action=choice)
            if None in state.players[seat].hand:
                part_with(state, seat, None)
            else:
                state.then(Discard(seat=seat))
        else:
            card = _card_of(choice)
            action = CARD_ACTIONS[seat][card]
            part_with(state, seat, card)
            state.tell(CARD_EFFECTS, "card-played", seat=seat, card=card)
        state.then(*action.tasks, TakeStock(), replace(self, main_taken=True))

    def _cards(self, state: State) -> list[str]:
        hand = state.players[self.seat].hand
        return [compound("play", card) for card in DECKS[self.seat] if card in hand or None in hand]

    def _card_objection(self, state: State, card: str) -> Refusal | None:
        if not may_hold(state, self.seat, card):
            return HANDS.refuse("not-in-pile", card=card)
        needs = DECKS[self.seat][card].needs
        if needs and not any(in_force(state, section) for section in needs):
            return CARD_REQUIREMENTS.refuse("requirement-unmet", card=card, sections=needs)
        return CARD_ACTIONS[self.seat][card].obstacle(state)


def _card_of(choice: str) -> str:
    return choice.removeprefix(compound("play", ""))


class Discard(Choose[str]):
    prompt = "discard"

    def candidates(self, state: State) -> Mapping[str, str]:
        hand = state.players[self.seat].hand
        cards = DECKS[self.seat] if None in hand else filter(None, hand)
        return plain(card for card in cards if may_hold(state, self.seat, card))

    def take(self, state: State, pick: str) -> None:
        part_with(state, self.seat, pick)
        state.tell(MAIN_ACTION, "card-discarded", seat=self.seat, card=pick)
