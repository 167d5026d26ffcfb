"""Setting up: the first player, the starting locations and the opening hands."""

from collections import Counter
from dataclasses import dataclass
from typing import ClassVar

from insuto.core import BadInput, Chance, FrozenMap, Refusal, Rule, Step, unconfirmed
from insuto.games.wars_tcg import catalogue, practice
from insuto.games.wars_tcg.catalogue import CARDS
from insuto.games.wars_tcg.rules.decisions import PlayerDecision
from insuto.games.wars_tcg.rules.decks import DECK_CARDS, illegal_decks, present_deck
from insuto.games.wars_tcg.rules.locations import lay_out
from insuto.games.wars_tcg.rules.piles import TurnUp, pass_top, put_on, refill, unseen
from insuto.games.wars_tcg.rules.turn import BeginTurn
from insuto.games.wars_tcg.slots import Slots
from insuto.games.wars_tcg.state import ASIDE, HAND, PILES, RESERVE, SEATS, Decks, State, opponent

FIRST_PLAYER = Rule("first-player")
STARTING_LOCATION = Rule("starting-location")
LOCATION_CLASH = unconfirmed("location-clash")
OPENING_HAND = Rule("opening-hand")

HAND_SIZE = 8

# For pages to bind figures to.
REAL_CARDS = catalogue.REAL_CARDS
PRACTICE_CARDS = practice.PRACTICE_CARDS


def set_up(options: Decks) -> State:
    if faults := "; ".join(illegal_decks(options)):
        raise BadInput(faults)
    empty: FrozenMap[str, Slots] = FrozenMap(dict.fromkeys(PILES, ()))
    piles = empty.put(RESERVE, (None,) * DECK_CARDS)
    return State(options=options, piles=FrozenMap(dict.fromkeys(SEATS, piles)), stack=(SetUp(),))


@dataclass(frozen=True)
class SetUp(Step[State]):
    def run(self, state: State) -> None:
        for seat in SEATS:
            present_deck(state, seat)
        state.then(PickFirstPlayer(), PickLocations(), DealHands(), BeginTurn())


@dataclass(frozen=True)
class PickFirstPlayer(Chance[State, str]):
    prompt: ClassVar[str] = "first-player"

    def choices(self, state: State) -> tuple[str, ...]:
        return SEATS

    def resolve(self, state: State, choice: str) -> None:
        state.to_play = choice
        state.tell(FIRST_PLAYER, "goes-first", seat=choice)


@dataclass(frozen=True)
class PickLocations(Step[State]):
    def run(self, state: State) -> None:
        picks = PickLocation(state.to_play), PickLocation(opponent(state.to_play))
        for pick in picks:
            if not any(pick.options(state)):
                state.tell(LOCATION_CLASH, "no-location-left", seat=pick.seat)
                state.finish(LOCATION_CLASH)
        state.then(*picks, RevealLocations())


@dataclass(frozen=True)
class PickLocation(PlayerDecision[str]):
    prompt: ClassVar[str] = "starting-location"

    def choices(self, state: State) -> tuple[str, ...]:
        return tuple(Counter(state.options.deck(self.seat)))

    def objection(self, state: State, choice: str) -> Refusal | None:
        if not CARDS[choice].is_a("location"):
            return STARTING_LOCATION.refuse("not-a-location", card=choice)
        if choice not in unseen(state, self.seat):
            return LOCATION_CLASH.refuse("set-aside", card=choice)
        return None

    def resolve(self, state: State, choice: str) -> None:
        _, *rest = state.piles[self.seat][RESERVE]
        refill(state, self.seat, RESERVE, rest)
        put_on(state, self.seat, ASIDE, choice)


@dataclass(frozen=True)
class RevealLocations(Step[State]):
    def run(self, state: State) -> None:
        if hidden := [seat for seat in SEATS if not state.piles[seat][ASIDE][0]]:
            # Play has gone on from a view that lacks a pick, so that is made again.
            for seat in hidden:
                refill(state, seat, ASIDE, state.piles[seat][ASIDE][1:])
                put_on(state, seat, RESERVE, None)
            state.then(*map(PickLocation, hidden), self)
            return
        south, north = (str(state.piles[seat][ASIDE][0]) for seat in SEATS)
        state.tell(STARTING_LOCATION, "locations-revealed", south=south, north=north)
        if south == north:
            state.tell(LOCATION_CLASH, "locations-clash", card=south)
            state.then(PickLocations())
            return
        for seat, card in zip(SEATS, (south, north), strict=True):
            _, *clashed = state.piles[seat][ASIDE]
            refill(state, seat, ASIDE, ())
            refill(state, seat, RESERVE, (*state.piles[seat][RESERVE], *(None for _ in clashed)))
            lay_out(state, seat, CARDS[card])


@dataclass(frozen=True)
class DealHands(Step[State]):
    def run(self, state: State) -> None:
        for seat in SEATS:
            left = len(state.piles[seat][RESERVE]) - HAND_SIZE
            state.tell(OPENING_HAND, "hand-dealt", seat=seat, cards=HAND_SIZE, reserve=left)
            state.then(*(TurnUp(seat, RESERVE), Deal(seat)) * HAND_SIZE)


@dataclass(frozen=True)
class Deal(Step[State]):
    seat: str

    def run(self, state: State) -> None:
        pass_top(state, self.seat, RESERVE, HAND)
