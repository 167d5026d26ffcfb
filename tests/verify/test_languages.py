"""A project with one language, or with one that Insuto does not know."""

import shutil

import pytest
from tests.support.projects import add_french, edit

RULES = "docs/fr/ferry/rules.md"


@pytest.fixture
def french(rulebook):
    add_french(rulebook)
    return rulebook


def test_one_language_keeps_its_guarantees_and_needs_no_records(rulebook, faults):
    edit(rulebook / "mkdocs.yml", "[en, ja]", "[ja]")
    shutil.rmtree(rulebook / "docs/en")
    assert faults(records="lock") == []
    edit(rulebook / "docs/ja/ferry/rules.md", "[7個]", "[8個]")
    [fault] = faults()
    assert "the text says 8, the engine says 7" in fault


def test_a_third_language_must_follow_an_edit_to_the_others(french, faults):
    assert faults() == []
    edit(french / "docs/en/ferry/rules.md", "Roll a die", "Throw a die")
    edit(french / "docs/ja/ferry/rules.md", "{#loading .rule}\n\n", "{#loading .rule}\n\nまず、")
    [fault] = faults()
    assert fault.startswith(f"{RULES}:3: `loading` was edited at ")


@pytest.mark.parametrize(
    ("path", "old", "new", "message"),
    [
        (RULES, "[sept]", "[huit]", "the text says 8, the engine says 7"),
        (RULES, "[au moins]", "[plus de]", 'the text says "more than"'),
        (RULES, "Roll a die", "Deux légères caisses", "`Deux légères caisses` is a bare figure"),
        ("words/fr/site.toml", 'home = "Home"', "", "mkdocs.yml:6: fr lacks `page.home`; "),
        ("words/fr/site.toml", "[page]", '[page]\nhoem = ""', "did you mean `page.home`"),
        ("words/fr/live.toml", '"Turn {turn}"', '"Tour {tour}"', "`script.turn` has {tour} here"),
        ("ferry/words/fr/core.toml", "game-drawn", "# ", "fr lacks `events.game-drawn`; "),
        ("ferry/words/fr/ferry.toml", "sank", "# ", "`events.sank` is missing in fr"),
        ("languages/fr.toml", "counters", "countres", "fr.toml:2: a language has no part"),
        ("languages/fr.toml", '"caisse"', '"(caisse"', "which is no regular expression"),
        ("languages/fr.toml", "deux", "dix-sept", "`dix-sept` must be a single word"),
        ("languages/fr.toml", "= 7", '= "7"', "must give each word a whole number"),
        ("languages/fr.toml", "more_than", "over", "`comparisons` has no `over`"),
        ("languages/fr.toml", "version = 1", "version = 2", "needs an upgrade"),
    ],
)
def test_what_is_wrong_in_a_third_language_is_named(french, faults, path, old, new, message):
    edit(french / path, old, new)
    assert any(message in fault for fault in faults())


def test_a_language_with_no_words_for_figures_is_not_checked_in_silence(french, faults):
    (french / "languages/fr.toml").unlink()
    assert any("write languages/fr.toml" in fault for fault in faults())


def test_a_project_adds_to_the_words_of_a_known_language(rulebook, page):
    assert page("It has two barrels.", "樽を積みます。") == []
    (rulebook / "languages").mkdir()
    (rulebook / "languages/en.toml").write_text('counters = ["barrel"]')
    found = page("It has two barrels and three cards.", "樽を積みます。")
    assert [fault.split("`")[1] for fault in found] == ["three cards", "two barrels"]
