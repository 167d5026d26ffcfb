"""Every figure is bound, and equals the value that it is bound to."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tests.support.pages import seen
from tests.support.projects import edit

from insuto.verify.figures.finder import FigureFinder
from insuto.verify.figures.language import Language

NAMES = ["KAL-007", "Five Year Plan", "OPEC 1973", "2 Ops", "五か年計画", "大韓航空007便", "Turn 4"]
FINDERS = {
    "en": FigureFinder(Language.load("en"), ["crate", "DEFCON"], NAMES),
    "ja": FigureFinder(Language.load("ja"), ["影響力", "DEFCON"], NAMES),
}


def figures(language, text):
    return [figure.value for figure in FINDERS[language].figures(seen(text, language))]


@pytest.mark.parametrize(
    ("language", "text", "values"),
    [
        ("en", "Draw 1 card, score ３ VP and roll a d6.", [1, 3, 6]),
        ("en", "Three cards, twenty-one points, one VP, a hundred turns.", [3, 21, 1, 100]),
        ("en", "Take two adjacent European\ncountries and **six** crates.", [2, 6]),
        ("en", "A two-player game ends on turn ten, or at DEFCON two.", [2, 10, 2]),
        ("en", "Subtract twice the stability, or `3`.", [3, 2]),
        ("en", "The third round is short, but not from the fourth turn.", [4]),
        ("en", r"An escaped \[7]{X} binds nothing.", [7]),
        ("en", "It costs 2 Ops on Turn 4.", [2, 4]),
        ("en", "KAL-008 comes 3rd, with 1,000.", [8, 3, 1000]),
        ("en", '[See 4](a.md "or 5") ![6 crates](a.png) <img alt="7" width="80">', [4, 5, 6, 7]),
        ("en", '!!! note "The 8 boxes"', [8]),
        ("ja", "カードを3枚引き、２点と1VPを得ます。", [3, 2, 1]),
        ("ja", "三枚、十二か国、二十点、百十枚、一点、二影響力。", [3, 12, 20, 110, 1, 2]),
        ("ja", "DEFCON2で第4ターンに11枚、出目は1です。", [2, 4, 11, 1]),
        ("en", "Deal nine to each player, up to a hand of twelve.", [9, 12]),
        ("en", "Start with nine tiles; the first to twenty wins.", [9, 20]),
        ("en", "Draw three tiles, and discard two of them.", [3, 2]),
        ("en", "March 3 hexes in 2000 turns, for 1500 to 2000 VP.", [3, 2000, 1500, 2000]),
        ("en", "It costs 3 million, or two hundred and five points.", [3_000_000, 205]),
        ("ja", "各自九ずつ配り、三万点と8万点を3年で得ます。", [9, 30_000, 80_000, 3]),
        ("en", "You may trade twice per turn.", [2]),
        ("ja", "羊を四匹と船を三隻、五円で買います。", [4, 3, 5]),
        ("ja", "影響力を三\n個置きます。", [3]),
    ],
)
def test_figures_are_found(language, text, values):
    assert figures(language, text) == values


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "No one plays one card at a time; at one point the two players talk."),
        ("en", "There are three ways to score, and all three are the first and second."),
        ("en", "It takes two forms, and you draw one."),
        ("en", "The 2nd edition (2005), version 1.2 of 3 March 2024, replaces v1 of 2019-05-01."),
        ("en", "In 1962, or on May 5, 1970, or in the 1980s; it covers 1945–1989."),
        ("en", "As of 2024, no two agree: see the 2015 FAQ, or the second edition, 2011."),
        ("ja", "第2版（2005年）のバージョン1.2は、2024年3月5日のv1.0.3です。"),
        ("ja", "1945〜1989年、20世紀の双六です。万一に備え、第三版も万全です。"),
        ("en", "Think twice before you play Five Year\nPlan, KAL-007, OPEC 1973, Turn Zero or U2."),
        (
            "en",
            "1. An item\n2. Another[^3], with `x[4]`, <br> and <https://example.org/5>"
            "\n\n[^3]: A note.",
        ),
        ("en", '[a](page-6.md#part-7){: width="80" } [8]{X} <!-- 9 -->'),
        ("ja", "カード1枚を1回だけ、1か国ずつ、もう一度、一つずつ使います。"),
        ("ja", "一番大事なのは、十分な一手です。二度と戻れず、唯一国内で一方だけが残ります。"),
        ("ja", "第二次世界大戦の後、第三世界で五か年\n計画と大韓航空007便が問題になります。"),
        ("ja", "2回目は2人とも第1ターンに戻ります。"),
    ],
)
def test_idioms_names_and_markup_are_no_figures(language, text):
    assert figures(language, text) == []


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.text("0１9一十枚点 \n.,-[]{}()`<>one two card", max_size=30), st.sampled_from(["en", "ja"])
)
def test_any_text_can_be_searched(text, language):
    shown = seen(text, language)
    lines = {shown.line_at(figure.offset) for figure in FINDERS[language].figures(shown)}
    assert lines <= set(range(1, text.count("\n") + 2))


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("A sentence\nwith 7 in it.", 4),
        ("## The 7 crates {#crates}", 3),
        ("| Crates |\n|---|\n| 7 |", 5),
        ("@example first-load North\n    loads 7.", 4),
        ("@exercise land-a-cargo Land some.\n    hint: Load 7.", 4),
        ("@question first-move Which?\n    load (Load 7): Yes.\n    sail: No.", 4),
        ("@doubt It may be 7.", 3),
        ('```yaml title="7 crates"\na: b\n```', 3),
    ],
)
def test_a_bare_figure_is_a_fault_wherever_it_is(page, text, line):
    [fault] = page(text)
    assert fault.startswith(f"en:{line}: `7")
    assert "bind it as `[7]{NAME}`, or write `[7]{-}`" in fault


@pytest.mark.parametrize(
    ("file", "old", "new", "start"),
    [
        ("docs/en/ferry/index.md", "A game of", "A 2-player game of", ":2: `2-player` is a bare"),
        ("ferry/words/en/ferry.toml", "Roll for", "Roll 2 dice for", ":18: `2 dice` is a bare"),
        ("ferry/words/en/ferry.toml", "What the", "The 7 things that the", ":40: `7` is a bare"),
        ("ferry/words/en/ferry.toml", "What the", "The [8]{CAPACITY} that the", ":40: [8]{CAP"),
    ],
)
def test_front_matter_messages_and_definitions_hold_figures_too(
    rulebook, faults, file, old, new, start
):
    edit(rulebook / file, old, new)
    assert [each for each in faults() if each.startswith(file + start)]


def test_a_loose_counter_passes_only_beside_the_same_number_in_passing(page):
    assert page("There are three ways to lose.", "負け方は3つあります。") == []
    [fault] = page("There are three ways to lose.", "負け方は4つあります。")
    assert fault.startswith("ja:3: `4つ` is a bare figure")
    assert len(page("There are three ways to lose.", "木箱を3個積みます。")) == 1


@pytest.mark.parametrize(
    ("en", "ja"),
    [
        ("[seven]{CAPACITY}", "[七個]{CAPACITY}"),
        ("[+7 crates]{CAPACITY}", "−[７]{CAPACITY}"),
        ("[twice]{SEATS}", "[両方]{SEATS}"),
        ("[a dozen]{GOAL}", "[十二]{GOAL}"),
        ("[or\nmore]{GOAL_TEST}", "[少なく\nとも]{GOAL_TEST}"),
        ("[no fewer than]{GOAL_TEST}", "[に達する]{GOAL_TEST}"),
        ("[North]{SEATS.0}", "[北]{SEATS.0}"),
        ("[4]{first-load:game.aboard}", "[4]{first-load:game.aboard}"),
        ("[3]{overloaded:loaded.1.crates}", "[3]{overloaded:loaded.1.crates}"),
        (
            "[12]{last-crossing:game.state.landed.north}",
            "[12]{last-crossing:game.state.landed.north}",
        ),
        ("[1–6]{DIE}", "[１～６]{DIE}"),
        ("[1 in 6]{ODDS} [17%]{ODDS}", "[6分の1]{ODDS} [16.7％]{ODDS}"),
        ("[North and South]{SEATS}", "[南と北]{SEATS}"),
        ("[1962]{-}", "そのころ"),
        ("[the [7]{CAPACITY} crates](rule:sinking)", "[木箱[7個]{CAPACITY}](rule:sinking)"),
    ],
)
def test_bindings_that_agree(rulebook, page, en, ja):
    more = "GOAL = 12\nDIE = range(1, 7)\nODDS = 1 / 6\nassert len(DIE) * ODDS == 1"
    edit(rulebook / "ferry/rules.py", "GOAL = 12", more)
    assert page(en, ja) == []


@pytest.mark.parametrize(
    ("text", "wrong"),
    [
        ("[3]{CAPACITY}", "the text says 3, the engine says 7"),
        ("[eight]{CAPACITY}", "the text says 8, the engine says 7"),
        ("[7.4]{CAPACITY}", "the text says 7.4, the engine says 7"),
        ("[3]{first-load:game.aboard}", "the text says 3, the example says 4"),
        ("[more than]{GOAL_TEST}", 'the text says "more than", the engine says "at least"'),
        ("[no more than]{GOAL_TEST}", 'the text says "at most"'),
        ("[about]{GOAL_TEST}", "word it with `at least`"),
        ("[at least 3]{GOAL_TEST}", "give the number a binding of its own"),
        ("[7 or 8]{CAPACITY}", "several numbers"),
        ("[−7]{CAPACITY}", "put the sign before the brackets"),
        ("[up to 7]{CAPACITY}", "bind those words to the engine's test"),
        ("[7 or so]{CAPACITY}", "`or so` cannot be confirmed; keep only the number"),
        ("[North]{SEATS}", "the text says North, the engine says North, South"),
        ("[North and West]{SEATS}", "the engine says North, South"),
        ("[many]{CAPACITY}", "no number in the brackets"),
        ("[South]{SEATS.0}", "the text says South, the engine says North"),
        ("[1–5]{DIE}", "the engine says 1, 2, 3, 4, 5, 6"),
        ("[7]{CAPACTY}", "did you mean `CAPACITY`?"),
        ("[7]{SEATS.2}", "`SEATS` has only 2"),
        ("[7]{LOADING}", "no number"),
        ("[1]{land-a-cargo:exercise.solved}", "no number"),
        ("[4]{frist-load:game.aboard}", "did you mean `first-load`?"),
        ("[4]{first-load:game.abord}", "did you mean `aboard`?"),
        ("[4]{first-load:loadd.crates}", "did you mean `loaded`?"),
        ("[4]{:game.aboard}", "only inside a directive"),
        ("[at least] {GOAL_TEST}", "mistyped"),
        ("[at least]｛GOAL_TEST｝", "mistyped"),
    ],
)
def test_bindings_that_do_not(rulebook, page, text, wrong):
    edit(rulebook / "ferry/rules.py", "GOAL = 12", "GOAL = 12\nDIE = range(1, 7)")
    [fault] = page(text)
    assert fault.startswith("en:3: ")
    assert wrong in fault


def test_a_japanese_comparison_that_does_not(page):
    [fault] = page("[at least]{GOAL_TEST}", "[を超える]{GOAL_TEST}")
    assert fault.endswith('the text says "more than", the engine says "at least"')


def test_a_change_in_the_engine_is_reported_in_every_language(rulebook, faults):
    edit(rulebook / "ferry/rules.py", "CAPACITY = 7", "CAPACITY = 6")
    found = faults("docs/en/ferry")
    assert "docs/en/ferry/rules.md:11: [7]{CAPACITY}: the text says 7, the engine says 6" in found
    assert "docs/ja/ferry/rules.md:11: [7個]{CAPACITY}: the text says 7, the engine says 6" in found
    assert "examples/ferry/overloaded.pycon:6: `game.aboard`: expected 7, got 0" in found


@pytest.mark.parametrize(
    ("code", "is_read"),
    [
        ("TOLL = 2", False),
        ("TOLL = 2  # TOLL\n__all__ = ['TOLL']", False),
        ("TOLL = 2\nFARE = TOLL + 1", False),
        ("TOLL = GOAL - 10", False),
        ("BASE = 2\nTOLL = BASE", False),
        ("TOLL = 2\nFARE = TOLL + 1\ndef fare(): return FARE", True),
        ("TOLL = 2\nfrom ferry.rules import TOLL as DUE\ndef fare(): return DUE", True),
        ("TOLL = len(SEATS)", True),
    ],
)
def test_a_bound_constant_must_be_read_or_follow_from_those_that_are(rulebook, page, code, is_read):
    edit(rulebook / "ferry/rules.py", "GOAL = 12", f"GOAL = 12\n{code}")
    found = page("[2]{TOLL}")
    assert ["no code of the engine reads `TOLL`" in each for each in found] == [True][is_read:]


def test_a_rule_that_stops_reading_its_constant_is_reported(rulebook, faults):
    edit(
        rulebook / "ferry/rules.py",
        "GOAL_TEST(state.landed[seat], GOAL)",
        "state.landed[seat] > 11",
    )
    assert any("no code of the engine reads `GOAL_TEST`" in each for each in faults())


def test_a_card_that_signs_up_to_a_table_is_read(rulebook, page):
    cards = (
        "CARDS = []\nclass Card:\n"
        "    def __init__(self, cost): self.cost = cost; CARDS.append(self)\n"
        "STORM = Card(2)"
    )
    edit(rulebook / "ferry/rules.py", "GOAL = 12", f"GOAL = 12\n{cards}")
    assert page("[2]{STORM.cost}") == []


def test_half_is_true_of_two_only_where_the_engine_divides_by_it(rulebook, page):
    code = "SHARE = 2\nBONUS = 2\ndef pay(crates): return crates // SHARE * BONUS"
    edit(rulebook / "ferry/rules.py", "GOAL = 12", f"GOAL = 12\n{code}")
    [fault] = page("[half]{SHARE} or [half]{BONUS}")
    assert fault.endswith("[half]{BONUS}: the text says 1/2, the engine says 2")
