"""The dice in the city square."""

from collections.abc import Iterable
from typing import TypeVar

from insuto.core import Chance, Frozen, compound
from insuto.games.troyes.pieces import Die
from insuto.games.troyes.state import State

_T = TypeVar("_T")

DIE_FACES = (1, 2, 3, 4, 5, 6)


class Roll(Chance[State, int], Frozen):
    prompt = "roll"
    answers = DIE_FACES


def district(state: State, owner: str) -> tuple[Die, ...]:
    return tuple(die for die in state.dice if die.district == owner)


def by_id(state: State) -> dict[str, Die]:
    return {die.id: die for die in state.dice}


def less(pieces: Iterable[_T], taken: Iterable[_T]) -> tuple[_T, ...]:
    """What is left of some dice or cubes. Of two that are alike, taking one leaves the other."""
    left = list(pieces)
    for each in taken:
        if each in left:
            left.remove(each)
    return tuple(left)


def back(piece: str) -> str:
    """The choice that puts one picked die or cube back."""
    return compound("back", piece)


def one_fewer(picked: tuple[Die, ...]) -> dict[str, tuple[Die, ...]]:
    return {back(die.id): less(picked, [die]) for die in picked}


def swap_dice(state: State, old: Iterable[Die], new: Iterable[Die] = ()) -> None:
    state.dice = tuple(sorted((*less(state.dice, old), *new)))


def faces(dice: Iterable[Die]) -> tuple[str, ...]:
    return tuple(die.face for die in dice)
