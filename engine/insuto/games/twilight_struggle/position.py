"""Hand-written positions."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from insuto.core import BadPosition, Defect, Frame, FrozenMap, did_you_mean
from insuto.games.twilight_struggle.components import CARDS
from insuto.games.twilight_struggle.defects import defects
from insuto.games.twilight_struggle.lasting import Lasting, Play
from insuto.games.twilight_struggle.rules.deck import ERA_OF_TURN, cards_in_game
from insuto.games.twilight_struggle.rules.defcon import PEACE
from insuto.games.twilight_struggle.rules.events import EVENTS, player_of
from insuto.games.twilight_struggle.rules.rounds import ActionRound, rounds_of
from insuto.games.twilight_struggle.rules.setup import EMPTY_MAP, OPENINGS
from insuto.games.twilight_struggle.rules.turn import LAST_TURN, EndTurn, PlayTurn
from insuto.games.twilight_struggle.sides import SIDES, US, USSR, Side, both
from insuto.games.twilight_struggle.state import Board, ChinaCard, Options, Slots, State

PHASES = ("headline", "action", "turn-end")


@dataclass(frozen=True, kw_only=True)
class Position:
    """What `Game.at` takes. Whatever is left out is as at the start of a game, on an empty map."""

    turn: int = 1
    phase: Literal["headline", "action", "turn-end"] = "action"
    action_round: int = 1
    to_play: Side = USSR

    influence: Mapping[str, tuple[int, int]] = field(default_factory=dict)
    """US and USSR influence, by country."""
    set_up: bool = False
    """Put the fixed starting influence in every country that `influence` does not name."""

    vp: int = 0
    """The US lead; a Soviet lead is negative."""
    defcon: int = PEACE
    military_ops: Mapping[Side, int] = field(default_factory=dict)
    space: Mapping[Side, int] = field(default_factory=dict)

    hands: Mapping[Side, Sequence[str | None]] = field(default_factory=dict)
    """A hand that is not given holds unknown cards, as does a None."""
    draw_pile: Sequence[str] | None = None
    """If given, cards are dealt face up, and every card not placed elsewhere is a discard."""
    discards: Sequence[str] = ()
    happened: Sequence[str] | Mapping[str, Side] = ()
    """Earlier events: starred cards are removed, and lasting effects are in play. A neutral event
    needs the side that played it."""
    china_card: Side = USSR
    china_card_face_up: bool = True
    optional_cards: bool = True

    def state(self) -> State:
        if found := list(self._defects()):
            raise BadPosition(found)
        options = Options(self.optional_cards, unknown_hands=self.draw_pile is None)
        hands = FrozenMap((side, self.hand(side)) for side in SIDES)
        in_play = tuple(self._in_play())
        on_table = tuple(effect.play.card for effect in in_play if effect.keeps_card)
        removed = tuple(card for card in self.happened if CARDS[card].starred)
        placed = {*hands[US], *hands[USSR], *self.discards, *on_table, *removed}
        rest = cards_in_game(options, self.turn) - placed
        unseen = rest if self.draw_pile is None else frozenset(self.draw_pile)
        state = State(
            options=options,
            turn=self.turn,
            action_round=0 if self.phase == "headline" else self.action_round,
            phasing=self.to_play,
            influence=self._board(),
            influence_at_round_start=self._board(),
            vp=self.vp,
            defcon=self.defcon,
            military_ops=FrozenMap({**both(0), **self.military_ops}),
            space=FrozenMap({**both(0), **self.space}),
            unseen=unseen,
            hands=hands,
            on_table=on_table,
            discards=(*self.discards, *sorted(rest - unseen)),
            removed=removed,
            china_card=ChinaCard(self.china_card, self.china_card_face_up),
            in_play=in_play,
            stack=self._stack(),
        )
        found = list(defects(state))
        if not found and not 1 <= self.action_round <= rounds_of(state, self.to_play):
            text = f"{self.to_play} has no action round {self.action_round} this turn"
            found.append(Defect(text, "no-such-round", side=self.to_play, round=self.action_round))
        if found:
            raise BadPosition(found)
        return state

    def _defects(self) -> Iterator[str]:
        """What must be right before a state can even be put together."""
        if self.turn not in ERA_OF_TURN:
            yield f"the turn must be from 1 to {LAST_TURN}, not {self.turn!r}"
        if self.phase not in PHASES:
            yield f"the phase must be one of {', '.join(PHASES)}, not {self.phase!r}"
        players = self.happened.values() if isinstance(self.happened, Mapping) else ()
        by_side = (*self.military_ops, *self.space, *self.hands, *players)
        for side in dict.fromkeys((self.to_play, self.china_card, *by_side)):
            if side not in SIDES:
                yield f"there is no side {side!r}{did_you_mean(side, SIDES)}"
        for country, pair in self.influence.items():
            if not isinstance(pair, tuple | list) or len(pair) != len(SIDES):
                yield f"the influence in {country} must be a pair (us, ussr), not {pair!r}"
        for card in self.happened:
            if card not in CARDS:
                yield f"there is no card {card!r}{did_you_mean(card, CARDS)}"
            elif CARDS[card].side is None and not players and any(lasting_effects(card)):
                yield f"{card} is neutral, so say who played it: happened={{{card!r}: 'us'}}"

    def _board(self) -> Board:
        board = EMPTY_MAP
        for side in SIDES:
            fixed = OPENINGS[side].fixed if self.set_up else {}
            given = {c: us if side == US else ussr for c, (us, ussr) in self.influence.items()}
            board = board.put(side, FrozenMap({**board[side], **fixed, **given}))
        return board

    def hand(self, side: Side) -> Slots:
        if side in self.hands or self.draw_pile is not None:
            return tuple(self.hands.get(side, ()))
        era = ERA_OF_TURN[self.turn]
        played = {
            "headline": 0,
            "action": self.action_round + (side == USSR and self.to_play == US),
            "turn-end": era.action_rounds + 1,
        }
        return (None,) * (era.hand_size - played[self.phase])

    def _in_play(self) -> Iterator[Lasting]:
        for card in self.happened:
            player = self.happened[card] if isinstance(self.happened, Mapping) else self.to_play
            for effect in lasting_effects(card):
                yield replace(effect, play=Play(card, player_of(card, player)))

    def _stack(self) -> tuple[Frame[State], ...]:
        if self.phase == "headline":
            return (PlayTurn(),)
        if self.phase == "action":
            return EndTurn(), ActionRound(self.to_play, self.action_round)
        return (EndTurn(),)


def lasting_effects(card: str) -> Iterable[Lasting]:
    return (effect for effect in EVENTS[card].effects if isinstance(effect, Lasting))
