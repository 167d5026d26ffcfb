"""Drawings that show no game in progress."""

from collections.abc import Callable, Iterable
from string import ascii_uppercase

from insuto.core import Value, Words
from insuto.core.drawing import Pen, annotated, grid, notes, sequence
from insuto.games.troyes.diagram.cards import Dealer
from insuto.games.troyes.position import Position
from insuto.games.troyes.rules.activities import ACTIVITY_ROUNDS
from insuto.games.troyes.rules.buildings import BISHOPRIC, PALACE
from insuto.games.troyes.rules.groups import MOST_DICE
from insuto.games.troyes.rules.rounds import INCOME_PER_ROUND


def _activity_anatomy(words: Words) -> str:
    state = Position(
        activities={"weaver": ["blue", "green", "orange"], "chaplain": ["green"]},
        cubes={"chaplain": ["green", "green"]},
    ).state()
    card = state.cards.activity("weaver")
    signs = _signs("dice", "hire", "effect", "spaces", "picture", "cubes")
    tiles = (
        Dealer(state, state, Pen(words, signs=signs)).activity(card.id),
        Dealer(state, state, Pen(words, signs={"cubes": signs["cubes"]})).activity("chaplain"),
    )
    texts = _notes(words, "activity", signs, colour=card.colour, divisor=card.divisor)
    return annotated("tr", grid(tiles), texts)


def _event_anatomy(words: Words) -> str:
    state = Position(events={"deserters": ["blue", "blue", "green"]}).state()
    threat = state.row[-1]
    card = state.cards.event(threat.card)
    signs = _signs("dice", "rewards", "effect", "brings", "banners")
    drawn = Dealer(state, state, Pen(words, signs=signs)).event(card.id, threat.cubes)
    texts = _notes(words, "event", signs, colour=card.fought_with, divisor=card.divisor)
    return annotated("tr", grid(drawn), texts)


def _round_sequence(words: Words) -> str:
    phases = ("activities", "income", "workforce", "events", "actions", "end")
    steps = sequence(
        words,
        phases,
        range(len(phases)),
        last=max(ACTIVITY_ROUNDS),
        income=INCOME_PER_ROUND.deniers,
        palace=PALACE.wage,
        bishopric=BISHOPRIC.wage,
        most=MOST_DICE,
    )
    return annotated("tr", steps)


def _signs(*parts: str) -> dict[str, str]:
    return dict(zip(parts, ascii_uppercase, strict=False))


def _notes(words: Words, card: str, parts: Iterable[str], **values: Value) -> str:
    return notes(Pen(words).say(f"anatomy.{card}.{part}", **values) for part in parts)


PICTURES: dict[str, Callable[[Words], str]] = {
    "activity-anatomy": _activity_anatomy,
    "event-anatomy": _event_anatomy,
    "round-sequence": _round_sequence,
}
