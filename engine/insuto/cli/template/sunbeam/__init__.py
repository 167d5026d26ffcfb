"""Sunbeam: two cats, a row of cushions and one patch of sun."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Self

from insuto.core import Box, Choice, FrozenMap, Ruleset, Table
from sunbeam.diagram import draw
from sunbeam.rules import START, MoveTheSun, State

__all__ = ["BOX", "Game"]


@dataclass(frozen=True)
class Options:
    """What players may choose before a game. Sunbeam has nothing."""


def position(tama: int = START["tama"], kuro: int = START["kuro"], naps: int = 0) -> State:
    """The start of Tama's turn, with each cat on the given cushion and both with so many naps."""
    return State(
        stack=(MoveTheSun(),),
        cushions=FrozenMap(tama=tama, kuro=kuro),
        naps=FrozenMap(tama=naps, kuro=naps),
    )


RULESET = Ruleset("sunbeam", __name__, State, Options, set_up=lambda options: position())


class Game(Table[State]):
    """A game in the players' own verbs, so that an example reads like a turn at the table."""

    @classmethod
    def at(cls, **where: int) -> Self:
        return cls(RULESET, position=position(**where))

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


BOX = Box(RULESET, diagram=draw, bot=bot)
