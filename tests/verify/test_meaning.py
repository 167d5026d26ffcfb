"""A rule's record holds the engine too: text and behaviour change together, or not at all."""

import re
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


def test_a_new_heading_or_a_new_name_for_the_example_is_no_revision(rulebook, changed):
    (rulebook / OVERLOADED).rename(rulebook / "examples/ferry/heavy.pycon")
    found = changed(
        KEEP_A_CRATE,
        ("examples/ferry/heavy.pycon", *MEND_THE_EXAMPLE[1:]),
        *((page, "overloaded", "heavy") for page in (EN, JA)),
        (EN, "## Sinking", "## Going down"),
        (JA, "## 沈没", "## 転覆"),
    )
    assert "`sinking` now plays out differently in `heavy`" in found[0]


# Each line is English and Japanese, with `{before>after}` where they are edited.
CHANGES_OF_SENSE = """\
You {may>must} sail.|出航{できます>しなければなりません}。
{You may take>Take} a coin.|コインを{取れます>取ります}。
You {may not>need not} pass.|パス{してはいけません>しなくてもかまいません}。
It {sinks>does not sink}.|沈み{ます>ません}。
It {>never }sinks.|{沈みます>沈没します}。
Choose {a used>an unused} die.|{使用済み>未使用}のダイスを選びます。
{Only >}North loads.|北{だけ>}が積みます。
{North pays South>South pays North}.|{北が南に>南が北に}払います。
{North>South} loads.|{北>南}が積みます。
Take {your>a rival's} crate.|{自分>相手}の木箱
The load is {larger>smaller}.|{大きい>小さい}
The {heavier>lighter} ship sinks.|{重い>軽い}船が沈みます。
{Add>Remove} a crate.|{加えます>取り除きます}。
{Take a coin from>Give a coin to} the bank.|銀行{からコインを取ります>にコインを渡します}。
The card {stays>goes}.|カードは{残ります>消えます}。
Load {one>every} crate.|{1個>すべて}積みます。
Pay a coin {and>or} a card.|コイン{と>か}カードを払います。
It lasts for the {turn>game}.|{手番>ゲーム}のあいだ続きます。
{Move, then attack>Attack, then move}.|{移動してから攻撃>攻撃してから移動}します。
{Pay before you draw>Draw before you pay}.|{引く前に払います>払う前に引きます}。
The {buyer pays the seller>seller pays the buyer}.|{買い手が売り手に>売り手が買い手に}払います。
You {may load and must>must load and may} sail.|積載は{任意、出航は必須>必須、出航は任意}です。
"""
REWORDINGS = """\
You {may>are allowed to} sail.|出航{できます>してもかまいません}。
You {cannot>may not} take it.|{取れません>取ってはいけません}。
{You cannot>Nobody may} build.|{建てられません>誰も建設できません}。
{Each player loads>All players load}.|{各自>全員}が積みます。
{Load, then sail>After you load, sail}.|積{んでから>んだ後で}出航します。
{If it rains, stay home>Stay home if it rains}.|{雨なら、家にいます>家にいます、雨なら}。
Load a crate, and land {the crate>it}.|木箱を積み、{木箱を>}届けます。
{Only North>North alone} loads.|北{だけが積みます>しか積みません}。
{Put>Lay} it there.|そこに{置きます>広げます}。
{Draw a>Take one} card.|カードを{引きます>1枚取ります}。
It {cannot exceed>is at most} the limit.|上限{を超えられません>までです}。
The {highest>largest} bid wins.|{最高の>いちばん高い}入札が勝ちます。
{It sinks if>That sinks when} full.|船{は満杯なら>が満杯だと}沈みます。
A tie {is>counts as} a win.|同点は勝ち{です>とみなします}。
It holds ⟦{7>8}⟧.|⟦{7>8}個⟧です。
Land {at least>⟦at least⟧} that.|それ{以上>⟦以上⟧}です。
"""


def test_a_change_of_sense_is_told_from_a_rewording(rulebook):
    game = game_of(rulebook, "ferry")

    def is_flagged(line):
        sides = (re.sub(r"\{(.*?)>(.*?)\}", side, line).split("|") for side in (r"\1", r"\2"))
        return changes_of_sense(*({"en": en, "ja": ja} for en, ja in sides), game)

    assert [each for each in CHANGES_OF_SENSE.splitlines() if not is_flagged(each)] == []
    assert [each for each in REWORDINGS.splitlines() if is_flagged(each)] == []
