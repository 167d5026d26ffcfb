"""Face-down piles. A card is unknown until it is drawn, so the draw is the chance."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from insuto.core import Refusal, Rule, Value, WeightedChance
from insuto.games.hegemony.components import DECKS
from insuto.games.hegemony.rules.tasks import Effect, Task, without
from insuto.games.hegemony.state import State

HANDS = Rule("hands")

HAND_SIZE = 7


class Draw(Task, WeightedChance[State, str]):
    prompt = "draw"
    pile_name: ClassVar[str]
    copies: ClassVar[Mapping[str, int]]

    def pile(self, state: State) -> Mapping[str, int]:
        """The copies of each card that the pile began with."""
        return self.copies

    def place(self, state: State, card: str) -> None:
        raise NotImplementedError

    def values(self, state: State) -> Mapping[str, Value]:
        return {"pile": self.pile_name}

    def choices(self, state: State) -> Sequence[str]:
        return tuple(self.pile(state))

    def weight(self, state: State, choice: str) -> int:
        seen = sum(player.peeked.count(choice) for player in state.players.values())
        return self.pile(state)[choice] - state.drawn.count(choice) - seen

    def objection(self, state: State, choice: str) -> Refusal | None:
        return None if self.weight(state, choice) else self.cause.refuse("not-in-pile", card=choice)

    def is_needed(self, state: State) -> bool:
        return any(self.options(state))

    def resolve(self, state: State, choice: str) -> None:
        state.drawn = (*state.drawn, choice)
        self.place(state, choice)

    def seen_by(self, state: State, seat: str) -> tuple[str, ...]:
        """What a player has seen of this pile. Where a view hides that, it may be any card."""
        is_hidden = None in state.players[seat].peeked
        return (*peeked(state, seat), *(self.options(state) if is_hidden else ()))


def peek(state: State, seat: str, card: str, rule: Rule) -> None:
    state.update(seat, peeked=(*state.players[seat].peeked, card))
    state.confide(seat, rule, "peeked", seat=seat, card=card)


def peeked(state: State, seat: str) -> tuple[str, ...]:
    return tuple(filter(None, state.players[seat].peeked))


def identify(state: State, seat: str, card: str) -> None:
    """A card that a view has hidden becomes known when it is used."""
    if card not in (seen := state.players[seat].peeked):
        state.update(seat, peeked=(*without(seen, None), card))


class DiscardPeeked(Effect):
    def run(self, state: State) -> None:
        state.drawn = (*state.drawn, *peeked(state, self.seat))
        state.update(self.seat, peeked=())


def copies_unseen(state: State, seat: str, card: str) -> int:
    player = state.players[seat]
    return DECKS[seat][card].copies - (*player.hand, *player.discards).count(card)


def may_hold(state: State, seat: str, card: str) -> bool:
    hand = state.players[seat].hand
    return card in hand or (None in hand and copies_unseen(state, seat, card) > 0)


class DrawActionCard(Task, WeightedChance[State, str]):
    prompt = "action-card"

    def values(self, state: State) -> Mapping[str, Value]:
        return {"seat": self.seat}

    def choices(self, state: State) -> Sequence[str]:
        return tuple(DECKS[self.seat])

    def weight(self, state: State, choice: str) -> int:
        return copies_unseen(state, self.seat, choice)

    def objection(self, state: State, choice: str) -> Refusal | None:
        return None if self.weight(state, choice) else HANDS.refuse("not-in-pile", card=choice)

    def resolve(self, state: State, choice: str) -> None:
        state.update(self.seat, hand=(*state.players[self.seat].hand, choice))
        state.confide(self.seat, HANDS, "card-drawn", seat=self.seat, card=choice)


class FillHands(Effect):
    def run(self, state: State) -> None:
        for seat in state.seats:
            hand = state.players[seat].hand
            cards = HAND_SIZE - len(hand)
            state.tell(HANDS, "hand-filled", seat=seat, cards=cards, total=HAND_SIZE)
            if None in hand:
                # A hand that a position leaves unknown stays so.
                state.update(seat, hand=(*hand, *[None] * cards))
            else:
                state.then(*[DrawActionCard(seat=seat)] * cards)
