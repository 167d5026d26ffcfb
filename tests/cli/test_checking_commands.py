"""`insuto check`, `accept` and `coverage`."""

import json
import os
import subprocess
import sys

from click.testing import CliRunner
from tests.support.projects import edit

from insuto.cli import main

RULES = "docs/en/ferry/rules.md"
WRONG = "[8]{CAPACITY}: the text says 8, the engine says 7"


def insuto(*arguments):
    result = CliRunner().invoke(main, arguments, catch_exceptions=False)
    return result.exit_code, result.output


def test_a_clean_check_says_what_it_checked_and_wrote(rulebook):
    clean = "No faults in 12 pages and 10 examples."
    wrote = "Brought 7 translation records up to date: commit translations/."
    assert insuto("check") == (0, f"{clean} {wrote}\n")
    assert insuto("check", "--locked") == (0, f"{clean}\n")


def test_faults_as_text_json_and_annotations(rulebook):
    edit(rulebook / RULES, "[7]", "[8]")
    summary = "1 fault in 2 pages and 6 examples.\n"
    assert insuto("check", RULES) == (1, f"{RULES}:11: {WRONG}\n{summary}")
    annotation = f"::error file={RULES},line=11,title=figures::{RULES}:11: {WRONG}\n"
    assert insuto("check", RULES, "--format", "github") == (1, annotation + summary)
    code, output = insuto("check", "--format", "json")
    fault = {"path": RULES, "line": 11, "topic": "figures", "message": WRONG}
    assert (code, json.loads(output)) == (1, {"version": 1, "ok": False, "faults": [fault]})


def test_an_annotation_stays_on_one_line(rulebook):
    edit(rulebook / "examples/ferry/first-load.pycon", "\n4\n", "\n4%\n5\n")
    assert "expected %0A    4%25%0A    5, got 4\n" in insuto("check", "--format", "github")[1]


def test_bad_usage_and_unreadable_input_exit_2(rulebook, monkeypatch):
    assert insuto("check", "docs/en/fery") == (
        2,
        "docs/en/fery:1: there is no such file or folder\n",
    )
    (rulebook / RULES).write_bytes("# A {#a}".encode("utf-16"))
    assert insuto("check")[0] == insuto("accept")[0] == 2
    monkeypatch.chdir(rulebook.parent)
    code, output = insuto("coverage")
    assert code == 2
    assert "run this in a project" in output


def test_a_path_finds_its_project_from_outside(rulebook, monkeypatch):
    monkeypatch.chdir(rulebook.parent)
    assert insuto("check", f"rulebook/{RULES}")[0] == 0


def test_accept_writes_only_what_changed(rulebook):
    insuto("accept")
    assert insuto("accept") == (0, "The records are up to date.\n")
    edit(rulebook / RULES, "Roll a die", "Throw a die")
    assert insuto("check")[0] == 1
    assert insuto("accept", "docs/en/ferry") == (0, "Wrote translations/ferry/rules.md.json\n")
    assert insuto("check")[0] == 0


def test_coverage_is_measured_from_the_examples(rulebook):
    counts = dict(rules=5, exercised=5, unconfirmed=1, examples=6, figures=16, claims=0, exempt=2)  # noqa: C408
    counts |= {"untranslated": 0, "one_language": 0, "unchecked": 0}
    assert json.loads(insuto("coverage", "--json")[1]) == {"ferry": counts}
    (rulebook / "examples/ferry/overloaded.pycon").unlink()
    code, output = insuto("coverage")
    assert code == 0
    assert "4 of 5 rules exercised by 5 examples" in output
    assert "not exercised: sinking" in output


def test_coverage_counts_what_is_not_translated(rulebook):
    edit(rulebook / "docs/en/ferry/reference.md", "# Reference", "@untranslated\n\n# Reference")
    edit(rulebook / "docs/en/ferry/rules.md", "Sail to land", "@untranslated\n\nSail to land")
    (rulebook / "docs/ja/note.md").write_text("@one-language\n# 訳注 {#note}\n", "utf-8")
    counts = json.loads(insuto("coverage", "--json")[1])["ferry"]
    assert (counts["untranslated"], counts["one_language"], counts["figures"]) == (5, 0, 16)
    assert insuto("coverage")[1].splitlines()[-5:] == [
        "@untranslated: 5 sections",
        "  docs/en/ferry/reference.md:1",
        "  docs/en/ferry/rules.md:22",
        "@one-language: 1 section",
        "  docs/ja/note.md:1",
    ]


def test_a_locale_that_is_not_utf8_gets_the_same_faults(rulebook):
    edit(rulebook / "docs/ja/ferry/rules.md", "[7個]", "[8個]")
    locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    done = subprocess.run(
        [sys.executable, "-m", "insuto", "check"], env=os.environ | locale, capture_output=True
    )
    assert (done.returncode, done.stderr) == (1, b"")
    assert b"the text says 8, the engine says 7\n1 fault" in done.stdout


def test_an_unreadable_file_is_named_when_games_are_shared_among_processes(rulebook):
    edit(rulebook / "mkdocs.yml", "      games:\n", "      games:\n        pig: pig.toml\n")
    (rulebook / "pig.toml").write_text("GOAL = 100\n")
    (rulebook / "unchecked").mkdir()
    (rulebook / "unchecked/pig.txt").write_text("<<<<<<< HEAD\n")
    code, output = insuto("coverage")
    assert code == 2
    assert output.startswith("unchecked/pig.txt:1: this list is damaged")
