"""`insuto build` and plain `mkdocs build`, as their users run them."""

import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest
from tests.support.projects import edit
from tests.support.sites import build_site, run

every_command = pytest.mark.parametrize(
    "command",
    [
        ("insuto", "build", "--out"),
        ("insuto", "build", "--generator", "zensical", "--out"),
        ("mkdocs", "build", "--strict", "--quiet", "--site-dir"),
    ],
    ids=["insuto", "zensical", "mkdocs"],
)


def snapshot(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*")}


@every_command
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


@every_command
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
        ("theme:", "hooks: [hook.py]\ntheme:", "hook.py:2: this stopped the build: KeyError"),
        ("name: material", "name: mkdocs", "set `theme` to `material`"),
        ("site_name: Ferry", "site_name: Ferry\nsite_dir: docs/out", "should not be within"),
    ],
)
def test_bad_settings_are_bad_usage(rulebook, old, new, message):
    (rulebook / "hook.py").write_text("def on_config(config):\n    config.extra['absent']\n")
    edit(rulebook / "mkdocs.yml", old, new)
    done = run(rulebook, "insuto", "build")
    assert done.returncode == 2
    assert message in done.stderr
    assert "Traceback" not in done.stderr


@every_command
def test_a_build_keeps_what_was_added_and_publishes_the_dotfiles_it_is_told_to(rulebook, command):
    edit(rulebook / "mkdocs.yml", "theme:", "exclude_docs: |\n  !.nojekyll\n  draft*\ntheme:")
    for name in (".nojekyll", ".secret", "en/draft.md", "en/ferry/draft-map.png"):
        (rulebook / "docs" / name).write_text("It holds 9.")
    out = rulebook / "out"
    assert run(rulebook, *command, out).returncode == 0
    for name in ("CNAME", "photos/cat.jpg", ".building-killed/site/index.html"):
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_text("mine")
    assert run(rulebook, *command, out).returncode == 0
    assert (out / "CNAME").read_text() == (out / "photos/cat.jpg").read_text() == "mine"
    assert [path.name for path in out.glob(".*")] == [".nojekyll"]
    assert not list(out.rglob("draft*"))


def test_an_engines_zip_holds_what_it_needs_and_nothing_else(rulebook):
    code = """
from importlib.resources import files
(files(__package__) / "-".join(["read", "at", "once"])).read_text()
def later(deck):
    from . import late
    return files(__package__) / "named.txt", files(__package__) / f"data/{deck}.tsv"
"""
    edit(rulebook / "ferry/__init__.py", "BOX = ", f"{code}\nBOX = ")
    needed = {"read-at-once", "late.py", "named.txt", "data/spring.tsv"}
    stray = {"private-notes.txt", "scratch.py", "data/ideas.md", "words/en/todo.txt", "._named.txt"}
    (rulebook / "ferry/data").mkdir()
    for name in needed | stray:
        (rulebook / "ferry" / name).write_text("")
    [zipped] = build_site(rulebook, rulebook / "out").glob("assets/insuto/engine/*.zip")
    with ZipFile(zipped) as archive:
        shipped = {name[6:] for name in archive.namelist() if name.startswith("ferry/")}
    assert shipped - needed == {
        "__init__.py",
        "rules.py",
        "words/en/ferry.toml",
        "words/ja/ferry.toml",
    }
    assert shipped >= needed


@pytest.mark.parametrize("command", [["insuto", "check"], ["pytest", "-q"]], ids=str)
def test_every_command_has_the_project_on_its_import_path(rulebook, command):
    """Even for a page of no game, and with no `python -m` to put it there."""
    (rulebook / "helpers.py").write_text("ANSWER = 42\n")
    for language in ("en", "ja"):
        path = rulebook / f"docs/{language}/manual/own.md"
        path.write_text("# Own {#own}\n\n```python\nimport helpers\n```\n")
    program = Path(sys.executable).with_name(command[0])
    done = subprocess.run(
        [program, command[1], "docs/en/manual/own.md"], cwd=rulebook, capture_output=True
    )
    assert done.returncode == 0, done.stdout
