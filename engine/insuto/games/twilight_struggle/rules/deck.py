"""The draw pile: its eras, dealing and reshuffling."""

from collections.abc import Container, Mapping
from dataclasses import dataclass
from itertools import zip_longest

from insuto.core import Chance, Frozen, Refusal, Rule, Step, Value
from insuto.games.twilight_struggle.components import CARDS
from insuto.games.twilight_struggle.rules.hands import EVERY_CARD, add_to_hand
from insuto.games.twilight_struggle.sides import SIDES, Side
from insuto.games.twilight_struggle.state import Options, State

ERAS = Rule("eras")
OPTIONAL_CARDS = Rule("optional-cards")
DEALING = Rule("dealing")
RESHUFFLE = Rule("reshuffle")
DEAL_ORDER = Rule("deal-order")


@dataclass(frozen=True)
class Era:
    id: str
    turns: tuple[int, ...]
    hand_size: int
    action_rounds: int

    @property
    def first_turn(self) -> int:
        return min(self.turns)

    @property
    def last_turn(self) -> int:
        return max(self.turns)

    @property
    def cards(self) -> tuple[str, ...]:
        return tuple(card.id for card in CARDS.values() if card.era == self.id)


EARLY_WAR = Era("early_war", turns=(1, 2, 3), hand_size=8, action_rounds=6)
MID_WAR = Era("mid_war", turns=(4, 5, 6, 7), hand_size=9, action_rounds=7)
LATE_WAR = Era("late_war", turns=(8, 9, 10), hand_size=9, action_rounds=7)
ERA_OF_TURN = {turn: era for era in (EARLY_WAR, MID_WAR, LATE_WAR) for turn in era.turns}

OPTIONAL = frozenset(card.id for card in CARDS.values() if card.optional)
STANDARD = frozenset(CARDS) - OPTIONAL
NEVER_DEALT = frozenset({"the_china_card"})


def cards_of(era: Era, options: Options) -> frozenset[str]:
    cards = frozenset(era.cards) - NEVER_DEALT
    return cards if options.optional_cards else cards - OPTIONAL


def cards_in_game(options: Options, turn: int) -> frozenset[str]:
    eras = {era for each, era in ERA_OF_TURN.items() if each <= turn}
    return frozenset(card for era in eras for card in cards_of(era, options))


def shuffle_in_new_era(state: State) -> None:
    """The discards stay where they are."""
    era = ERA_OF_TURN[state.turn]
    if state.turn != era.first_turn:
        return
    cards = cards_of(era, state.options)
    state.unseen |= cards
    state.tell(ERAS, "era-begins", era=era.id, cards=len(cards))
    if optional := cards & OPTIONAL:
        state.tell(OPTIONAL_CARDS, "optional-cards-join", cards=tuple(sorted(optional)))


def fill_hands(state: State) -> None:
    size = ERA_OF_TURN[state.turn].hand_size
    owed = [[Draw(side)] * (size - len(state.hands[side])) for side in SIDES]
    for side, draws in zip(SIDES, owed, strict=True):
        state.tell(DEALING, "hand-filled", side=side, cards=len(draws), size=size)
    if state.draw_pile_size < sum(map(len, owed)):
        state.tell(DEAL_ORDER, "pile-runs-short", cards=state.draw_pile_size)
    state.then(*(draw for pair in zip_longest(*owed) for draw in pair if draw))


def reshuffle_if_empty(state: State) -> None:
    if state.discards and not state.draw_pile_size:
        state.tell(RESHUFFLE, "reshuffled", cards=len(state.discards))
        state.unseen, state.discards = state.unseen.union(state.discards), ()


class Draw(Step[State], Frozen):
    side: Side

    def run(self, state: State) -> None:
        TurnUp(self.side).start(state)


class TurnUp(Chance[State, str], Frozen):
    """The top card of the draw pile is decided when it is seen, not when the pile is shuffled."""

    prompt = "turn-up"
    answers = EVERY_CARD
    side: Side

    def start(self, state: State) -> None:
        # The pile is empty here only if there were no discards when it ran out.
        reshuffle_if_empty(state)
        if not state.draw_pile_size:
            return
        if state.options.unknown_hands:
            self.receive(state, None)
            reshuffle_if_empty(state)
        else:
            state.then(self)

    def values(self, state: State) -> Mapping[str, Value]:
        return {"side": self.side}

    def shortlist(self, state: State) -> Container[str]:
        return state.unseen

    def objection(self, state: State, choice: str) -> Refusal | None:
        return None if choice in state.unseen else DEALING.refuse("not-in-pile", card=choice)

    def resolve(self, state: State, choice: str) -> None:
        state.unseen -= {choice}
        self.receive(state, choice)
        reshuffle_if_empty(state)

    def receive(self, state: State, card: str | None) -> None:
        if card:
            state.confide(self.side, DEALING, "card-drawn", side=self.side, card=card)
        add_to_hand(state, self.side, card)
