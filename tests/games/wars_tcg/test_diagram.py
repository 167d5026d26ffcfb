import re
from html import unescape
from random import Random

import pytest

from insuto.browser.story import tell
from insuto.core import CHANCE, Scene
from insuto.games.wars_tcg import Game
from insuto.games.wars_tcg.box import BOX
from insuto.games.wars_tcg.decklist import DECK_LIST
from insuto.games.wars_tcg.rules.pending import PickAbility
from insuto.games.wars_tcg.rules.text.choosing import PickNumber, PickPlayer
from insuto.games.wars_tcg.rules.text.flow import PickWay

WORDS = BOX.ruleset.words("en")
BUTTONS = {"done", "pass", "reveal", "in_the_row", "yes", "no"}


def text_of(markup):
    return " ".join(unescape(re.sub("<[^>]*>", " ", markup)).split())


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_legal_move_of_a_game_is_on_the_table(language):
    words, rng = BOX.ruleset.words(language), Random(language)
    game = Game.new(north=DECK_LIST.parse(DECK_LIST.starter(words)).cards)
    while decision := game.state.decision:
        if game.actor != CHANCE:
            scene = Scene(game.view(game.actor), seat=game.actor, whole=True)
            drawn = re.findall('data-choice="([^"]*)"', BOX.diagram(scene, words))
            if isinstance(decision, PickAbility | PickNumber | PickPlayer | PickWay):
                drawn += map(str, game.options)  # These are no things on the table.
            assert set(map(str, game.options)) - BUTTONS <= set(map(unescape, drawn))
        game.choose(decision.pick(game.state, rng))


def test_a_finished_battle_keeps_its_score_and_its_dead():
    game = Game.at(
        phase="battle",
        south={"crater": ["sergeant", "trooper"]},
        north={"crater": ["brute", "hatchling"]},
        active=1,
    )
    game.attack("crater")
    game.reveal(3)
    game.damage("brute")
    game.lose("reserve", "reserve")
    text = text_of(tell(game, BOX, WORDS).diagram)
    assert "Brute P 3 T 2 D 3 lost" in text
    assert "Attrition suffers 3 Power 6 + 3 = 9 4 Loss 5 casualties End loses Brute" in text


def test_practice_cards_are_labelled_and_real_ones_are_not():
    def drawn(place, unit):
        return text_of(BOX.diagram(Scene(Game.at(south={place: [unit]}).state), WORDS))

    assert "practice cards" in drawn("crater", "trooper")
    assert "no collector number" in drawn("crater", "Boxer")
    assert "practice" not in drawn("Ganymede/Valley", "Boxer")
