"""A rule's record holds the engine too: text and behaviour change together, or not at all."""

import shutil

import pytest
from tests.support.projects import edit, game_of

from insuto.verify.records.sense import changes_of_sense

EN, JA = "docs/en/ferry/rules.md", "docs/ja/ferry/rules.md"
ENGINE, OVERLOADED = "ferry/rules.py", "examples/ferry/overloaded.pycon"


@pytest.fixture
def changed(rulebook, faults):
    """The faults after some edits to a project that was in agreement."""
    assert faults() == []

    def changed(*edits):
        for file, old, new in edits:
            edit(rulebook / file, old, new)
        return faults()

    return changed


KEEP_A_CRATE = (
    ENGINE,
    "crates=state.aboard)\n            pass_the_ferry(state)",
    "crates=state.aboard)\n            pass_the_ferry(state)\n            state.aboard = 1",
)
MEND_THE_EXAMPLE = (OVERLOADED, "game.aboard\n0", "game.aboard\n1")
SAY_SO = [
    (EN, "it sinks, and", "it sinks, a crate floats, and"),
    (JA, "船が沈み、手番", "船が沈み、木箱が浮かび、手番"),
]


def test_changed_logic_fails_the_section_that_was_forgotten(changed):
    assert "expected 0, got 1" in changed(KEEP_A_CRATE)[0]
    found = changed(MEND_THE_EXAMPLE)
    assert found == [
        f"{page}:9: `sinking` now plays out differently in `overloaded`, but reads as before; "
        f"revise it, or run `insuto accept {page}` if it is still true"
        for page in (EN, JA)
    ]
    assert changed((EN, "sinks under", "goes down under"), (JA, "になり、", "となり、")) == found
    assert changed(*SAY_SO) == []


def test_the_text_may_be_revised_before_the_example(changed):
    assert len(changed(KEEP_A_CRATE, *SAY_SO)) == 1
    assert changed(MEND_THE_EXAMPLE) == []


def test_what_the_engine_tells_counts_though_no_result_shows_it(changed):
    found = changed(
        (ENGINE, "seat=seat, crates=state.aboard", "seat=seat, crates=state.aboard + 1")
    )
    assert f"{EN}:20: `sailing` now plays out differently in `last-crossing`" in found[0]


def test_one_language_is_held_to_its_engine_too(rulebook, changed):
    shutil.rmtree(rulebook / "docs/ja")
    assert changed(("mkdocs.yml", "[en, ja]", "[en]")) == []
    [fault] = changed(KEEP_A_CRATE, MEND_THE_EXAMPLE)
    assert "plays out differently" in fault


def test_a_refactoring_or_a_rewritten_example_is_no_change(changed):
    assert changed((ENGINE, "pass_the_ferry", "hand_over"), (ENGINE, "Crates", "Cargo")) == []
    assert changed((OVERLOADED, "# Eight do not.", "# Eight sink.")) == []
    assert changed((OVERLOADED, "roll=2)\n>>> game.aboard\n7", "roll=1)\n>>> game.aboard\n6")) == []


def test_a_rule_that_is_turned_round_in_both_languages_fails_and_says_how(changed):
    english, japanese = changed((EN, "before you sail", "after you sail"), (JA, "の前に", "の後に"))
    assert english.startswith(f"{EN}:24: `empty-ferry` has changed its sense")
    assert '"before" became "after" (order)' in english
    assert '"前" became "後" (order)' in japanese


def test_a_rule_may_change_its_sense_with_its_engine(changed):
    turned = [
        (EN, "and your turn ends", "but not the last crate"),
        (JA, "手番が終わります", "最後の木箱は沈みません"),
    ]
    assert len(changed(*turned)) == 2
    assert changed(KEEP_A_CRATE, MEND_THE_EXAMPLE) == []


@pytest.mark.parametrize(
    ("english", "japanese"),
    [
        (("You may sail.", "You must sail."), ("出航できます。", "出航しなければなりません。")),
        (("It sinks.", "It does not sink."), ("沈みます。", "沈みません。")),
        (("It sinks.", "It never sinks."), ("沈みます。", "沈没します。")),
        (("Only North loads.", "North loads."), ("北だけが積みます。", "北が積みます。")),
        (("North pays South.", "South pays North."), ("北が南に払います。", "南が北に払います。")),
        (("North loads.", "South loads."), ("北が積みます。", "南が積みます。")),
        (("Take your crate.", "Take a rival's crate."), ("自分の木箱", "相手の木箱")),
        (("The heavier load is larger.", "The heavier load is smaller."), ("大きい", "小さい")),
        (("Add a crate.", "Remove a crate."), ("加えます。", "取り除きます。")),
        (("Load one crate.", "Load every crate."), ("1個積みます。", "すべて積みます。")),
        (("Load and sail.", "Load or sail."), ("積み込みと出航", "積み込みまたは出航")),
    ],
)
def test_changes_of_sense(rulebook, english, japanese):
    before, after = ({"en": en, "ja": ja} for en, ja in zip(english, japanese, strict=True))
    assert changes_of_sense(before, after, game_of(rulebook, "ferry"))


@pytest.mark.parametrize(
    ("english", "japanese"),
    [
        (
            ("You may sail.", "You are allowed to sail."),
            ("出航できます。", "出航してもかまいません。"),
        ),
        (("You cannot sail.", "You may not sail."), ("出航できません。", "出航してはいけません。")),
        (("Each player loads.", "All players load."), ("各自が積みます。", "全員が積みます。")),
        (
            ("Load, then sail.", "After you load, sail."),
            ("積んでから出航します。", "積んだ後で出航します。"),
        ),
        (
            ("Load a crate, and land the crate.", "Load a crate, and land it."),
            ("木箱を積み、木箱を届けます。", "木箱を積み、届けます。"),
        ),
        (("Only North loads.", "North alone loads."), ("北だけが積みます。", "北しか積みません。")),
        (("It holds ⟦7⟧.", "It holds ⟦8⟧."), ("⟦7個⟧です。", "⟦8個⟧です。")),
        (("Land at least that.", "Land ⟦at least⟧ that."), ("それ以上です。", "それ⟦以上⟧です。")),
    ],
)
def test_rewordings(rulebook, english, japanese):
    before, after = ({"en": en, "ja": ja} for en, ja in zip(english, japanese, strict=True))
    assert changes_of_sense(before, after, game_of(rulebook, "ferry")) == {}
