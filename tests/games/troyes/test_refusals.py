"""Putting a picked piece back, and what a refusal gives as its reason."""

import pytest

from insuto.core import IllegalMove, Scene
from insuto.games.troyes import Game
from insuto.games.troyes.box import BOX

WORDS = BOX.ruleset.words("en")


def refusal(game, *choices):
    with pytest.raises(IllegalMove) as refused:
        game.choose(*choices)
    assert BOX.ruleset.words("ja").refusal(refused.value.refusal)
    return refused.value.refusal.rule, WORDS.refusal(refused.value.refusal)


def test_a_picked_die_goes_back_though_another_is_like_it():
    game = Game.at(dice={"blue": ["yellow 4", "yellow 4", "yellow 6"]})
    game.take("yellow 4", "yellow 6")
    board = BOX.diagram(Scene(game.state, whole=True), WORDS)
    for choice in ("back:die:blue:yellow:4", "die:blue:yellow:4", "back:die:blue:yellow:6"):
        assert board.count(f'data-choice="{choice}"') == 1
    assert WORDS.choice(game.state, "back:die:blue:yellow:4") == "put back Blue's yellow 4"
    game.choose("back:die:blue:yellow:4")
    game.farm()
    assert game.dice("blue") == ["yellow 4", "yellow 4"]


def test_a_cube_goes_back_and_leaves_the_dice_picked():
    cards = {"activities": {"almoner": ["blue"]}, "cubes": {"almoner": ["blue"]}}
    game = Game.at(round=3, dice={"blue": ["yellow 4", "red 1"]}, **cards)
    assert refusal(game, "cube:almoner", "die:blue:red:1") == (
        "spending-cubes",
        "That cube works only on yellow dice, not on red ones.",
    )
    game.take("yellow 4", cube="almoner").choose("back:cube:almoner")
    game.farm()
    assert (game.cubes("almoner"), game.dice("blue")) == (("blue",), ["red 1"])


def test_a_die_picked_to_be_turned_over_goes_back():
    game = Game.at(dice={"blue": ["red 1", "red 2"]})
    game.choose("turn_over", "die:blue:red:1", "die:blue:red:2", "back:die:blue:red:1")
    assert WORDS.choice(game.state, "done") == "turn these over"
    game.choose("done")
    assert sorted(game.dice("blue")) == ["red 1", "red 5"]


def test_any_die_but_the_highest_black_one_goes_back():
    game = Game.at(black_dice=[5, 2], dice={"blue": ["red 3", "white 6"]})
    assert refusal(game, "back:black:5") == (
        "countering-order",
        "You must face the highest black die, the 5.",
    )
    game.choose("black:2", "die:blue:white:6", "back:black:2", "back:die:blue:white:6")
    game.counter("red 3")
    assert (game.black_dice, game.dice("blue")) == ((2,), ["white 6"])


def test_an_action_before_any_dice_says_what_to_do():
    _, reason = refusal(Game.at(dice={"blue": ["white 1"]}), "cathedral")
    assert reason == "Pick your dice first, and then what to spend them on."
