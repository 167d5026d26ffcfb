"""The tutorial's exercises answer a learner's other moves as the lessons say they will."""

import pytest
from tests.support.lessons import lessons, run, shown

from insuto.browser.exercise import Attempt
from insuto.games.war_in_europe.box import BOX


def ids(line):
    return [f"verbatim:{each}" if each[0].isupper() else each for each in line.split()]


def attempt(name, choices):
    exercise = run("war-in-europe", f"lesson-{name}")["exercise"]
    return Attempt(exercise, BOX, BOX.ruleset.words("en"), choices)


def test_every_lesson_ends_in_an_exercise():
    assert {shown(lesson)[-1][0] for lesson in lessons("war-in-europe")} == {"exercise"}


@pytest.mark.parametrize(
    ("name", "line", "status"),
    [
        ("close-the-gap", "next", "missed"),
        ("mark-the-railway", "interdict next Q4", "solved"),
        ("mark-the-railway", "port_attack fighters interdict Q4", "solved"),
        ("over-the-border", "war_on_minor romania next next tanks land U5", "solved"),
        ("war-on-poland", "war_on_minor poland next fighters next panzers attack T3", "solved"),
        ("the-long-march", "infantry land P4 next next next next infantry attack P3", "solved"),
    ],
)
def test_other_lines_end_as_the_lessons_say(name, line, status):
    assert attempt(name, ids(line)).standing().status == status


@pytest.mark.parametrize(
    ("name", "line", "rule"),
    [
        ("take-the-hex", "infantry attack Q3 panzers panzers", "move-or-fight"),
        ("open-the-road", "infantry land P3", "practice-map"),
        ("close-the-gap", "french", "underlined-units"),
        ("in-good-order", "entry romania conquest", "conclusion-segment"),
        ("over-the-border", "next tanks land U5", "soviet-peace"),
        ("the-long-march", "infantry land Q3 infantry", "move-or-fight"),
    ],
)
def test_the_tempting_move_is_on_offer_and_refused(name, line, rule):
    *before, tempting = ids(line)
    learner = attempt(name, before)
    assert f'data-choice="{tempting}"' in learner.standing().board.diagram
    assert learner.choose(tempting).rule == rule
