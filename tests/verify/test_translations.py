"""An edit in one language fails until the other is revised too, or the author accepts."""

import pytest
from tests.support.projects import edit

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
        f"revise it, or run `insuto accept {JA}` if they agree"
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
    assert faults(locked=True) == []
    before = (rulebook / RECORD).read_bytes()
    edit(rulebook / EN, "Roll a die", "Throw a die")
    edit(rulebook / JA, "振り、", "投げ、")
    [fault] = faults(locked=True)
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
    assert faults(locked=True) == []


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
    (rulebook / RECORD).write_text('{"version": 2}')
    assert faults() == [f"{RECORD}:1: this record is of version 2; upgrade Insuto to use it"]
    assert len(accepted()[1].faults) == 1
    assert (rulebook / RECORD).read_text() == '{"version": 2}'


def test_the_record_of_a_deleted_page_is_removed(rulebook, accepted):
    for language in ("en", "ja"):
        (rulebook / f"docs/{language}/ferry/reference.md").unlink()
    assert accepted()[1].removed == [rulebook / "translations/ferry/reference.md.json"]
