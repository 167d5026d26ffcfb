"""An edit in one language fails until the other is revised too, or the author accepts."""

import json
import re
import shutil
import subprocess
from itertools import product
from pathlib import Path

import pytest
from tests.support.projects import edit
from tests.support.sites import run

from insuto.pages.project import Project
from insuto.verify.records.accepting import accept

EN, JA = "docs/en/ferry/rules.md", "docs/ja/ferry/rules.md"
RECORD = "translations/ferry/rules.md.json"


@pytest.fixture
def accepted(rulebook):
    """Accepts some paths, once the whole project has been accepted as it stands."""

    def accepted(*paths):
        result = accept(Project.find(rulebook), [rulebook / path for path in paths])
        return [path.relative_to(rulebook).as_posix() for path in result.written], result

    accepted()
    return accepted


def test_a_one_sided_edit_fails_until_it_is_accepted(rulebook, faults, accepted):
    edit(rulebook / EN, "Roll a die", "Throw a die")
    assert faults() == [
        f"{JA}:3: `loading` was edited at {EN}:3 but not here; "
        "revise it, write `@untranslated` under that heading, "
        f"or run `insuto accept {JA}` if they agree"
    ]
    assert accepted("docs/en/ferry/index.md")[0] == []
    assert len(faults()) == 1
    assert accepted()[0] == [RECORD]
    assert faults() == []


def test_revising_both_passes_and_a_later_one_sided_edit_still_fails(rulebook, faults, accepted):
    edit(rulebook / EN, "Roll a die", "Throw a die")
    edit(rulebook / JA, "振り、", "投げ、")
    assert faults() == []
    edit(rulebook / JA, "投げ、", "転がし、")
    [fault] = faults()
    assert fault.startswith(f"{EN}:3: `loading` was edited")


def test_revising_another_section_does_not_count(rulebook, faults, accepted):
    edit(rulebook / EN, "Roll a die", "Throw a die")
    edit(rulebook / JA, "必要です", "要ります")
    assert len(faults()) == 2


def test_a_locked_check_writes_nothing_and_refuses_a_stale_record(rulebook, faults, accepted):
    assert faults(records="lock") == []
    before = (rulebook / RECORD).read_bytes()
    edit(rulebook / EN, "Roll a die", "Throw a die")
    edit(rulebook / JA, "振り、", "投げ、")
    [fault] = faults(records="lock")
    assert "record is out of date" in fault
    assert (rulebook / RECORD).read_bytes() == before


def test_a_new_page_is_recorded_by_its_first_clean_check(rulebook, faults):
    edit(rulebook / EN, "[7]", "[8]")
    assert len(faults()) == 1
    edit(rulebook / EN, "[8]{CAP", "[7]{CAP")
    assert faults() == []
    edit(rulebook / EN, "Roll a die", "Throw a die")
    assert len(faults()) == 1


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        (EN, "## Loading", "## Lading"),
        (EN, "North rolls", "North throws"),
        ("docs/en/ferry/tutorial.md", "first,\n", "at once,\n"),
        ("docs/en/ferry/index.md", "pushing", "pressing"),
        ("docs/ja/manual/writing.md", "載せます", "示します"),
        ("ferry/words/en/ferry.toml", "cannot sail", "may not sail"),
        ("ferry/words/ja/ferry.toml", "荷物です", "品物です"),
    ],
)
def test_every_sentence_is_watched(rulebook, faults, accepted, file, old, new):
    edit(rulebook / file, old, new)
    [fault] = faults()
    assert f"was edited at {file}" in fault


def test_reflowing_is_no_edit(rulebook, faults, accepted):
    edit(rulebook / EN, "Roll a die, and", "Roll a\ndie,  and")
    edit(rulebook / JA, "[7個]{CAPACITY}まで積め", "[７個]{CAPACITY}\nまで積\nめ")
    edit(rulebook / EN, "under\n    [8]", "under [8]")
    assert faults(records="lock") == []


def test_a_new_markdown_extension_is_no_edit(rulebook, faults):
    edit(rulebook / EN, "Roll a die", 'Roll a "die"')
    assert faults() == []
    edit(rulebook / "mkdocs.yml", "[insuto]", "[insuto, smarty]")
    assert faults(records="lock") == []


