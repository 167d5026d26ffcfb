import re
import subprocess
import sys

from tests.support.projects import edit


def outcomes(folder, *paths):
    command = [
        sys.executable,
        "-m",
        "pytest",
        "-v",
        "-p",
        "no:cacheprovider",
        "-p",
        "no:hypothesispytest",
    ]
    output = subprocess.run(
        [*command, *paths], cwd=folder, capture_output=True, encoding="utf-8"
    ).stdout
    return dict(re.findall(r"^(\S+::\S+).*? (PASSED|FAILED)", output, re.MULTILINE)), output


def test_each_example_fence_and_page_is_a_test_with_its_own_faults(rulebook):
    edit(rulebook / "examples/ferry/first-load.pycon", "\n4\n", "\n5\n")
    edit(rulebook / "docs/en/ferry/rules.md", "is None\nTrue", "is None\nFalse")
    edit(rulebook / "docs/ja/ferry/rules.md", "[7個]", "[8個]")
    edit(rulebook / "ferry/words/ja/ferry.toml", 'crates = "ダイスを', 'crates = "ダイスを2個')
    results, output = outcomes(rulebook, "examples", "docs")
    assert {test for test, result in results.items() if result == "FAILED"} == {
        "examples/ferry/first-load.pycon::first-load",
        "docs/en/ferry/rules.md::line-38",
        "docs/ja/ferry/rules.md::page",
        "mkdocs.yml::engines-and-words",
    }
    assert results["examples/ferry/overloaded.pycon::overloaded"] == "PASSED"
    assert "first-load.pycon:4: `game.aboard`: expected 5, got 4" in output


def test_no_example_passes_when_its_engine_cannot_be_loaded(rulebook):
    edit(rulebook / "ferry/rules.py", "GOAL = 12", "GOAL = (")
    results, _ = outcomes(rulebook)
    assert {result for test, result in results.items() if "examples/" in test} == {"FAILED"}
    assert results["mkdocs.yml::engines-and-words"] == "FAILED"


def test_other_projects_are_left_alone(rulebook):
    (rulebook / "mkdocs.yml").write_text("site_name: Not insuto\n")
    results, output = outcomes(rulebook)
    assert results == {}
    assert "no tests ran" in output
