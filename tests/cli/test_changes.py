"""`insuto changes`, and the errata that it lets an author publish."""

import json
import re
import shutil
import subprocess

import pytest
from click.testing import CliRunner
from lxml.html import parse
from tests.support.projects import edit, forget_ferry
from tests.support.sites import run

from insuto.cli import main
from insuto.pages.project import Project
from insuto.pages.tree import words
from insuto.site.model import Site
from insuto.site.staged_page import stage_page
from insuto.verify.check import Check
from insuto.verify.selection import Selection

EN, JA = "docs/en/ferry/rules.md", "docs/ja/ferry/rules.md"
SAME = "ferry: 0 changes since first\n"


def insuto(*arguments):
    forget_ferry()
    result = CliRunner().invoke(main, arguments, catch_exceptions=False)
    return result.exit_code, result.output


def git(folder, *arguments):
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.org")
    subprocess.run(["git", *author, *arguments], cwd=folder, check=True, capture_output=True)


def commit(folder, tag):
    git(folder, "init")
    git(folder, "add", "--all")
    git(folder, "commit", "--allow-empty", "--message", tag)
    git(folder, "tag", tag)


def edit_both(root, old, new):
    for page in (EN, JA):
        edit(root / page, old, new)


def add_errata(root):
    for language, title in (("en", "Errata"), ("ja", "正誤表")):
        text = f"# {title} {{#errata}}\n\n@errata first\n"
        (root / f"docs/{language}/ferry/errata.md").write_text(text, "utf-8")


def revise(root):
    """A new capacity, a new word in English, and a rule whose id is not the one it had."""
    edit(root / "ferry/rules.py", "CAPACITY = 7", "CAPACITY = 6")
    edit(root / "examples/ferry/overloaded.pycon", "\n7\n", "\n0\n")
    edit(root / EN, "[7]", "[6]")
    edit(root / JA, "[7個]", "[6個]")
    edit(root / EN, "[8]", "[7]")
    edit(root / JA, "[8個]", "[7個]")
    edit(root / EN, "Roll a die", "Throw a <b>&lt;die&gt;</b>")
    edit(root / "examples/ferry/nothing-aboard.pycon", "empty-ferry", "no-cargo")
    rename(root, "empty-ferry", "no-cargo")
    for page in root.glob("docs/*/manual/writing.md"):
        edit(page, "CAPACITY == 7", "CAPACITY == 6")


def rename(root, old, new, was=""):
    edit(root / "ferry/rules.py", f'"{old}")', f'"{new}")')
    edit_both(root, f"#{old} .rule", f"#{new} .rule {was}".strip())


@pytest.fixture
def first(rulebook):
    """The project, checked and tagged, in a subfolder of its repository."""
    insuto("check")
    commit(rulebook.parent, "first")
    return rulebook


def test_each_kind_of_change(first):
    assert insuto("changes", "first") == (0, SAME)
    revise(first)
    assert insuto("changes", "first")[1].splitlines() == [
        "ferry: 4 changes since first",
        "  reworded loading: new words in en",
        "  changed  sinking: new value of CAPACITY; new outcome of overloaded; new words in en, ja",
        "  added    no-cargo",
        "  removed  empty-ferry",
    ]
    listed = json.loads(insuto("changes", "first", "ferry", "--json")[1])["games"]["ferry"]
    assert listed["changes"][1]["wording"]["en"] == {
        "before": ["The ferry holds 7 crates."],
        "after": ["The ferry holds 6 crates."],
    }


def test_a_change_of_behaviour_under_the_same_words(first):
    edit(first / "ferry/rules.py", "state.finish(WINNING, seat)", "state.finish(WINNING, *SEATS)")
    assert insuto("changes", "first")[0] == 1
    edit(first / "examples/ferry/last-crossing.pycon", "('north',)", "('north', 'south')")
    assert "  changed  winning: new outcome of last-crossing\n" in insuto("changes", "first")[1]


def test_moving_renaming_wrapping_and_captions_change_nothing(rulebook):
    edit(rulebook / EN, "[load](rule:loading)", "see [](rule:sailing)")
    insuto("check")
    commit(rulebook, "first")
    rename(rulebook, "sailing", "setting-sail", "was=sailing")
    edit(rulebook / EN, "rule:sailing", "rule:setting-sail")
    edit(rulebook / EN, "a die, and", "a die,\nand")
    edit(rulebook / EN, "North rolls", "North throws")
    for page in (EN, JA):
        (rulebook / page).rename((rulebook / page).with_name("all.md"))
    assert insuto("changes", "first") == (0, SAME)


