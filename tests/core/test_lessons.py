import pytest
from tests.support.ferry import Game

from insuto.core import BadInput, Exercise, Question, Table
from insuto.core.trace import tracing


def test_an_exercises_solution_is_what_the_example_goes_on_to_play():
    game = Game.new()
    game.load(2)
    exercise = Exercise(game, lambda game: game.landed("north") >= 5)
    assert not exercise.solved
    game.load(3)
    game.sail()
    assert exercise.solved
    assert [move.choice for move in exercise.solution] == ["load", 3, "sail"]
    assert (exercise.seat, exercise.attempt().aboard) == ("north", 2)


def test_an_exercise_cannot_start_solved():
    with pytest.raises(BadInput, match="before the learner has moved"):
        Exercise(Game.new(), lambda game: game.aboard == 0)


def test_a_question_of_legality_keeps_each_refusal_out_of_the_examples_story():
    with tracing() as trace:
        question = Question(["sail", "load"], lambda move: Game.new().choose(move))
    assert (question.answer, question.refusals["sail"].rule) == ("load", "empty-ferry")
    assert (trace.all(Question), trace.all(Table)) == ([question], [])
    assert len(question.trials["sail"].all(Table)) == 1


@pytest.mark.parametrize(
    ("options", "test"),
    [([1, 2], lambda n: n > 0), ([1, 2], lambda n: n > 2), ([1], lambda n: True), ([0, 1], int)],
    ids=["two right", "none right", "no choice", "no verdict"],
)
def test_a_question_has_exactly_one_right_answer_among_several(options, test):
    with pytest.raises(BadInput):
        Question(options, test)
