import os
import subprocess
import sys
import threading

import pytest
from tests.support.projects import edit


def test_the_project_passes(faults):
    assert faults() == []


def test_every_wrong_result_is_reported_with_both_values(example):
    assert example(">>> game.load(roll=4)\n>>> game.aboard\n5\n>>> game.actor\n'south'") == [
        "4: `game.aboard`: expected 5, got 4",
        "6: `game.actor`: expected 'south', got 'north'",
    ]


def test_an_unexpected_refusal_is_put_in_words_and_ends_the_example(example):
    assert example(">>> game.sail()\n>>> game.landed('north')\n4") == [
        "3: `game.sail()`: the engine refused the move under the rule `empty-ferry`: "
        "An empty ferry cannot sail."
    ]


def test_a_refusal_that_is_wrong_or_does_not_come(example):
    refused = "Traceback (most recent call last):\ninsuto.core.IllegalMove: sinking"
    expected = "expected insuto.core.IllegalMove: sinking"
    assert example(f">>> game.sail()\n{refused}\n>>> game.load(roll=1)\n{refused}") == [
        f"3: `game.sail()`: {expected}, got insuto.core.IllegalMove: empty-ferry",
        f"6: `game.load(roll=1)`: {expected}, got no result",
    ]


def test_a_crash_in_the_engine_names_its_line(rulebook, example):
    edit(rulebook / "ferry/rules.py", "state.aboard += choice", "state.aboard += choice // 0")
    [fault] = example(">>> game.load(roll=4)\n>>> game.aboard\n4")
    assert "ZeroDivisionError" in fault
    assert "(raised at ferry/rules.py:" in fault


@pytest.mark.parametrize(
    ("text", "mend"),
    [
        (">>> game.load(roll=4)", "1: this example asserts nothing"),
        (">>> True\nTrue\n>>> assert 1", "1: this example asserts nothing"),
        (">>> for _ in []: assert game.aboard", "3: this `assert` is never reached"),
        (
            ">>> game.aboard\n0\n>>> def f():\n...     assert game.aboard",
            "6: this `assert` is never",
        ),
        (">>> assert (game.aboard == 9, 'full')", "3: this `assert` tests a tuple"),
        (">>> assert game.aboard == 9 or 8", "3: this `assert` tests alternatives"),
        (">>> assert game.sail", "3: this `assert` tests a function"),
        (">>> assert (each == 9 for each in [game.aboard])", "3: this `assert` tests an iterator"),
        (">>> try: assert game.aboard\n... except Exception: pass", "3: this `assert` failed"),
        (">>> assert 1 + 1 == 2", "1: this example asserts nothing"),
        (">>> game.aboard  # doctest: +SKIP\n9", "3: the doctest flag SKIP"),
        (">>> print(game.aboard, 'x')  # doctest: +ELLIPSIS\n... \n... ...", "3: "),
        (">>> [game.aboard]  # doctest: +ELLIPSIS\n[...]", "3: with ELLIPSIS"),
        (
            ">>> game.sail()  # doctest: +IGNORE_EXCEPTION_DETAIL\n"
            "Traceback (most recent call last):\nIllegalMove: sinking",
            "3: the doctest flag IGNORE_EXCEPTION_DETAIL",
        ),
        (">>> game.aboard  # doctest: +SKIPP\n9", "3: this line has an invalid option"),
        (">>> game.aboard == 0\n1", "3: `game.aboard == 0`: expected 1, got True"),
        (">>> game.aboard\n0\n\n>> game.aboard", "6: this line is neither run nor compared"),
        (">>> game.aboard\n0\n>>> # and then\n9", "6: this line is neither run nor compared"),
        (">>> game.aboard\n0\n# Now load.", "5: this comment would be read as a result"),
        (">>>game.aboard\n9", "3: this line lacks blank after >>>"),
        (">>> game.aboard\n0\n\n＞＞＞ game.aboard\n9", "6: this line starts with a full-width"),
        (">>> game.aboard\n0\n\n\u3000>>> game.aboard", "6: this line starts with a full-width"),
        (">>> game.aboard(\n0", "3: `game.aboard(`: expected 0, got SyntaxError"),
        (">>> exit(0)\n>>> game.aboard\n9", "3: `exit(0)`: expected no result, got SystemExit"),
        (">>> import os; os._exit(0)", "3: `import os; os._exit(0)`: expected no result"),
        (">>> input()\n''", "3: `input()`: expected '', got EOFError"),
    ],
)
def test_no_claim_gets_through_in_silence(example, text, mend):
    assert example(text)[0].startswith(mend)