def test_accepting_excuses_nothing_else(rulebook, faults, accepted):
    edit(rulebook / EN, "[7]", "[8]")
    accepted()
    assert faults() == [f"{EN}:11: [8]{{CAPACITY}}: the text says 8, the engine says 7"]


@pytest.mark.parametrize(
    "damage", ["", "<<<<<<< HEAD\n{", "[]", '{"version": 1, "parts": {"a": 1}}']
)
def test_a_damaged_record_is_a_fault_until_accepted(rulebook, faults, accepted, damage):
    (rulebook / RECORD).write_text(damage)
    [fault] = faults()
    assert fault.startswith(f"{RECORD}:1: this record is damaged")
    assert accepted()[0] == [RECORD]
    assert faults() == []


def test_a_newer_record_is_never_overwritten(rulebook, faults, accepted):
    (rulebook / RECORD).write_text('{"version": 4}')
    assert faults() == [f"{RECORD}:1: this record is of version 4; upgrade Insuto to use it"]
    assert len(accepted()[1].faults) == 1
    assert (rulebook / RECORD).read_text() == '{"version": 4}'


def test_the_record_of_a_deleted_page_is_removed(rulebook, accepted):
    for language in ("en", "ja"):
        (rulebook / f"docs/{language}/ferry/reference.md").unlink()
    assert accepted()[1].removed == [rulebook / "translations/ferry/reference.md.json"]


def rename_page(root):
    for language in ("en", "ja"):
        folder = root / "docs" / language / "ferry"
        (folder / "rules.md").rename(folder / "laws.md")
        for page in root.glob(f"docs/{language}/**/*.md"):
            page.write_text(page.read_text("utf-8").replace("rules.md", "laws.md"), "utf-8")


def rename_section(root):
    for page in (EN, JA):
        edit(root / page, "{#loading", "{#lading")
    for file in (
        *root.glob("docs/**/*.md"),
        root / "ferry/rules.py",
        *root.glob("examples/**/*.pycon"),
    ):
        text = file.read_text("utf-8").replace("rule:loading", "rule:lading")
        file.write_text(text.replace('"loading"', '"lading"'), "utf-8")


def move_section(root):
    for page in (root / EN, root / JA):
        top, loading, rest = re.split(r"(?m)^(?=## )", page.read_text("utf-8"), maxsplit=2)
        page.write_text(top + rest, "utf-8")
        page.with_name("start.md").write_text(f"# Start {{#start}}\n\n{loading}", "utf-8")


def replace_everywhere(root, *pairs):
    for file, (old, new) in product([*root.glob("docs/**/*.md"), *root.glob("ferry/*.py")], pairs):
        file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")


def split_off_a_page(root):
    for page in (root / "docs/en/ferry/index.md", root / "docs/ja/ferry/index.md"):
        text = page.read_text("utf-8")
        [paragraph] = re.findall(r"(?s)\{#ferry\}\n\n(.*?\n\n)", text)
        page.write_text(text.replace(paragraph, ""), "utf-8")
        page.with_name("about.md").write_text(f"# About {{#about}}\n\n{paragraph}", "utf-8")


RESHAPINGS = {
    "rename a linked page": rename_page,
    "rename a bound constant": lambda root: replace_everywhere(root, ("SEATS", "BANKS")),
    "retitle and rename": lambda root: replace_everywhere(root, (" {#ferry}", "! {#boat}")),
    "split": lambda root: replace_everywhere(root, ("@picture", "## View {#view}\n\n@picture")),
    "merge": lambda root: replace_everywhere(
        root, ("## Play {#play}", ""), ("## 遊ぶ {#play}", "")
    ),
    "split off a page": split_off_a_page,
}


@pytest.mark.parametrize("reshaping", RESHAPINGS)
def test_reshaping_both_languages_revises_neither(rulebook, faults, accepted, reshaping):
    RESHAPINGS[reshaping](rulebook)
    assert faults(records="leave") == []
    replace_everywhere(rulebook, ("Start with", "Never start with"))
    for _ in range(2):
        assert re.match(r"docs/ja/ferry/\S+ `\w+` was edited at docs/en/ferry/", faults()[0])


