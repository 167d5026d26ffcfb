"""The tutorial's exercises answer a learner's other moves as the lessons say they will."""

import pytest
from tests.support.lessons import lessons, run, shown

from insuto.browser.exercise import Attempt
from insuto.games.troyes.box import BOX
from insuto.games.troyes.position import die_of


def ids(line):
    return [die_of(each, "blue").id if " " in each else each for each in line.split(", ")]


def attempt(name, choices=()):
    exercise = run("troyes", f"lesson-{name}")["exercise"]
    return Attempt(exercise, BOX, BOX.ruleset.words("en"), choices)


def test_every_lesson_ends_in_an_exercise():
    assert {shown(lesson)[-1][0] for lesson in lessons("troyes")} == {"exercise"}


@pytest.mark.parametrize(
    ("name", "line", "status"),
    [
        ("your-harvest", "yellow 2, yellow 4, yellow 5, agriculture", "missed"),
        ("every-level", "white 1, white 2, white 4, cathedral", "solved"),
        ("every-level", "white 1, white 4, white 6, cathedral", "missed"),
        ("your-purchase", "white 5, green white 4, cathedral", "missed"),
        ("your-seat", "recruit, yellow 2, city_hall, supply", "missed"),
        ("your-trophy", "yellow 6, hailstorm", "missed"),
        ("your-trophy", "yellow 5, yellow 6, bad_coin", "missed"),
        ("your-defence", "red 2, white 3, counter", "missed"),
        ("last-die", "white 3, cathedral", "missed"),
        ("last-die", "pass", "missed"),
    ],
)
def test_other_lines_end_as_the_lessons_say(name, line, status):
    assert attempt(name, ids(line)).standing().status == status


@pytest.mark.parametrize(
    ("name", "line", "rule"),
    [
        ("your-harvest", "yellow 5, red 6", "dice-groups"),
        ("every-level", "white 5, cathedral", "cathedral"),
        ("your-purchase", "white 3, white 5, green white 4, cathedral", "buying-dice"),
        ("turn-them-over", "turn_over, green yellow 1", "own-dice-only"),
        ("your-seat", "recruit, red 4, palace", "protection"),
        ("best-trade", "yellow 6, dyer", "citizen-source"),
        ("your-defence", "green red 6", "no-help-against-black-dice"),
    ],
)
def test_the_tempting_move_is_on_offer_and_refused(name, line, rule):
    *before, tempting = ids(line)
    learner = attempt(name, before)
    assert f'data-choice="{tempting}"' in learner.standing().board.diagram
    assert learner.choose(tempting).rule == rule
