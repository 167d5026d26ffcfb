"""Bad input, the calculator and the diagrams."""

from random import Random

import pytest

from insuto.browser.form import work_out
from insuto.core import BadInput, BadPosition, Scene
from insuto.games.war_in_europe import Game
from insuto.games.war_in_europe.box import BOX

WORDS = BOX.ruleset.words("en")


@pytest.mark.parametrize(
    ("position", "complaint"),
    [
        ({"units": {"panzer": "S3"}}, "did you mean 'panzers'"),
        ({"units": {"panzers": "Z9"}}, "no hex 'Z9'"),
        ({"units": {"panzers": "Q1"}}, "at sea"),
        ({"units": {"corps": "V3", "rifles": "V4"}}, "part of itself"),
        ({"step": "reacton"}, "did you mean 'reaction'"),
        ({"step": "reaction", "phase": 2}, "no step 'reaction' in phase 2"),
        ({"members": {"polnd": "axis"}}, "did you mean 'poland'"),
        ({"members": {"poland": "axs"}}, "did you mean 'axis'"),
        ({"wars": [("axis", "poland")]}, "needs a keeper"),
        ({"wars": [("axis", "soviets")], "soviet_state": "peace"}, "both at peace and at war"),
        ({"alliances": [("allies", "axis")]}, "both allied and at war"),
        ({"player": "soviets", "soviet_slot": "absent"}, "not in this game"),
        ({"waiting": ["poland"]}, "on no side"),
        ({"turn": 0}, "no game-turn 0"),
    ],
)
def test_an_impossible_position_says_what_is_wrong(position, complaint):
    with pytest.raises(BadPosition, match=complaint):
        Game.at(**position)


def test_skipping_to_a_step_that_never_comes_changes_nothing():
    game = Game.tracker()
    with pytest.raises(BadInput, match="no reaction step is coming for soviets"):
        game.skip_to("reaction", "soviets")
    assert game.moves == []


def test_the_calculator_shows_its_working():
    given = {"speed": "verbatim:8.16", "steps": 3}
    sheet = work_out(BOX.calculators["movement-allowance"], given, WORDS)
    assert [answer.text for answer in sheet.answers] == [
        "8.16 km/h × 6 h × 7 days = 342.72 km",
        "342.72 km ÷ 33 km ≈ 10.385 hexes",
        "10.385 hexes ÷ 3 steps ≈ 3.462",
        "The movement allowance is 3.",
        "On the map, that covers 9 hexes, or 297 km.",
    ]


@pytest.mark.parametrize(("mode", "language"), [("practice", "en"), ("tracker", "ja")])
def test_every_screen_can_be_drawn_and_offers_all_but_a_few_moves(mode, language):
    game, rng, words = Game.new(mode), Random(3), BOX.ruleset.words(language)
    while game.actor and len(game.moves) < 400:
        screen = BOX.diagram(Scene(game.state, game.start, seat=game.actor, whole=True), words)
        undrawn = [each for each in game.options if f'data-choice="{each}"' not in screen]
        assert len(undrawn) <= 12
        game.choose(rng.choice(undrawn if undrawn and rng.random() < 0.4 else game.options))
