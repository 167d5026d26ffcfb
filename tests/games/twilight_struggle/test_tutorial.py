"""The tutorial's lessons are one game, and its exercises cannot be solved by rote."""

from itertools import pairwise

import pytest
from tests.support.lessons import lessons, run, shown

from insuto.browser.exercise import Attempt
from insuto.core import BadInput, Table
from insuto.core.trace import tracing
from insuto.games.twilight_struggle.box import BOX
from insuto.games.twilight_struggle.tutorial import LINE, opening

GAME = "twilight-struggle"
WHAT_IFS = {"lesson-asia-level"}
"""Branches from the game, which the lessons present as such."""


def test_each_example_takes_up_where_the_last_left_off():
    names = [name for lesson in lessons(GAME) for kind, name in shown(lesson) if kind != "question"]
    runs = [run(GAME, name) for name in names if name not in WHAT_IFS]
    games = [variables["game"] for variables in runs if "opening" in variables]

    assert games[0].start == Table(BOX.ruleset).start
    for earlier, later in pairwise(games):
        assert later.start == earlier.state
    assert [tuple(move.choice for move in game.moves) for game in games] == list(LINE.values())
    assert games[-1].turn == 2


def test_every_lesson_ends_in_a_task():
    assert {shown(lesson)[-1][0] for lesson in lessons(GAME)} == {"exercise", "question"}


def test_the_earlier_moves_are_not_told():
    with tracing() as trace:
        game = opening("us-3")
    assert trace.all(Table) == [game]
    assert list(game.story()) == []


def test_an_unknown_moment_gets_a_suggestion():
    with pytest.raises(BadInput, match=r"no moment 'headline'.*headlines"):
        opening("headline")


@pytest.mark.parametrize(
    ("name", "line", "status"),
    [
        ("your-set-up", ["west_germany"] * 5 + ["italy"] * 2, "solved"),
        ("your-set-up", ["west_germany"] * 4 + ["france"] * 3, "missed"),
        ("your-placement", ["duck_and_cover", "place", "iraq", "egypt"], "missed"),
        ("your-coup", ["east_european_unrest", "coup", "syria"], "solved"),
        ("your-coup", ["east_european_unrest", "coup", "iran"], "missed"),
        ("your-coup", ["olympic_games", "coup", "afghanistan"], "missed"),
        ("your-realignment", ["olympic_games", "realign", "iraq", "iran"], "missed"),
        ("fidel", ["fidel", "place", "cuba", "cuba"], "missed"),
        ("china-card", ["the_china_card", "place", *["india"] * 3, "afghanistan"], "missed"),
        (
            "china-card",
            ["decolonization", "event", "vietnam", "laos_cambodia", "indonesia", "burma"],
            "missed",
        ),
        ("on-the-brink", ["duck_and_cover", "coup", "algeria"], "missed"),
        ("on-the-brink", ["indo_pakistani_war", "event", "india"], "solved"),
    ],
)
def test_other_lines_end_as_the_lessons_say(name, line, status):
    attempt = Attempt(run(GAME, f"lesson-{name}")["exercise"], BOX, BOX.ruleset.words("en"))
    assert [attempt.choose(choice) for choice in line] == [None] * len(line)
    assert attempt.standing().status == status


@pytest.mark.parametrize(
    ("name", "line", "rule"),
    [
        ("marshall-plan", ["canada", "canada"], "marshall-plan"),
        ("your-placement", ["duck_and_cover", "place", "egypt", "libya"], "no-chaining"),
        ("your-coup", ["east_european_unrest", "coup", "turkey"], "defcon-limits"),
        ("your-satellite", ["nasser", "space"], "space-attempt"),
        ("on-the-brink", ["duck_and_cover", "coup", "libya"], "defcon-limits"),
    ],
)
def test_the_tempting_move_is_on_offer_and_refused(name, line, rule):
    *before, tempting = line
    attempt = Attempt(run(GAME, f"lesson-{name}")["exercise"], BOX, BOX.ruleset.words("en"), before)
    board = attempt.standing().board
    assert tempting == "space" or f'data-choice="{tempting}"' in board.diagram
    assert attempt.choose(tempting).rule == rule
