"""`insuto audit`."""

import ast
import json
import os
import pty
import subprocess
import sys
from dataclasses import replace

import pytest
from click.testing import CliRunner
from tests.support.projects import edit, forget_ferry

from insuto.cli import main
from insuto.pages.project import Project
from insuto.verify.audit.auditing import Audit
from insuto.verify.check import check

RULES = "ferry/rules.py"
LOADED = "        state.aboard += choice\n"


def insuto(*arguments):
    forget_ferry()
    result = CliRunner().invoke(main, arguments, catch_exceptions=False)
    return result.exit_code, result.output


def verdicts(root, containing):
    """Whether each fault that can be planted in some lines is caught, by its description."""
    audit = Audit(replace(Project.find(root), time_limit=1.5), "ferry", 1000, 0)
    lines = (root / RULES).read_text("utf-8").split("\n")
    return {
        each.describe(): is_caught
        for each, is_caught in audit.verdicts()
        if containing in lines[each.line - 1]
    }


@pytest.fixture
def one_core(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 1)


def test_each_verdict_is_that_of_the_check_on_a_real_edit(rulebook, one_core):
    insuto("check")
    project, rules = Project.find(rulebook), rulebook / RULES
    audited, original = dict(Audit(project, "ferry", 1000, 0).verdicts()), rules.read_bytes()
    checked = {}
    for mutation in audited:
        rules.write_text(ast.unparse(mutation.tree()), "utf-8")
        forget_ferry()
        checked[mutation] = bool(check(project, records="leave").faults)
        rules.write_bytes(original)
    assert audited == checked
    assert set(audited.values()) == {True, False}


def test_it_lists_the_missed_lines_and_changes_nothing(rulebook):
    def contents():
        return {path: path.is_file() and path.read_bytes() for path in rulebook.rglob("*")}

    edit(rulebook / RULES, "GOAL = 12\n", "GOAL = 12\nSPARE = 1, 2, 3, 4, 5, 6, 7, 8, 9\n")
    before = contents()
    environment = {key: each for key, each in os.environ.items() if "BYTECODE" not in key}
    command = [sys.executable, "-m", "insuto", "audit", "ferry", "--json"]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, check=True)
    result = json.loads(done.stdout)
    assert list(result) == ["planted", "caught", "missed"]
    assert 0 < result["caught"] == result["planted"] - len(result["missed"])
    change = "`(1, 2, 3, 4, 5, 6, 7, 8, 9)` -> `(1, 2, 3, 4, 5, 6, 7, 8, 10)`"
    assert {"path": RULES, "line": 15, "change": change} in result["missed"]
    assert (done.stderr, contents()) == ("", before)


def test_a_seed_plants_the_same_faults(rulebook):
    def planted(seed):
        return Audit(Project.find(rulebook), "ferry", 5, seed).mutations

    assert planted(1) == planted(1) != planted(2)


def test_a_claim_pins_a_line_that_no_example_does(rulebook, one_core):
    assert verdicts(rulebook, "state.turn += 1")["`state.turn += 1` -> `state.turn += 2`"] is False
    (rulebook / "claims/ferry").mkdir(parents=True)
    (rulebook / "claims/ferry/turns.py").write_text(
        "def turns_pass_singly(move):\n    yield move.after.turn - move.before.turn in (0, 1)\n"
    )
    for language in ("en", "ja"):
        with (rulebook / f"docs/{language}/ferry/index.md").open("a", encoding="utf-8") as page:
            page.write("\n[Always]{!turns-pass-singly}.\n")
    assert verdicts(rulebook, "state.turn += 1")["`state.turn += 1` -> `state.turn += 2`"] is True


def test_endless_loops_caches_and_patterns(rulebook, one_core):
    helpers = (
        "\nfrom functools import cache\n"
        "@cache\n"
        "def weight(crates):\n"
        "    while crates > 99: pass  # odd\n"
        "    while crates == -9: pass  # odd\n"
        "    match crates:\n"
        "        case 3: return 3  # odd\n"
        "    return crates\n"
    )
    edit(rulebook / RULES, "GOAL_TEST = at_least\n", f"GOAL_TEST = at_least\n{helpers}")
    edit(rulebook / RULES, LOADED, LOADED.replace("choice", "weight(choice)"))
    found = verdicts(rulebook, "# odd")
    assert found["`crates == -9` -> `crates != -9`"]
    assert found["`3` -> `4`"]
    assert found["`return 3` -> `return 4`"]
    assert not found["`crates > 99` -> `crates >= 99`"]


def test_it_refuses_a_game_that_fails_or_is_not_there(rulebook):
    status, said = insuto("audit", "fery")
    assert (status, "did you mean `ferry`?" in said) == (2, True)
    edit(rulebook / RULES, "CAPACITY = 7", "CAPACITY = 6")
    status, said = insuto("audit", "ferry")
    assert status == 1
    assert "the text says 7, the engine says 6" in said
    assert said.endswith("ferry must pass `insuto check` before it can be audited.\n")
    edit(rulebook / RULES, "CAPACITY = 6", "CAPACITY = ")
    assert "cannot be loaded" in insuto("audit", "ferry")[1]


def test_a_terminal_is_shown_progress(rulebook):
    screen, terminal = pty.openpty()
    command = [sys.executable, "-m", "insuto", "audit", "ferry", "--faults", "3"]
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=terminal, text=True, check=True)
    shown = os.read(screen, 10_000)
    os.close(screen)
    os.close(terminal)
    assert b"3/3" in shown
    assert " of 3 faults." in done.stdout
