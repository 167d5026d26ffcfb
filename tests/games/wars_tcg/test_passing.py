"""A player who can only pass is asked just when someone could learn from their not being asked."""

from dataclasses import replace

import pytest

from insuto.browser.play import Match
from insuto.games.wars_tcg import Game
from insuto.games.wars_tcg.box import BOX


def drained(hand, saved=2, bots=(), **north):
    """South drains North, whose deck has Static: it cancels a drain, for 2 energy."""
    piles = {name: {"north": cards} for name, cards in north.items()}
    game = Game.at(
        phase="control",
        south={"crater": ["trooper"]},
        hand={"north": hand},
        active={"north": saved},
        **piles,
    )
    game.drain("crater")
    return game, Match(game, replace(BOX, diagram=None), BOX.ruleset.words("en"), bots, seed=0)


@pytest.mark.parametrize(
    ("hand", "in_view", "prompt"),
    [
        (["static"], {}, "respond"),
        (["brute"], {}, "respond"),
        (["brute"], {"lost": ["static"]}, "respond"),
        (["brute"], {"lost": ["static"], "used": ["static"]}, "lose"),
        (["static"], {"saved": 1}, "lose"),
        ([], {}, "lose"),
    ],
)
def test_between_people_it_goes_by_what_both_can_see(hand, in_view, prompt):
    game, _ = drained(hand, **in_view)
    assert game.prompt == prompt


@pytest.mark.parametrize(("hand", "prompt"), [(["static"], "respond"), (["brute"], "lose")])
def test_against_the_bot_it_goes_by_the_hand(hand, prompt):
    game, _ = drained(hand, bots=["south"])
    assert game.prompt == prompt


def test_the_bot_cannot_tell_a_pass_that_was_made_for_the_player():
    unasked, _ = drained(["brute"], bots=["south"])
    asked, match = drained(["static"], bots=["south"])
    match.choose("pass")
    assert list(unasked.story()) == list(asked.story())
    assert unasked.view("south") == asked.view("south")


def test_such_a_pass_is_no_move_to_undo_and_hides_no_news():
    _, match = drained(["brute"], bots=["south"])
    screen = match.screen(None)
    assert not screen.can_undo
    assert "drain" in screen.board.steps[0].text
