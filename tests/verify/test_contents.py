"""Each directive has something to show, and the engine confirms each lesson."""

import pytest
from tests.support.projects import edit

QUESTION = "@question first-move Which?\n    load: Yes.\n"


@pytest.mark.parametrize(
    ("text", "wrong"),
    [
        ("@example overload", "there is no example `overload`; did you mean `overloaded`?"),
        ("@table seat", "did you mean `seats`?"),
        ("@row seats west", "the game has no row `west`; there are: north, south"),
        ("@picture map", "the game has no picture `map`"),
        ("@calculator odds", "the game has no calculator `odds`"),
        ("@position first-load Load.", "put `@try-it` on one of the game's pages"),
        ("@position last-crossing Sail.\n\n@try-it", "in a position that the editor can hold"),
        ("@exercise land-a-cargo Land.", "this exercise has no hint"),
        ("@exercise first-load Load.\n    hint: Do.", "must make one `insuto.core.Exercise`"),
        (QUESTION, "the option `sail` has no explanation"),
        (QUESTION + "    sail:", "`sail:` says nothing"),
        (QUESTION + "    sail: No.\n    swim: No.", "`swim` is not one of this question's options"),
        (QUESTION + "    sail: No.\n    sail: Never.", "`sail:` is given twice"),
    ],
)
def test_a_directive_with_nothing_to_show(page, text, wrong):
    [fault] = page(text)
    assert fault.startswith("en:3: ")
    assert wrong in fault


@pytest.mark.parametrize(
    ("name", "old", "new", "wrong"),
    [
        ("land-a-cargo", ">>> game.sail()\n", "", "expected True, got False"),
        ("land-a-cargo", "> 0)", ">= 0)", "the goal is reached before the learner has moved"),
        ("land-a-cargo", "exercise.solved\nTrue", "game.aboard\n0", "exercise's `.solved`"),
        (
            "land-a-cargo",
            ">>> exercise.solved\nTrue",
            ">>> exercise.solved\nTrue\n>>> game.undo()",
            "does not reach the goal",
        ),
        ("first-move", "\n'load'", "\n'sail'", "expected 'sail', got 'load'"),
        ("first-move", "Game.new()", "Game.at(aboard=1)", "one of several options must be right"),
        ("first-move", "question.answer\n'load'", "len(question.options)\n2", "`.answer`"),
    ],
)
def test_a_lesson_that_the_engine_does_not_confirm(rulebook, faults, name, old, new, wrong):
    edit(rulebook / f"examples/ferry/lessons/{name}.pycon", old, new)
    assert wrong in faults("docs/en/ferry/tutorial.md")[0]


def test_an_option_is_labelled_by_a_name_a_label_or_its_number(rulebook, page):
    (rulebook / "examples/ferry/count.pycon").write_text(
        ">>> from insuto.core import Question\n"
        ">>> Question([2, 3, 'many'], lambda each: each == 2).answer\n2\n"
    )
    question = "@question count How many?\n    2 (2 crates): Yes.\n    3: No.\n    many{}: No."
    assert page(question.format(" (Lots)")) == []
    assert "the option `many` has no name" in page(question.format(""))[0]


def test_a_chart_that_crashes(rulebook, page):
    edit(rulebook / "ferry/__init__.py", '"board.seat"', '"board.sit"')
    [fault] = page("@table seats")
    assert "the chart `seats` cannot be made in en" in fault


@pytest.mark.parametrize(
    ("goal", "wrong"),
    [
        ("game.aboard or game.landed('north')", "the goal is met before the move `sail`"),
        ("game is example and game.landed('north')", "its moves miss the goal"),
        ("game.landed('north') or 0 / (5 - game.aboard)", "got ZeroDivisionError"),
    ],
)
def test_an_exercise_that_a_learner_cannot_play_out(rulebook, faults, goal, wrong):
    path = rulebook / "examples/ferry/lessons/land-a-cargo.pycon"
    edit(path, 'game.landed("north") > 0', goal)
    edit(path, "game = Game.new()", "game = example = Game.new()")
    assert wrong in faults("docs/en/ferry/tutorial.md")[0]
