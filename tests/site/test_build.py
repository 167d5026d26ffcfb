"""`insuto build` and plain `mkdocs build`, as their users run them."""

import pytest
from tests.support.projects import edit
from tests.support.sites import run

both_commands = pytest.mark.parametrize(
    "command",
    [("insuto", "build", "--out"), ("mkdocs", "build", "--strict", "--quiet", "--site-dir")],
    ids=["insuto", "mkdocs"],
)


def snapshot(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*")}


@both_commands
def test_faults_fail_the_build_are_all_listed_and_leave_the_last_site(rulebook, command):
    assert run(rulebook, *command, "out").returncode == 0
    assert (rulebook / "out/ja/ferry/rules/index.html").is_file()
    good = snapshot(rulebook / "out")
    edit(rulebook / "examples/ferry/first-load.pycon", "\n4", "\n5")
    edit(rulebook / "docs/en/ferry/rules.md", "[7]{CAPACITY}", "[6]{CAPACITY}")
    done = run(rulebook, *command, "out")
    assert done.returncode == 1
    assert "examples/ferry/first-load.pycon:4: " in done.stderr
    assert "docs/en/ferry/rules.md:11: " in done.stderr
    assert "Traceback" not in done.stderr
    assert snapshot(rulebook / "out") == good


@both_commands
def test_a_folder_that_is_not_a_site_is_never_emptied(rulebook, command):
    engine = snapshot(rulebook / "ferry")
    done = run(rulebook, *command, "ferry")
    assert done.returncode == 2
    assert "not a built site" in done.stderr
    assert snapshot(rulebook / "ferry") == engine


def test_building_outside_a_project_is_bad_usage(tmp_path):
    done = run(tmp_path, "insuto", "build")
    assert (done.returncode, done.stderr.startswith("mkdocs.yml:1: ")) == (2, True)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("name: material", "name: mkdocs", "set `theme` to `material`"),
        ("site_name: Ferry", "site_name: Ferry\nsite_dir: docs/out", "should not be within"),
    ],
)
def test_bad_settings_are_bad_usage(rulebook, old, new, message):
    edit(rulebook / "mkdocs.yml", old, new)
    done = run(rulebook, "insuto", "build")
    assert done.returncode == 2
    assert message in done.stderr
    assert "Traceback" not in done.stderr