def test_showing_the_original_rewords_no_translation(first):
    edit(first / EN, "Roll a die", "@untranslated\n\nThrow a die")
    assert insuto("changes", "first")[1].endswith("  reworded loading: new words in en\n")
    insuto("changes", "first", "--save", "first")
    add_errata(first)
    site = Site(Check(Selection(Project.find(first), "ferry")))
    article = stage_page(site, site.pages.get("ja", "ferry/errata.md")).article
    assert 'lang="en">Throw a die' in article


@pytest.mark.parametrize("records", ["none", "version 1"])
def test_a_revision_without_behaviour_on_record_says_so(rulebook, records):
    if records == "version 1":
        (rulebook / "translations/ferry").mkdir(parents=True)
        old = {"version": 1, "parts": {"sinking": {"en": "0", "ja": "0"}}}
        (rulebook / "translations/ferry/rules.md.json").write_text(json.dumps(old))
    commit(rulebook, "first")
    revise(rulebook)
    _, output = insuto("changes", "first")
    assert "  changed  sinking: new value of CAPACITY; new words in en, ja\n" in output
    assert "first has no record of how the examples of 4 rules played out" in output


def test_what_git_cannot_answer(rulebook, monkeypatch):
    def refusal(*arguments):
        status, output = insuto("changes", *arguments)
        assert status == 2
        return output

    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(rulebook.parent.parent))
    assert "git cannot read the project's history" in refusal("first")
    (rulebook / "mkdocs.yml").rename(rulebook / "later.yml")
    commit(rulebook, "early")
    (rulebook / "mkdocs.yml").write_text("plugins: [")
    commit(rulebook, "broken")
    (rulebook / "later.yml").replace(rulebook / "mkdocs.yml")
    commit(rulebook, "first")
    assert "mkdocs.yml is not in the commit" in refusal("early")
    assert re.match(r"\w{7}:mkdocs.yml:\d: this is not valid YAML", refusal("broken"))
    assert "git has no revision `frist`; name a tag" in refusal("frist")
    assert "did you mean `ferry`?" in refusal("first", "fery")
    assert "name the edition" in refusal("first", "--save", "../up")
    assert insuto("changes", "first", "--save", "first")[0] == 0
    assert "is there already" in refusal("first", "--save", "first")
    git(rulebook.parent, "clone", "--depth=1", rulebook.as_uri(), "shallow")
    monkeypatch.chdir(rulebook.parent / "shallow")
    assert "git fetch --unshallow" in refusal("early")
    monkeypatch.setenv("PATH", "")
    assert "read with git; install it" in refusal("first")


def test_an_edition_that_is_missing_damaged_or_newer_is_a_fault(first):
    add_errata(first)
    assert "run `insuto changes REV ferry --save first`" in insuto("check")[1]
    insuto("changes", "first", "--save", "first")
    assert insuto("check")[0] == 0
    for rules in ([], {"x": {}}, {"x": {"text": {"en": []}}}, {"x": {"text": {"en": [1]}}}):
        (first / "editions/ferry/first.json").write_text(json.dumps({"version": 1, "rules": rules}))
        assert "first.json:1: this edition is damaged" in insuto("check")[1]
    (first / "editions/ferry/first.json").write_text('{"version": 2}')
    assert "of version 2; upgrade Insuto" in insuto("check")[1]


@pytest.mark.parametrize("generator", ["mkdocs", "zensical"])
def test_errata_are_built_with_no_history_and_follow_later_edits(first, generator):
    insuto("changes", "first", "--save", "first")
    shutil.rmtree(first.parent / ".git")
    revise(first)
    add_errata(first)
    insuto("accept")
    done = run(first, "insuto", "build", "--generator", generator)
    assert done.returncode == 0, done.stderr

    def found(page, path):
        return parse(first / f"site/{page}/index.html").xpath(path)

    entries = found("en/ferry/errata", "//*[@class='insuto-errata']/section")
    assert [words(each) for each in entries] == [
        "Text revised 1.1 Loading Was Roll a die, and put that many crates aboard. "
        "Now Throw a <die>, and put that many crates aboard.",
        "Changed 1.2 Sinking Was The ferry holds 7 crates. Now The ferry holds 6 crates. "
        "Turns out differently The ferry sinks under 7 crates.",
        "New 1.4 An empty ferry Now You must load before you sail.",
        "Removed An empty ferry Was You must load before you sail.",
    ]
    marks = "//p[contains(@class, 'insuto-revised')]/a"
    assert [each.get("href") for each in found("en/ferry/rules", marks)] == [
        f"../errata/#{each.get('id')}" for each in entries[:3]
    ]
    assert [words(each.getparent()) for each in found("ja/ferry/rules", marks)] == [
        "変更 正誤表",
        "追加 正誤表",
    ]
