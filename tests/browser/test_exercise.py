import pytest
from tests.support.ferry import BOX, Game

from insuto.browser.exercise import Attempt, rebuild
from insuto.browser.story import Sentence
from insuto.core import BadInput, Exercise


def attempt(goal, solution, *made, **position):
    game = Game.at(**position)
    exercise = Exercise(game, goal)
    game.choose(*solution)
    assert exercise.solved
    return Attempt(exercise, BOX, BOX.ruleset.words("en"), made)


def land(crates):
    return lambda game: game.landed("north") >= crates


def told(attempt):
    return [step.text for step in attempt.standing().board.steps]


def test_the_start_offers_legal_and_illegal_choices_by_name():
    standing = attempt(land(5), ["load", 5, "sail"]).standing()
    assert (standing.status, standing.board.prompt) == ("open", "North: load, or sail?")
    assert [(each.label, each.legal) for each in standing.board.options] == [
        ("Load", True),
        ("Sail", False),
    ]


def test_a_refusal_cites_its_rule_and_changes_nothing():
    learner = attempt(land(5), ["load", 5, "sail"])
    before = learner.standing()
    assert learner.choose("sail") == Sentence("An empty ferry cannot sail.", "empty-ferry", True)
    assert learner.standing() == before


def test_the_dice_repeat_the_solution():
    learner = attempt(land(5), ["load", 2, "load", 3, "sail"], "load", "load")
    assert told(learner) == ["North loads 2 crates.", "North loads 3 crates."]


def test_a_shorter_line_than_the_solution_is_accepted():
    learner = attempt(land(2), ["load", 2, "load", 3, "sail"], "load", "sail")
    assert learner.standing().status == "solved"
    assert learner.standing().board.options == ()


def test_a_die_that_the_solution_never_rolled_falls_the_same_way_each_time():
    stories = {tuple(told(attempt(land(1), ["sail"], "load", aboard=1))) for _ in range(10)}
    ((step,),) = stories
    assert step.startswith("North loads")


def test_the_attempt_is_missed_when_the_move_passes_on_without_the_goal():
    learner = attempt(land(5), ["load", 2, "load", 3, "sail"], "load", "sail")
    assert learner.standing().status == "missed"


def test_the_other_seat_replies_as_in_the_solution():
    solution = ["sail", "load", 6, "sail", "load", 4, "sail"]
    learner = attempt(land(5), solution, "sail", aboard=1)
    assert told(learner)[-1] == "South lands 6 crates."
    learner.choose("load")
    learner.choose("sail")
    assert learner.standing().status == "solved"


def test_the_learner_cannot_move_for_another_seat():
    learner = attempt(land(5), ["load", 2, "load", 3, "sail"], "load", "sail")
    with pytest.raises(BadInput):
        learner.choose("load")


def test_an_exercise_is_rebuilt_from_its_statements_though_one_is_refused():
    exercise = rebuild(
        [
            "from tests.support.ferry import Game\nfrom insuto.core import Exercise",
            "game, enough = Game.new(), 5",
            "exercise = Exercise(game, lambda game: game.aboard >= enough)",
            "game.sail()",
            "game.load(roll=5)",
        ]
    )
    assert Attempt(exercise, BOX, BOX.ruleset.words("en"), ["load"]).standing().status == "solved"
