"""The tutorial teaches in order, and its exercises answer other moves as the lessons say."""

import re
from random import Random

import pytest
from tests.support.lessons import lessons, run, shown

from insuto.browser.exercise import Attempt
from insuto.core.playthrough import Playthrough
from insuto.games.hegemony.box import BOX

FEWEST_EXERCISES = {"state": 6, "working-class": 3, "middle-class": 3, "capitalist-class": 3}
TERMS = (
    *("worker", "operational", "committed", "main action", "free action", "VP", "vardis"),
    *("population", "prosperity", "foreign market", "treasury", "tariff", "loan", "bill"),
    *("influence", "immediate vote", "legitimacy", "legitimacy token", "personal influence"),
    *("media influence", "event", "benefits", "public services", "campaign", "extra tax", "IMF"),
    *("agenda", "trade union", "employee", "export card", "revenue", "capital", "business deal"),
    *("free trade zone", "tax multiplier"),
)


def attempt(name, line=""):
    exercise = run("hegemony", f"lesson-your-{name}")["exercise"]
    choices = [int(each) if each.isdigit() else each for each in line.split()]
    return Attempt(exercise, BOX, BOX.ruleset.words("en"), choices)


@pytest.mark.parametrize(("role", "fewest"), FEWEST_EXERCISES.items())
def test_every_lesson_of_a_path_ends_in_an_exercise(role, fewest):
    own = lessons("hegemony", role)
    assert len(own) >= fewest
    assert {shown(lesson)[-1][0] for lesson in lessons("hegemony") + own} == {"exercise"}


@pytest.mark.parametrize("role", FEWEST_EXERCISES)
def test_the_first_lesson_to_use_a_term_teaches_it_in_bold(role):
    path = lessons("hegemony") + lessons("hegemony", role)
    prose = [" ".join(re.sub(r"\{.*?\}|\]\(.*?\)", "", lesson).split()) for lesson in path]
    untaught = []
    for term in TERMS:
        first = next((each for each in prose if re.search(rf"(?i)\b{term}s?\b", each)), None)
        if first and not re.search(rf"(?i)\*\*{term}s?\*\*", first):
            untaught.append(term)
    assert untaught == []


@pytest.mark.parametrize(
    ("name", "line", "status"),
    [
        ("dinner", "lot:3:food:abroad", "missed"),
        ("bid", "1", "missed"),
        ("bid", "3", "missed"),
        ("raise", "propose migration 2A done end_turn", "missed"),
        ("weakest-link", "meet_mps literacy_program working end_turn", "missed"),
        ("payroll", "campaign literacy_program 3 end_turn", "missed"),
        ("rescue", "repay campaign literacy_program 3 end_turn", "missed"),
        ("rescue", "extra_tax literacy_program pair:working:middle end_turn", "missed"),
        ("last-turn", "play:geopolitical_support end_turn", "missed"),
        ("last-turn", "repay play:geopolitical_support end_turn", "solved"),
        ("tax-plan", "pressure industrialization end_turn", "missed"),
    ],
)
def test_other_lines_end_as_the_lessons_say(name, line, status):
    assert attempt(name, line).standing().status == status


@pytest.mark.parametrize(
    ("name", "line", "tempting", "rule"),
    [
        ("bill", "propose migration", "5A", "proposing-a-bill"),
        ("union", "assign migration unemployed:health_worker", "union", "trade-unions"),
        ("strike", "strike migration", "supermarket", "strikes"),
        ("shop", "build migration", "electronics_store", "building-companies"),
        ("own-medicine", "", "use_health", "using-health"),
    ],
)
def test_the_tempting_move_is_on_offer_and_refused(name, line, tempting, rule):
    learner = attempt(name, line)
    board = learner.standing().board
    offered = [each.id for each in board.options]
    assert tempting in offered or f'data-choice="{tempting}"' in board.diagram
    assert learner.choose(tempting).rule == rule


def test_the_classes_play_the_whole_round_out_however_the_state_governs():
    exercise, rng = run("hegemony", "lesson-your-round")["exercise"], Random(0)
    for _ in range(30):
        play = Playthrough(exercise)
        while not play.is_over:
            play = play.after(rng.choice(play.options))
        kinds = {event.kind for move in play.table.moves for event in move.events}
        # Only the IMF, which comes after a loan, asks the classes something unforeseen.
        assert "corporate-tax" in kinds or ("borrowed" in kinds and not play.solved)