@pytest.mark.parametrize("change", [rename_page, rename_section, move_section])
def test_a_rename_launders_no_edit_however_often_it_is_checked(rulebook, faults, accepted, change):
    edit(rulebook / EN, "Roll a die", "Throw a die")
    change(rulebook)
    faults(min(rulebook.glob("docs/en/ferry/[lr][au]*.md")))
    for _ in range(2):
        [fault] = faults()
        assert "ading` was edited at docs/en/ferry/" in fault
    accepted()
    assert faults(records="lock") == []


def test_a_renamed_words_file_launders_no_edit(rulebook, faults, accepted):
    edit(rulebook / "ferry/words/en/ferry.toml", "cannot sail", "may not sail")
    for path in list(rulebook.glob("ferry/words/*/ferry.toml")):
        path.rename(path.with_name("boat.toml"))
    [fault] = faults()
    assert "`refusals.ferry-empty` was edited" in fault


@pytest.mark.parametrize("delete", [lambda path: shutil.rmtree(path.parents[1]), Path.unlink])
def test_deleting_records_launders_no_edit(rulebook, faults, accepted, delete):
    edit(rulebook / EN, "Roll a die", "Throw a die")
    delete(rulebook / RECORD)
    for _ in range(2):
        assert [each for each in faults() if f"its record, {RECORD}, is gone" in each]
    accepted()
    assert faults() == []


def test_a_deleted_record_is_missed_by_its_renamed_page(rulebook, faults, accepted):
    (rulebook / RECORD).unlink()
    rename_page(rulebook)
    [fault] = faults()
    assert fault.startswith(f"docs/en/ferry/laws.md:1: its record, {RECORD}, is gone")


def test_a_deleted_games_records_go_at_the_next_clean_check(rulebook, faults, accepted):
    (rulebook / "mkdocs.yml").write_text("site_name: A\ntheme: material\nplugins: [insuto]\n")
    for folder in (
        "examples",
        "docs/en/ferry",
        "docs/ja/ferry",
        "docs/en/manual",
        "docs/ja/manual",
    ):
        shutil.rmtree(rulebook / folder)
    for language in ("en", "ja"):
        (rulebook / f"docs/{language}/index.md").write_text("# Nothing {#home}\n")
    assert faults() == []
    assert [path.name for path in rulebook.glob("translations/**/*.json")] == ["index.md.json"]


def test_pytest_writes_no_record(rulebook):
    assert run(rulebook, "pytest", "-q", "docs/en/index.md").returncode == 0
    assert not (rulebook / "translations").exists()


def test_edits_to_neighbouring_sections_merge(rulebook, accepted):
    def record_after(*edits):
        for old, new in edits:
            edit(rulebook / EN, old, new)
        accepted()
        copy = rulebook / f"{len(list(rulebook.glob('*.json')))}.json"
        return shutil.copy(rulebook / RECORD, copy)

    sailing, sinking = ("## Sailing", "## Crossing"), ("## Sinking", "## Going down")
    base, ours, both = record_after(), record_after(sailing), record_after(sinking)
    theirs = record_after(sailing[::-1])
    merged = subprocess.run(["git", "merge-file", "-p", ours, base, theirs], capture_output=True)
    assert (merged.returncode, merged.stdout) == (0, both.read_bytes())


def test_a_record_of_version_2_still_holds(rulebook, faults, accepted):
    record = json.loads((rulebook / RECORD).read_bytes()) | {"version": 2}
    for entry in record["parts"].values():
        del entry["sentences"]
    (rulebook / RECORD).write_text(json.dumps(record))
    assert faults(records="lock") == []
    edit(rulebook / EN, "Roll a die", "Throw a die")
    assert len(faults()) == 1
    edit(rulebook / JA, "振り、", "投げ、")
    assert faults() == []


def test_a_record_of_version_1_still_holds_and_is_migrated(rulebook, faults, accepted):
    shutil.copy(Path(__file__).with_name("records") / "version-1.json", rulebook / RECORD)
    assert faults(records="lock") == []
    edit(rulebook / EN, "Roll a die", "Throw a die")
    assert "`loading` was edited" in faults()[0]
    edit(rulebook / EN, "Throw a die", "Roll a die")
    assert faults() == []
    assert json.loads((rulebook / RECORD).read_bytes())["parts"]["sinking"]["examples"]
