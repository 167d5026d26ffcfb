"""The end of the game."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NoReturn

from insuto.core import Rule, at_least, unconfirmed
from insuto.games.troyes.pieces import Goods
from insuto.games.troyes.rules.cathedral import LEVELS
from insuto.games.troyes.rules.goods import gain, lose_vp
from insuto.games.troyes.rules.tallies import tally
from insuto.games.troyes.state import State

OPEN_EVENTS = Rule("open-events")
TRADESMEN_SCORE = Rule("tradesmen-score")
CATHEDRAL_PENALTY = Rule("cathedral-penalty")
CHARACTERS_SCORE = Rule("characters-score")
CHARACTER_LADDERS = unconfirmed("character-ladders")
WINNING = Rule("winning")
TIED_GAME = unconfirmed("tied-game")

PER_OPEN_EVENT = Goods(vp=1)
VP_PER_MISSING_LEVEL = 2
CHARACTER_VP = (1, 3, 6)
THRESHOLD_TEST = at_least


@dataclass(frozen=True)
class Character:
    counts: str
    thresholds: tuple[int, int, int]
    count: Callable[[State, str], int]

    def vp(self, count: int) -> int:
        rungs = zip(self.thresholds, CHARACTER_VP, strict=True)
        return max((vp for least, vp in rungs if THRESHOLD_TEST(count, least)), default=0)


CHARACTERS = {
    "chretien": Character(
        "citizens_in_buildings",
        (3, 5, 7),
        lambda state, seat: sum(spaces.count(seat) for spaces in state.buildings.values()),
    ),
    "urban": Character(
        "cathedral_cubes", (3, 5, 7), lambda state, seat: tally(state, seat, "cathedral_cubes")
    ),
    "thibaut": Character("deniers", (6, 12, 18), lambda state, seat: state.players[seat].deniers),
    "hugues": Character(
        "influence", (5, 10, 15), lambda state, seat: state.players[seat].influence
    ),
    "florentin": Character(
        "tradesmen",
        (2, 4, 6),
        lambda state, seat: sum(seat in each.tradesmen for each in state.workshops.values()),
    ),
    "henry": Character(
        "events_won", (1, 3, 5), lambda state, seat: len(state.players[seat].events_won)
    ),
}


def missing_levels(state: State, seat: str) -> int:
    built = {
        level for column in state.cathedral for level, cube in enumerate(column) if cube == seat
    }
    return LEVELS - len(built)


def score_the_board(state: State, seat: str) -> None:
    if events := tally(state, seat, "events_fought"):
        state.tell(OPEN_EVENTS, "counted", seat=seat, what="events_fought", count=events)
        gain(state, seat, PER_OPEN_EVENT.times(events), OPEN_EVENTS)
    for card, workshop in state.workshops.items():
        if seat in workshop.spaces:
            vp = state.cards.activity(card).vp_spaces[workshop.spaces.index(seat)]
            state.tell(TRADESMEN_SCORE, "tradesman-scores", seat=seat, card=card)
            gain(state, seat, Goods(vp=vp), TRADESMEN_SCORE)
    if levels := missing_levels(state, seat):
        state.tell(CATHEDRAL_PENALTY, "levels-missing", seat=seat, levels=levels)
        lose_vp(state, seat, VP_PER_MISSING_LEVEL * levels, CATHEDRAL_PENALTY)


def score_character(state: State, holder: str, name: str) -> None:
    character = CHARACTERS[name]
    state.tell(CHARACTERS_SCORE, "character-shown", seat=holder, character=name)
    for seat in state.seats:
        count = character.count(state, seat)
        state.tell(CHARACTER_LADDERS, "counted", seat=seat, what=character.counts, count=count)
        gain(state, seat, Goods(vp=character.vp(count)), CHARACTERS_SCORE)


def final_scoring(state: State) -> NoReturn:
    for seat in state.seats:
        score_the_board(state, seat)
    for seat in state.seats:
        for name in filter(None, state.players[seat].characters):
            score_character(state, seat, name)
    totals = {seat: vp for seat in state.seats if (vp := state.players[seat].vp) is not None}
    for seat, total in totals.items():
        state.tell(WINNING, "final-total", seat=seat, vp=total)
    winners = [seat for seat, total in totals.items() if total == max(totals.values())]
    state.finish(TIED_GAME if winners[1:] else WINNING, *winners)
