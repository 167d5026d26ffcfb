"""Every game's exercises pass only for what they teach, and offer nothing before its lesson."""

import pytest
from tests.support.lessons import ROOT, lessons, run, shown

from insuto.browser.exercise import Attempt
from insuto.core import BadInput
from insuto.core.discovery import open_box
from insuto.verify.shortcuts import shortcut

TAUGHT_FOR = {
    ("troyes", ""): {
        "every-level": "cathedral",
        "turn-them-over": "reroll recruit turn_over",
        "your-seat": "palace bishopric city_hall",
        "your-trophy": "marauding",
    },
    ("twilight-struggle", ""): {
        "your-coup": "coup",
        "your-realignment": "realign",
        "fidel": "event_first fidel",
        "your-satellite": "space",
        "china-card": "asia_scoring",
    },
    ("war-in-europe", ""): {
        "open-the-road": "drop landing",
        "in-good-order": "alliance conquest entry",
        "over-the-border": "claim",
    },
    ("wars-tcg", ""): {
        "your-map": "playing",
        "your-drain": "draining",
        "your-attack": "attacking",
        "your-march": "moving",
    },
    ("hegemony", "working-class"): {
        "your-shopping": "play buy use_luxury",
        "your-bill": "propose",
        "your-bid": "pressure",
        "your-union": "union",
        "your-strike": "strike demonstrate",
    },
    ("hegemony", "middle-class"): {
        "your-own-medicine": "sell_abroad",
        "your-late-shift": "work_a_shift",
    },
    ("hegemony", "capitalist-class"): {"your-cargo": "make_deal", "your-tax-plan": "lobby"},
    ("hegemony", "state"): {
        "your-event": "answer_event",
        "your-surplus": "sell_abroad",
        "your-lone-stand": "campaign",
        "your-payroll": "adjust_wages",
        "your-rescue": "extra_tax",
    },
}
"""On each path, the choices that each exercise's lesson is the first to teach."""


def exercise_of(game, name):
    return run(game, f"lesson-{name}")["exercise"]


def attempt(game, exercise, choices=()):
    box = open_box(game)
    return Attempt(exercise, box, box.ruleset.words("en"), choices)


@pytest.mark.parametrize(("game", "path"), TAUGHT_FOR)
def test_nothing_is_offered_before_its_lesson(game, path):
    pages = lessons(game) + (lessons(game, path) if path else [])
    names = [name for page in pages for kind, name in shown(page) if kind == "exercise"]
    ahead = dict(TAUGHT_FOR[game, path])
    for name in (each.removeprefix("lesson-") for each in names):
        ahead.pop(name, None)
        exercise = exercise_of(game, name)
        learner, untaught = attempt(game, exercise), set(" ".join(ahead.values()).split())
        for move in (each for each in exercise.solution if each.actor == exercise.seat):
            offered = {str(each.id).split(":")[0] for each in learner.standing().board.options}
            assert not offered & untaught, name
            learner.choose(move.choice)
        assert learner.standing().status == "solved"
    assert not ahead


def test_every_exercise_says_what_it_teaches():
    texts = {path.name: path.read_text("utf-8") for path in (ROOT / "examples").rglob("*.pycon")}
    exercises = {name: text for name, text in texts.items() if "Exercise(" in text}
    assert exercises
    assert [name for name, text in exercises.items() if "teaches=" not in text] == []


@pytest.mark.parametrize("name", ["war-on-poland", "the-long-march"])
def test_the_search_finds_a_surrender_that_stands_in_for_a_battle(name):
    exercise = exercise_of("war-in-europe", name)
    assert shortcut(exercise) is None
    with pytest.raises(BadInput, match="does not offer"):
        attempt("war-in-europe", exercise).choose("conquest")
    exercise.hiding = ()
    assert "conquest" in [move.choice for move in shortcut(exercise).table.moves]


@pytest.mark.parametrize(
    ("game", "name", "line", "status"),
    [
        ("twilight-struggle", "on-the-brink", "duck_and_cover space", "missed"),
        ("twilight-struggle", "fidel", "fidel event_first realign cuba", "solved"),
        (
            "hegemony",
            "your-shopping",
            "buy migration offer:health:state 3 done use_health",
            "bypassed",
        ),
        ("hegemony", "your-budget", "propose literacy_program 4A vote_now", "missed"),
    ],
)
def test_other_ways_end_as_they_should(game, name, line, status):
    choices = [int(each) if each.isdigit() else each for each in line.split()]
    assert attempt(game, exercise_of(game, name), choices).standing().status == status


def test_the_first_troyes_lesson_does_not_speak_of_spending_influence():
    board = attempt("troyes", exercise_of("troyes", "your-harvest")).standing().board
    assert "influence" not in " ".join([board.prompt, *(each.label for each in board.options)])
