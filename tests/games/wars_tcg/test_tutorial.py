"""The tutorial's exercises answer a learner's other moves as the lessons say they will."""

import pytest
from tests.support.lessons import lessons, run, shown

from insuto.browser.exercise import Attempt
from insuto.games.wars_tcg.box import BOX

TROOPER, SERGEANT = "moving:piece:south:trooper", "moving:piece:south:sergeant"
FERRY = "piece:south:interceptor"


def ids(line):
    return [int(each) if each.isdecimal() else each for each in line.split()]


def attempt(name, choices=()):
    exercise = run("wars-tcg", f"lesson-your-{name}")["exercise"]
    return Attempt(exercise, BOX, BOX.ruleset.words("en"), choices)


def test_every_lesson_ends_in_an_exercise():
    assert [shown(lesson)[-1][0] for lesson in lessons("wars-tcg")] == ["exercise"] * 10


@pytest.mark.parametrize(
    ("name", "line", "status"),
    [
        ("first-turn", "3 drawing:active drawing:active done", "missed"),
        ("first-turn", "4 drawing:active done", "missed"),
        ("map", "playing:foundry right_of:place:crater playing:observatory", "solved"),
        ("map", "playing:ice_plain left_of:place:crater playing:observatory done", "missed"),
        ("landing", "playing:pilot place:spaceport playing:trooper place:spaceport done", "missed"),
        ("drain", "draining:place:spaceport draining:place:crater", "solved"),
        ("drain", "draining:place:crater done", "missed"),
        ("attack", "attacking:place:spaceport reserve reserve done", "missed"),
        ("destiny", "playing:pathfinder place:crater done attacking:place:crater pass", "open"),
        ("march", f"{TROOPER} place:crater {TROOPER} place:caverns", "solved"),
        ("march", f"{TROOPER} place:crater {SERGEANT} place:crater done done", "missed"),
        ("surprise", "attacking:place:spaceport pass reserve done done", "missed"),
        (
            "victory",
            "6 draining:place:spaceport done playing:crawler place:crater "
            "playing:trooper place:crater done attacking:place:crater pass done done done",
            "missed",
        ),
    ],
)
def test_other_lines_end_as_the_lessons_say(name, line, status):
    assert attempt(name, ids(line)).standing().status == status


@pytest.mark.parametrize(
    ("name", "line", "rule"),
    [
        ("landing", "playing:duellist", "support-cost"),
        (
            "landing",
            "playing:foundry left_of:place:spaceport playing:duellist place:foundry playing:pilot",
            "paying",
        ),
        ("drain", "draining:place:caverns", "control"),
        ("march", f"{TROOPER} place:caverns", "site-to-site"),
        ("voyage", f"{TROOPER} place:geysers", "site-to-site"),
        ("voyage", f"{TROOPER} {FERRY} {TROOPER} place:geysers", "boarding"),
        ("surprise", "playing:volley", "interrupts"),
    ],
)
def test_the_tempting_move_is_on_offer_and_refused(name, line, rule):
    *before, tempting = ids(line)
    learner = attempt(name, before)
    assert f'data-choice="{tempting}"' in learner.standing().board.diagram
    assert learner.choose(tempting).rule == rule
