"""Drawings that show no game in progress."""

from collections.abc import Callable, Mapping
from functools import partial
from string import ascii_uppercase

from insuto.core import Scene, Value, Words
from insuto.core.drawing import Pen, annotated, bold, div, notes, sequence
from insuto.games.wars_tcg.diagram.cards import whole_card
from insuto.games.wars_tcg.diagram.cycle import energy_cycle
from insuto.games.wars_tcg.diagram.scene import table
from insuto.games.wars_tcg.diagram.subject import Subject
from insuto.games.wars_tcg.position import Position
from insuto.games.wars_tcg.practice import PRACTICE_CARDS
from insuto.games.wars_tcg.rules.battle import BATTLE_STEPS, DESTINY_TACTICS
from insuto.games.wars_tcg.rules.moving import MOVE_COST
from insuto.games.wars_tcg.rules.turn import OWN_ENERGY, PHASES

_ANATOMIES = {
    "unit": {"crawler": "cost destiny needs type strength keywords"},
    "location": {"spaceport": "theirs title yours gives", "callisto_orbit": "type"},
    "ship": {"flagship": "title strength capacity keywords"},
    "weapon": {"rifle": "type text"},
    "asset": {"reactor": "type", "armour": "text"},
    "order": {"salvage": "type", "volley": "text"},
    "inverter": {"shifter": "strength text inverted"},
}
"""The practice cards that show each kind, and the parts of them that have a note."""


def _anatomy(cards: Mapping[str, str], kind: str, words: Words) -> str:
    letters = iter(ascii_uppercase)
    drawn, texts = [], []
    for name, parts in cards.items():
        pen = Pen(words, signs=dict(zip(parts.split(), letters, strict=False)))
        drawn.append(whole_card(PRACTICE_CARDS[name], pen, kind="wt-large"))
        texts += [pen.say(f"anatomy.{kind}.{each}") for each in pen.signs]
    practice = div("wt-legend", bold(Pen(words).say("practice")))
    return annotated("wt", div("wt-specimens", drawn, practice), notes(texts))


def _table(words: Words) -> str:
    state = Position(
        row=["spaceport", "crater", "callisto_orbit", "geysers"],
        south={"spaceport": ["trooper"], "callisto_orbit": ["carrier"], "carrier": ["duellist"]},
        north={"crater": ["brute"]},
        active={"south": 3, "north": 1},
        hand={"south": 5, "north": 6},
    ).state()
    parts = {
        "region": "callisto",
        "site": "place:spaceport",
        "sector": "place:callisto_orbit",
        "icons": "south place:crater",
        "cards": "piece:north:brute",
        "piles": "south",
    }
    pen = Pen(words, signs=dict(zip(parts.values(), ascii_uppercase, strict=False)))
    texts = (pen.say(f"anatomy.table.{each}") for each in parts)
    return annotated("wt", table(Subject(Scene(state), pen)), notes(texts))


def _steps(steps: tuple[str, ...], words: Words, **values: Value) -> str:
    return annotated("wt", sequence(words, steps, range(1, len(steps) + 1), **values))


PICTURES: dict[str, Callable[[Words], str]] = {
    "energy-cycle": energy_cycle,
    "table": _table,
    "turn": partial(_steps, PHASES, own=OWN_ENERGY, cost=MOVE_COST),
    "battle": partial(_steps, tuple(BATTLE_STEPS), tactics=DESTINY_TACTICS),
    **{f"{kind}-card": partial(_anatomy, cards, kind) for kind, cards in _ANATOMIES.items()},
}
