"""An exercise is passed only by what it teaches."""

import pytest
from tests.support.projects import edit
from tests.support.sites import run

PAGE = "docs/en/ferry/tutorial.md"
GOAL = 'game.landed("north") > 0'


@pytest.fixture
def exercise(rulebook, faults):
    """Checks the ferry's exercise with another goal, or more arguments."""

    def exercise(arguments):
        edit(rulebook / "examples/ferry/lessons/land-a-cargo.pycon", GOAL, arguments)
        return [
            each for each in faults(PAGE, records="leave", is_test=True) if each.startswith(PAGE)
        ]

    return exercise


def answer_other_ways(rulebook):
    edit(rulebook / PAGE, "    solved:", "    otherwise: That is another cargo.\n    solved:")


def test_a_way_round_is_reported_with_its_moves(exercise):
    (fault,) = exercise('game.actor == "south", teaches="sailed"')
    assert fault.startswith(f"{PAGE}:13: the moves `load, load")
    assert "reach the goal without `sailed`" in fault


def test_pytest_makes_the_search(rulebook, exercise):
    exercise('game.actor == "south", teaches="sailed"')
    assert "reach the goal without `sailed`" in run(rulebook, "pytest", PAGE).stdout


@pytest.mark.parametrize("teaches", ["sailed", "sailing", "sailed north"])
def test_an_exercise_with_no_way_round_passes(exercise, teaches):
    assert exercise(f"{GOAL}, teaches={teaches!r}") == []


def test_an_exercise_that_does_not_say_what_it_teaches_is_not_searched(exercise):
    assert exercise('game.actor == "south"') == []


def test_an_author_may_answer_other_ways(rulebook, exercise):
    answer_other_ways(rulebook)
    assert not any("goal" in each for each in exercise('game.actor == "south", teaches="sailed"'))


def test_an_answer_that_nobody_could_get_is_a_fault(rulebook, exercise):
    answer_other_ways(rulebook)
    assert any("`otherwise:` is never shown" in each for each in exercise(GOAL))


@pytest.mark.parametrize(
    ("arguments", "wrong"),
    [
        (f'{GOAL}, teaches="sailed 4"', "`sailed 4`, which is none of its events: loaded, sailed"),
        (f'{GOAL}, hiding="sail"', "it is `hiding` the move `sail`"),
        (f'{GOAL} or 1 / (game.state.turn - 2) > 9, teaches="sailed"', "ZeroDivisionError"),
    ],
    ids=["never happens", "hides its solution", "goal breaks on another line"],
)
def test_an_unsound_exercise_is_a_fault(exercise, arguments, wrong):
    (fault,) = exercise(arguments)
    assert wrong in fault
