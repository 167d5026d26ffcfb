"""The ways to meet the black dice."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import TypeVar

from insuto.core import Calculator, Field, IllegalMove, Inputs, Line, compound
from insuto.games.troyes.calculators.setting import PLENTY, RIVAL, YOU, given, series
from insuto.games.troyes.game import Game
from insuto.games.troyes.pieces import COLOURS, Die
from insuto.games.troyes.rules.black_dice import strength
from insuto.games.troyes.rules.dice import DIE_FACES, faces

_T = TypeVar("_T")

_LONGEST_ROW = 6
"""The most dice of either side that the form takes."""
_WAYS_SHOWN = 3
_FACES = {Die(YOU, c, value).face: Die(YOU, c, value) for c in COLOURS for value in DIE_FACES}


def _black_form(inputs: Inputs) -> list[Field]:
    usual = [compound("face", *each) for each in (("red", 3), ("white", 4), ("yellow", 1))]
    return [
        *series("black", DIE_FACES, (5, 2), _LONGEST_ROW, inputs),
        *series("own", tuple(_FACES), usual, _LONGEST_ROW, inputs),
    ]


def _black(inputs: Inputs) -> list[Line]:
    highest, *others = sorted(map(int, given("black", inputs)), reverse=True)
    dice = sorted(_FACES[str(face)] for face in given("own", inputs))
    game = Game.at(
        dice={YOU: [_text(die) for die in dice], RIVAL: ["red 1"]},
        black_dice=[highest, *others],
        influence={YOU: 0},
        vp={YOU: PLENTY},
    )
    if "give_way" in game.options:
        game.give_way()
        lost = PLENTY - (game.vp(YOU) or 0)
        return [Line("unable", {"value": highest, "strength": strength(dice), "vp": lost})]
    return [line for also in _subsets(others) for line in _ways(game, dice, highest, also)]


def _ways(game: Game, dice: Sequence[Die], highest: int, also: Sequence[int]) -> Iterator[Line]:
    """The sets of dice that will do with none to spare, those of fewest pips first."""
    ways: list[tuple[Die, ...]] = []
    for picked in _subsets(dice):
        if not any(Counter(way) <= Counter(picked) for way in ways):
            trial = game.from_here()
            try:
                trial.counter(*map(_text, picked), also=also)
            except IllegalMove:
                continue
            ways.append(picked)
            influence = trial.influence(YOU)
    ways.sort(key=lambda way: sum(die.value for die in way))
    foes = (highest, *also)
    for way in ways[:_WAYS_SHOWN]:
        yield Line("way", {"foes": foes, "dice": faces(way), "influence": influence})
    if more := len(ways[_WAYS_SHOWN:]):
        yield Line("more-ways", {"foes": foes, "more": more})


def _subsets(things: Sequence[_T]) -> Iterator[tuple[_T, ...]]:
    """Smallest first. Of sorted things, alike ones give no subset twice."""
    for size in range(len(things) + 1):
        yield from dict.fromkeys(combinations(things, size))


def _text(die: Die) -> str:
    return f"{die.colour} {die.value}"


BLACK_DICE = Calculator(_black_form, _black)
