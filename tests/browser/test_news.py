"""The lines that sum up what was missed, and the end of a game."""

from dataclasses import replace

import pytest
from tests.conftest import ROOT
from tests.support.ferry import BOX, Game

from insuto.browser.news import ending, news
from insuto.core.discovery import open_box
from insuto.games.twilight_struggle import Game as TwilightStruggle
from insuto.games.twilight_struggle.box import BOX as WITH_HANDS
from insuto.pages.project import Project


def lines(table, seat, box=BOX):
    return [each.text for each in news(table, 0, seat, box, box.ruleset.words("en"))]


def test_each_player_has_a_line_and_a_die_counts_with_whoever_rolled_it():
    game = Game.new()
    game.choose("load", 6, "sail", "load", 2, "sail")
    north, south = lines(game, None)
    assert north.startswith("North loads 6 crates")
    assert "South" not in north
    assert south.startswith("South loads 2 crates")
    assert "North" not in south

    landings = replace(BOX, headlines={game.moves[-1].events[0].kind})
    assert lines(game, "north", landings) == ["North lands 6 crates.", "South lands 2 crates."]
    assert lines(game, "north", replace(BOX, headlines={"game-won"})) == [south.split(" South")[0]]


def test_a_secret_is_news_to_its_own_seat_alone():
    game = TwilightStruggle.at(phase="headline", hands={"us": ["nato"], "ussr": ["fidel"]})
    card = game.options[0]
    game.choose(card)
    name = WITH_HANDS.ruleset.words("en").name(card)
    assert name not in " ".join(lines(game, game.actor, WITH_HANDS) + lines(game, None, WITH_HANDS))


def test_the_end_names_the_winner_and_the_reason():
    game, words = TwilightStruggle.at(to_play="us", defcon=2), WITH_HANDS.ruleset.words("en")
    assert ending(game, words) == ()
    game.play("duck_and_cover").event()
    assert [(each.text, each.rule) for each in ending(game, words)] == [
        ("The game is over. Winner: the USSR.", "nuclear-war"),
        ("Nuclear war broke out, and the phasing player lost.", "nuclear-war"),
    ]


@pytest.mark.parametrize("game", sorted(Project.find(ROOT).games))
def test_headlines_are_events_that_the_game_tells(game):
    box = open_box(game)
    assert {f"events.{each}" for each in box.headlines} <= box.ruleset.words("en").messages.keys()
