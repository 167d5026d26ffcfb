from random import Random

import pytest

from insuto.core import begin
from insuto.core.playout import cautious, play_out, seated
from insuto.games.wars_tcg import Game
from insuto.games.wars_tcg.box import BOX


def pick(game):
    return BOX.bot(game.view(game.actor), game.options, Random(0))


@pytest.mark.parametrize(("seat", "other"), [("south", "north"), ("north", "south")])
def test_the_bot_beats_cautious_play(seat, other):
    start = begin(BOX.ruleset.set_up(BOX.ruleset.options())).state
    players = {seat: seated(BOX.bot), other: cautious}
    winners = [play_out(start, Random(n), players)[1].outcome.winners for n in range(5)]
    assert winners.count((seat,)) >= 4


@pytest.mark.parametrize(
    ("own", "choice"), [("sergeant", "attacking:place:crater"), ("pilot", "done")]
)
def test_it_attacks_only_when_it_is_ahead(own, choice):
    game = Game.at(phase="battle", south={"crater": [own]}, north={"crater": ["brute"]}, active=1)
    assert pick(game) == choice


@pytest.mark.parametrize(("reserve", "choice"), [(30, "drawing:active"), (2, "done")])
def test_it_does_not_draw_itself_to_death(reserve, choice):
    assert pick(Game.at(phase="draw", active=2, reserve=reserve)) == choice


def test_it_fires_a_real_weapon_at_the_card_that_it_can_hit():
    game = Game.at(
        phase="battle",
        south={"crater": ["trooper"], "trooper": ["Spassky Quickfire II"]},
        north={"crater": ["sentinel", "brute"]},
        active=2,
    )
    game.attack("crater")
    game.choose(pick(game))
    assert pick(game) == "piece:north:brute"


def test_it_does_not_pay_for_power_outside_a_battle():
    assert pick(Game.at(phase="move", south={"crater": ["Makal Shrieker"]}, active=3)) == "done"
