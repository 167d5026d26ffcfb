import gc
import sys

import pytest
from tests.support.ferry import BOX

from insuto.browser.doctests import Surprise
from insuto.browser.example import report
from insuto.browser.story import Sentence

START = ">>> from tests.support.ferry import Game\n>>> game = Game.new()\n"


def run(source, language="en", **limits):
    return report(source, BOX, BOX.ruleset.words(language), **limits)


def test_a_true_example_passes_and_is_told_in_the_readers_language():
    done = run(f"{START}>>> game.load(roll=4)\n>>> game.aboard\n4\n", "ja")
    assert done.result == "passed"
    (scene,) = done.scenes
    assert scene.steps == (Sentence("北が木箱を4個積みます。", "loading"),)
    assert "船の木箱：4個" in scene.diagram


def test_a_wrong_result_fails_and_the_story_goes_on():
    done = run(f"{START}>>> game.load(roll=2)\n>>> game.aboard\n4\n>>> game.sail()\n")
    assert done.result == "failed"
    assert done.surprises == [Surprise("differs", 4, "4\n", "2\n")]
    assert done.scenes[0].steps[-1].text == "North lands 2 crates."


@pytest.mark.parametrize(("rule", "result"), [("empty-ferry", "passed"), ("sinking", "failed")])
def test_an_expected_refusal_must_cite_the_right_rule(rule, result):
    expected = f"Traceback (most recent call last):\n  ...\ninsuto.core.IllegalMove: {rule}\n"
    assert run(f"{START}>>> game.sail()\n{expected}").result == result


def test_an_unexpected_refusal_stops_the_example_and_is_told():
    done = run(f"{START}>>> game.sail()\n>>> game.load(roll=1)\n")
    assert done.result == "error"
    assert done.surprises == [Surprise("raised", 3, got="insuto.core.IllegalMove: empty-ferry\n")]
    assert done.scenes[0].steps == (Sentence("An empty ferry cannot sail.", "empty-ferry", True),)


@pytest.mark.parametrize(
    ("source", "line", "words"),
    [
        (">>> 1\n1\n>>> 1 +\n", 3, "SyntaxError"),
        (">>>1\n", 1, "lacks blank"),
        (">>> raise SystemExit\n", 1, "SystemExit"),
        (">>> raise KeyboardInterrupt\n", 1, "KeyboardInterrupt"),
        ("x = 1\ny = z\n", 2, "NameError"),
        ("x = 1\nif\n", 2, "SyntaxError"),
    ],
)
def test_broken_code_is_an_error_with_its_line(source, line, words):
    done = run(source)
    assert (done.result, done.surprises[0].line) == ("error", line)
    assert words in done.surprises[0].got


def test_code_without_prompts_runs_as_plain_python():
    done = run(
        "from tests.support.ferry import Game\nprint(n := Game.at(aboard=3).aboard)\nassert n"
    )
    assert (done.result, done.printed, len(done.scenes)) == ("passed", "3\n", 1)


@pytest.mark.parametrize(
    ("source", "kind"),
    [
        (">>> 1 < 2\n1\n", "differs"),
        ("", "asserts-nothing"),
        ("1 + 1", "asserts-nothing"),
        (f"{START}>>> game.load(roll=4)\n", "asserts-nothing"),
        (f"{START}>>> game.aboard\n0\n\ngame.aboard\n9\n", "malformed"),
        (">>> 1 + 1  # doctest: +SKIP\n2\n", "malformed"),
    ],
)
def test_what_the_check_would_refuse_gets_no_green_verdict(source, kind):
    done = run(source)
    assert done.result != "passed"
    assert done.surprises[0].kind == kind


def test_doctest_options_are_honoured():
    assert run(">>> str('a long line')  # doctest: +ELLIPSIS\n'a ...'\n").result == "passed"
    assert run(">>> 'a long line'\n'a ...'\n").result == "failed"


def test_a_flood_of_output_is_cut_short():
    assert len(run(">>> print('x' * 10**6)\n").surprises[0].got) < 10_000


@pytest.mark.parametrize(
    "loop",
    [
        "while True: pass",
        ">>> while True: pass",
        f"{START}>>> while True: Game.new()",
        "while True:\n    try:\n        while True: pass\n    except Exception: pass",
    ],
)
def test_an_endless_loop_is_stopped_and_the_next_run_works(loop, request):
    # An alarm inside a finalizer is ignored and rings again, but pytest would report it.
    gc.disable()
    request.addfinalizer(gc.enable)
    tracer, output = sys.gettrace(), sys.stdout
    done = run(loop, seconds=0.05)
    assert (done.result, done.surprises[0].kind, done.scenes) == ("error", "out-of-time", ())
    assert (sys.gettrace(), sys.stdout) == (tracer, output)
    assert run(">>> 1 + 1\n2\n").result == "passed"
