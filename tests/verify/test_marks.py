"""A translation may lag, or a text belong to one language, only where the original says so."""

import pytest
from tests.support.projects import add_french, edit

from insuto.pages.pages import Pages
from insuto.pages.project import Project
from insuto.verify.records.accepting import accept

EN, JA = "docs/en/ferry/rules.md", "docs/ja/ferry/rules.md"
MARK = "@untranslated\n\n"
BEHIND = f"{JA}:9: `sinking` fell behind its original"


@pytest.fixture(params=["The ferry holds", "# Rules"], ids=["section", "page"])
def lagging(request, rulebook, faults):
    """The English of `sinking` has been edited and marked, and the check has passed."""
    assert faults() == []
    edit(rulebook / EN, "it sinks", "it founders")
    edit(rulebook / EN, request.param, MARK + request.param)
    assert faults() == []
    return rulebook


def test_rules_that_are_in_one_language_so_far(rulebook, faults):
    (rulebook / JA).unlink()
    edit(rulebook / EN, "# Rules", f"{MARK}# Rules")
    assert faults() == faults(records="lock") == []
    edit(rulebook / EN, "[7]", "[8]")
    [fault] = faults()
    assert fault.startswith(f"{EN}:13: ")


def test_taking_the_mark_off_clears_nothing(lagging, faults):
    accept(Project.find(lagging))
    edit(lagging / EN, MARK, "")
    [fault] = faults()
    assert fault.startswith(BEHIND)
    edit(lagging / JA, "それより多くなると", "これを超えると")
    assert faults() == []


def test_a_translation_is_mended_in_steps_while_it_is_hidden(lagging, faults):
    for old, new in (("[7個]", "[9個]"), ("[9個]{CAPACITY}まで", "[7個]{CAPACITY}までなら")):
        edit(lagging / JA, old, new)
        assert faults() == []
    edit(lagging / EN, MARK, "")
    assert faults() == []


def test_it_falls_behind_again_when_the_original_moves_on(lagging, faults):
    edit(lagging / JA, "それより多くなると", "これを超えると")
    assert faults() == []
    edit(lagging / EN, "holds", "carries")
    assert faults() == []
    edit(lagging / EN, MARK, "")
    assert faults()[0].startswith(BEHIND)


def test_the_original_still_answers_to_the_engine(lagging, faults):
    edit(lagging / EN, "your turn ends", "your turn never ends")
    [fault] = faults()
    assert fault.startswith(EN)
    assert "has changed its sense" in fault


def test_a_translation_that_is_deleted_and_restored_is_still_behind(rulebook, faults):
    assert faults() == []
    translation = (rulebook / JA).rename(rulebook / "aside.md")
    edit(rulebook / EN, "it sinks", "it founders")
    edit(rulebook / EN, "# Rules", f"{MARK}# Rules")
    assert faults() == []
    translation.rename(rulebook / JA)
    edit(rulebook / EN, MARK, "")
    [fault] = faults()
    assert fault.startswith(BEHIND)


def test_marking_the_stale_side_as_the_original_is_caught(rulebook, faults):
    assert faults() == []
    edit(rulebook / EN, "it sinks", "it founders")
    edit(rulebook / JA, "船には", f"{MARK}船には")
    [fault] = faults()
    assert "`sinking` was edited at docs/en" in fault


def test_a_third_language_is_held_unless_it_is_named(rulebook, faults):
    add_french(rulebook)
    assert faults() == []
    edit(rulebook / EN, "Sail to land", "@untranslated ja\n\nSail across to land")
    [fault] = faults()
    assert fault.startswith("docs/fr/ferry/rules.md:20: `sailing` was edited")


def test_a_new_section_takes_its_place_after_a_note(rulebook, faults):
    edit(rulebook / EN, "## Sailing", f"## Tides {{#tides}}\n\n{MARK}None.\n\n## Sailing")
    edit(rulebook / JA, "## 出航 ", "### 訳注 {#note}\n\n@one-language\n\n意訳です。\n\n## 出航 ")
    assert faults() == []
    en, ja = Pages(Project.find(rulebook)).versions("ferry/rules.md")
    assert [each.id for each in en.sections[2:5]] == ["sinking", "tides", "sailing"]
    assert [each.id for each in ja.sections[2:6]] == ["sinking", "note", "tides", "sailing"]
    edit(rulebook / JA, "意訳です。", "木箱を3個積みます。")
    assert "is a bare figure" in faults()[0]


@pytest.mark.parametrize(
    ("en", "ja", "start"),
    [
        ("@untranslated Sorry.", "", "en:3: `@untranslated` takes only the languages that lag"),
        ("@untranslated", "@untranslated", "en:3: this is marked at docs/ja:3 too"),
        ("@one-language", "", "en:3: docs/ja has this too"),
        ("@untranslated\n@one-language", "", "en:4: there is a mark above already"),
    ],
)
def test_a_mark_that_makes_no_sense(page, en, ja, start):
    assert page(en, ja)[0].startswith(start)


def test_a_rule_cannot_belong_to_one_language(rulebook, faults):
    (rulebook / JA).unlink()
    edit(rulebook / EN, "# Rules", "@one-language\n\n# Rules")
    assert faults() == [f"{EN}:1: a rule belongs to every language; write `@untranslated`"]
