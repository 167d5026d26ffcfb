"""Drawings with notes, which explain a part of the table. Each shows a position of the engine's."""

from collections.abc import Callable, Sequence
from functools import partial
from string import ascii_lowercase
from typing import Any

from insuto.core import Scene, Value, Words
from insuto.core.drawing import annotated, div, join, notes, sequence
from insuto.games.hegemony.diagram.boards import Board
from insuto.games.hegemony.diagram.companies import company
from insuto.games.hegemony.diagram.money_flow import money_flow
from insuto.games.hegemony.diagram.painter import Painter
from insuto.games.hegemony.diagram.politics import bag, policy_table
from insuto.games.hegemony.diagram.subject import EVERYTHING, Subject
from insuto.games.hegemony.diagram.votes import votes
from insuto.games.hegemony.game import Game
from insuto.games.hegemony.pieces import CAPITALIST, MIDDLE, STATE, WORKING
from insuto.games.hegemony.position import Position
from insuto.games.hegemony.rules.elections import CUBES_PER_VOTE, PROPOSER_VP, SUPPORTER_VP
from insuto.games.hegemony.rules.labour import UNION_VP
from insuto.games.hegemony.rules.money import INTEREST_PER_LOAN
from insuto.games.hegemony.rules.rounds import PHASES
from insuto.games.hegemony.rules.scoring import VP_PER_NEW_STEP
from insuto.games.hegemony.rules.stocks import PUBLIC_ROOM
from insuto.games.hegemony.rules.turns import TURNS
from insuto.games.hegemony.rules.workers import WORKERS_PER_POPULATION
from insuto.games.hegemony.staging import stage

_FIGURES: dict[str, Value] = {
    "cubes": CUBES_PER_VOTE,
    "interest": INTEREST_PER_LOAN,
    "per_population": WORKERS_PER_POPULATION,
    "proposer": PROPOSER_VP,
    "room": PUBLIC_ROOM,
    "step": VP_PER_NEW_STEP,
    "supporter": SUPPORTER_VP,
    "turns": TURNS,
    "union": UNION_VP,
}
_MID_GAME: dict[str, Any] = {
    "vp": {WORKING: 14, MIDDLE: 16, CAPITALIST: 15, STATE: 13},
    "money": {WORKING: 42, MIDDLE: 35, CAPITALIST: 64, STATE: 85},
    "influence": {WORKING: 2, STATE: 3},
    "loans": {STATE: 1},
    "legitimacy": (5, 3, 4),
    "tokens": {WORKING: 1},
    "prosperity": {WORKING: 3, MIDDLE: 2},
    "goods": {WORKING: {"health": 4}, MIDDLE: {"education": 3}},
    "stock": {MIDDLE: {"food": 3}, CAPITALIST: {"food": 5, "luxury": 8}},
    "benefits": {WORKING: {"food": 2}},
    "unemployed": {
        WORKING: ["unskilled", "unskilled", "luxury"],
        MIDDLE: ["unskilled", "food", "food"],
    },
    "companies": {"clinic": WORKING},
    "unions": ["health"],
    "capital": 80,
    "wealth": 4,
    "zone": {"food": 6},
}
_BOARD_PARTS = {
    WORKING: ("money", "population", "prosperity", "goods", "unemployed", "unions", "benefits"),
    MIDDLE: ("money", "population", "prosperity", "stock", "goods", "unemployed"),
    CAPITALIST: ("money", "capital", "influence", "wealth", "stock", "zone"),
    STATE: ("money", "loans", "influence", "legitimacy", "tokens", "stock"),
}


def _explained(
    words: Words, name: str, parts: Sequence[str], draw: Callable[[Painter], str]
) -> str:
    """The signs are small letters, since capitals stand for roles and sections."""
    pen = Painter(words, signs=dict(zip(parts, ascii_lowercase, strict=False)))
    texts = (pen.say(f"notes.{name}.{part}", **_FIGURES) for part in parts)
    return annotated("hg", div("hg-specimen", draw(pen)), notes(texts, ascii_lowercase))


def _board(seat: str, words: Words) -> str:
    subject = Subject(Scene(stage(Position(**_MID_GAME))), EVERYTHING)
    return _explained(
        words,
        seat,
        _BOARD_PARTS[seat],
        lambda pen: Board(subject, pen, seat).draw(with_companies=False),
    )


def _company(words: Words) -> str:
    shop = stage(Position(committed=["supermarket"])).companies["supermarket"]
    parts = ("cost", "slots", "output", "wages")
    return _explained(words, "company", parts, lambda pen: div("hg-big", company(pen, shop, shop)))


def _policy_table(words: Words) -> str:
    state = stage(Position(bills={"2A": WORKING, "6C": CAPITALIST}, agenda="BACAC"))
    subject = Subject(Scene(state), EVERYTHING)
    parts = ("1C", "2A", "3C", "multiplier")
    return _explained(words, "policies", parts, partial(policy_table, subject))


def _election(words: Words) -> str:
    influence = {STATE: 3, CAPITALIST: 2}
    game = Game.at(phase="votes", bills={"4A": WORKING}, influence=influence)
    game.vote(against=[MIDDLE, CAPITALIST], cubes="WWMCC", bids={STATE: 2, CAPITALIST: 1})
    subject = Subject(Scene(game.state, game.position, tuple(game.story())))
    parts = ("bill", "for", "working-cubes", "state-bid", "result", "bag")
    return _explained(
        words, "election", parts, lambda pen: join(votes(subject, pen), bag(subject, pen))
    )


def _round_sequence(words: Words) -> str:
    steps = sequence(words, PHASES, range(1, len(PHASES) + 1), **_FIGURES)
    return annotated("hg", steps)


PICTURES: dict[str, Callable[[Words], str]] = {
    **{f"{seat}-board": partial(_board, seat) for seat in _BOARD_PARTS},
    "company-card": _company,
    "election": _election,
    "money-flow": money_flow,
    "policy-table": _policy_table,
    "round-sequence": _round_sequence,
}