def test_comments_asserts_and_harmless_flags_pass(example):
    text = (
        "\n# Load.\n>>> game.load(roll=4)\n>>> assert game.aboard == 4\n"
        ">>> game.state  # doctest: +ELLIPSIS\nState(turn=1, ...aboard=4...)"
    )
    assert example(text) == []


@pytest.mark.parametrize(
    "loop",
    [
        ">>> while True: pass",
        ">>> __import__('time').sleep(1000)",
        ">>> while True:\n...     try:\n...         while True: pass\n"
        "...     except BaseException: pass",
    ],
)
def test_an_example_that_never_ends_is_stopped(example, loop):
    [fault] = example(loop, time_limit=1.5)
    assert fault == "3: this was stopped after 1.5 seconds; it may never end"
    assert example(">>> game.aboard\n0") == []


def test_it_is_stopped_outside_the_main_thread_too(example):
    found = []
    thread = threading.Thread(
        target=lambda: found.extend(example(">>> while True: pass", time_limit=1.5)), daemon=True
    )
    thread.start()
    thread.join()
    assert found == ["3: this was stopped after 1.5 seconds; it may never end"]


@pytest.mark.parametrize(
    ("broken", "why"),
    [("GOAL = (", "SyntaxError"), ("GOAL = GAOL", "NameError"), ("raise SystemExit", "SystemExit")],
)
def test_an_engine_that_cannot_be_imported_is_one_fault(rulebook, faults, broken, why):
    edit(rulebook / "ferry/rules.py", "GOAL = 12", broken)
    [fault] = faults("docs/en/ferry")
    assert fault.startswith(f"ferry/rules.py:14: the game `ferry` cannot be loaded: {why}")


@pytest.mark.parametrize(
    ("name", "mend"),
    [
        ("ferry/spare.pycon", "no page shows this example"),
        ("ferry/spare.txt", "would not be run"),
        ("fery/spare.pycon", "did you mean `ferry`?"),
        ("ferry/more/first-load.pycon", "has the same name"),
    ],
)
def test_an_example_that_no_reader_would_see_is_a_fault(rulebook, faults, name, mend):
    path = rulebook / "examples" / name
    path.parent.mkdir(exist_ok=True)
    path.write_text(">>> 1 + 1\n2\n")
    [fault] = faults()
    assert fault.startswith(f"examples/{name}:1: ")
    assert mend in fault


def test_a_game_that_is_not_there(rulebook, faults):
    edit(rulebook / "mkdocs.yml", "ferry:BOX", "fery:BOX")
    [fault] = faults("docs/en/ferry")
    assert fault.startswith("mkdocs.yml:1: the game `ferry` cannot be loaded: ModuleNotFoundError")


def test_an_assert_is_not_switched_off_by_the_environment(rulebook):
    edit(
        rulebook / "examples/ferry/first-load.pycon",
        "\n>>> game.aboard",
        "\n>>> assert not game.aboard\n>>> game.aboard",
    )
    command = [sys.executable, "-m", "insuto", "check", "examples/ferry/first-load.pycon"]
    done = subprocess.run(
        command,
        env={**os.environ, "PYTHONOPTIMIZE": "2"},
        capture_output=True,
        text=True,
        check=False,
    )
    assert "`assert not game.aboard`: expected no result, got AssertionError" in done.stdout
