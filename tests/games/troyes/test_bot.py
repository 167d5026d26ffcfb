from random import Random

import pytest

from insuto.core.playout import cautious, play_out, seated
from insuto.games.troyes import Game
from insuto.games.troyes.box import BOX

BOT = seated(BOX.bot)


def take_turn(game):
    seat = game.actor
    while game.actor == seat:
        game.choose(BOT(game.state, Random(0)))


def test_it_counters_with_the_least_that_will_do():
    game = Game.at(dice={"blue": ["red 2", "white 6", "yellow 5"]}, black_dice=[4, 1])
    take_turn(game)
    assert game.dice("blue") == ["white 6", "yellow 5"]


def test_it_buys_a_die_to_reach_a_missing_level_of_the_cathedral():
    game = Game.at(
        round=5, dice={"green": ["white 1", "white 4", "red 1"]}, cathedral={1: ["blue"]}
    )
    take_turn(game)
    assert game.column(1) == ("blue", "blue")


@pytest.mark.parametrize("players", [2, 4])
def test_it_beats_random_play(players):
    start = Game.new(players).state
    seats = {**dict.fromkeys(start.seats, cautious), "green": BOT}
    assert play_out(start, Random(0), seats)[1].outcome.winners == ("green",)


def test_its_opponent_does_not_put_a_die_back_for_ever_to_escape_a_lost_game():
    game = Game.at(
        players=2,
        round=4,
        dice={"neutral": ["yellow 1"]},
        deniers={"blue": 0},
        influence={"blue": 0},
        vp={"green": 20},
        passed={"green": 2},
    )
    assert play_out(game.state, Random(0), {"blue": cautious})[1].outcome.winners == ("green",)
