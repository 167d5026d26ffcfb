from random import Random

import pytest

from insuto.core.playout import seated
from insuto.games.hegemony import Game
from insuto.games.hegemony.box import BOX

BOT = seated(BOX.bot)


def take_turn(game):
    seat = game.actor
    while game.actor == seat:
        game.choose(BOT(game.state, Random(0)))


def test_it_uses_what_it_has_bought():
    game = Game.at(goods={"working": {"luxury": 3}})
    take_turn(game)
    assert game.prosperity("working") >= 1


def test_the_state_raises_its_legitimacy():
    game = Game.at(to_play="state", legitimacy=(1, 1, 5), events=["drought"])
    take_turn(game)
    assert sum(sorted(game.legitimacy)[:2]) > 2


@pytest.mark.parametrize(("bill", "side"), [("2A", "for"), ("2C", "against")])
def test_the_working_class_votes_for_its_wages(bill, side):
    game = Game.at(phase="elections", bills={bill: "middle"})
    assert game.actor == "working"
    assert BOT(game.state, Random(0)) == side
