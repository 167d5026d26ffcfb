"""Sunbeam: two cats, a row of cushions and one patch of sun."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Self

from insuto.core import Box, Choice, Dial, Editor, FrozenMap, Ruleset, Table, dial
from sunbeam.diagram import draw
from sunbeam.rules import CUSHIONS, NAPS_TO_WIN, START, MoveTheSun, State

__all__ = ["BOX", "Game"]


@dataclass(frozen=True)
class Options:
    """What players may choose before a game. Sunbeam has nothing."""


@dataclass(frozen=True)
class Position:
    """The start of Tama's turn, with each cat on the given cushion and both with so many naps."""

    tama: int = START["tama"]
    kuro: int = START["kuro"]
    naps: int = 0

    def state(self) -> State:
        return State(
            stack=(MoveTheSun(),),
            cushions=FrozenMap(tama=self.tama, kuro=self.kuro),
            naps=FrozenMap(tama=self.naps, kuro=self.naps),
        )


RULESET = Ruleset("sunbeam", __name__, State, Options, set_up=lambda options: Position().state())


class Game(Table[State]):
    """A game in the players' own verbs, so that an example reads like a turn at the table."""

    @classmethod
    def at(cls, **where: int) -> Self:
        return cls(RULESET, position=Position(**where).state())

    def roll(self, die: int) -> None:
        self.choose(die)

    def hop(self, cushion: int) -> None:
        self.choose(cushion)

    def cushion(self, cat: str) -> int:
        return self.state.cushions[cat]

    def naps(self, cat: str) -> int:
        return self.state.naps[cat]


def bot(view: State, options: Sequence[Choice], rng: Random) -> Choice:
    """Naps if it can, and otherwise crowds the other cat."""
    rival = view.cushions[view.rival]
    return min(options, key=lambda cushion: (cushion != view.sun, abs(int(cushion) - rival)))


def describe(state: State) -> Position:
    return Position(**state.cushions, naps=state.naps["tama"])


def panels(at: Position) -> dict[str, list[Dial[Position]]]:
    """What a reader may change on the Try it page."""
    cats = [dial(at, cat, choices=CUSHIONS) for cat in START]
    return {"cats": [*cats, dial(at, "naps", choices=range(NAPS_TO_WIN))]}


BOX = Box(RULESET, diagram=draw, bot=bot, editor=Editor(Game, Position(), describe, panels))
