"""The calculators, against results worked out from the rules."""

from random import Random

import pytest

from insuto.browser.form import work_out
from insuto.games.troyes.box import BOX

NO_CHARACTERS = {"thibaut": "not_dealt", "henry": "not_dealt"}


def sheet(name, language="en", **inputs):
    return work_out(BOX.calculators[name], inputs, BOX.ruleset.words(language))


def answers(name, **inputs):
    return [each.text for each in sheet(name, **inputs).answers]


def against(black, *own):
    inputs = {f"black{n}": each for n, each in enumerate((*black, "no_die"), 1)}
    faces = (f"face:{each.replace(' ', ':')}" for each in own)
    inputs |= {f"own{n}": each for n, each in enumerate((*faces, "no_die"), 1)}
    return answers("black-dice", **inputs)


def test_every_way_takes_on_the_highest_and_has_no_die_to_spare():
    # Red 3 counts as 6, which is one short of both black dice.
    assert against([2, 5], "red 3", "white 4", "yellow 1") == [
        "Black 5: give up red 3, for 1 influence.",
        "Black 5: give up white 4, yellow 1, for 1 influence.",
        "Black 5, 2: give up red 3, yellow 1, for 2 influence.",
        "Black 5, 2: give up red 3, white 4, for 2 influence.",
    ]


def test_alike_dice_give_one_way_and_dearer_ways_are_only_counted():
    assert against([4], "red 2", "red 2") == ["Black 4: give up red 2, for 1 influence."]
    lines = against([1], "red 1", "red 2", "white 3", "white 4", "white 5")
    assert lines[3:] == ["Black 1: 2 other ways cost as many pips or more."]


def test_dice_one_short_cost_vp():
    (line,) = against([6], "red 2", "white 1")
    assert "count as 5" in line
    assert "lose 2 VP" in line


def test_a_final_score():
    # 17 + 2 + 7 - 2 x 2, then 3 for 12 deniers, 1 for 9 influence, and nothing for no events.
    inputs = {"vp": 17, "events": 2, "spaces": 7, "levels": 1, "thibaut": 12, "hugues": 9}
    assert answers("final-score", henry=0, **inputs) == [
        "Gained in play: 17",
        "Events in the row: +2",
        "Tradesmen: +7",
        "Cathedral levels missed: −4",
        "Thibaut II: +3",
        "Hugues de Payns: +1",
        "Henry I: +0",
        "Final score: 26 VP",
    ]


def test_a_final_score_takes_more_than_any_game_gives():
    lines = answers("final-score", vp=150, events=0, spaces=119, levels=3, **NO_CHARACTERS)
    assert lines[-1] == "Final score: 269 VP"


def test_a_final_score_does_not_go_below_nothing():
    lines = answers("final-score", vp=3, events=0, spaces=0, levels=0, **NO_CHARACTERS)
    assert lines[-2:] == ["Your VP cannot fall below 0.", "Final score: 0 VP"]


@pytest.mark.parametrize("name", BOX.calculators)
def test_whatever_the_form_offers_has_an_answer(name):
    rng, inputs = Random(0), {}
    for _ in range(40):
        worked = sheet(name, rng.choice(["en", "ja"]), **inputs)
        assert worked.answers
        inputs = {
            each.id: rng.randint(*each.bounds) if each.bounds else rng.choice(each.choices)[0]
            for each in worked.inputs
        }
