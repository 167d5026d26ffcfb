"""Both languages have the same pages, sections, bindings, examples and messages."""

import pytest
from tests.support.projects import edit


def test_a_page_in_one_language(rulebook, faults):
    (rulebook / "docs/ja/ferry/reference.md").unlink()
    assert faults() == [
        "docs/en/ferry/reference.md:1: this page is missing in ja; write docs/ja/ferry/reference.md"
        ", or above the first heading here write `@untranslated` or `@one-language`"
    ]


def test_a_page_in_no_language(rulebook, faults):
    (rulebook / "docs/notes.md").write_text("# Notes {#notes}\n")
    [fault] = faults()
    assert fault.startswith("docs/notes.md:1: this page is in no language")


@pytest.mark.parametrize(
    ("en", "ja", "start"),
    [
        ("## A {#a}", "", "en:3: the section `a` is missing"),
        ("Many.", "[7個]{CAPACITY}", "ja:3: a binding to `CAPACITY` is missing"),
        ("@example first-load", "", "en:3: `@example first-load` is missing"),
        ("@doubt A.\n\n@doubt B.", "@doubt あ。", "en:5: `@doubt` (number 2) is missing"),
        ("```pycon\n>>> 1 + 1\n2\n```", "", "en:3: a `pycon` block is missing"),
        ("## A {#a}\n\n## B {#b}", "## B {#b}\n\n## A {#a}", "ja:3: docs/en has `a` at this"),
        (
            "@exercise land-a-cargo Land.\n    hint: Load.\n    solved: Good.",
            "@exercise land-a-cargo 届けます。\n    hint: 積みます。",
            "en:5: `solved:` of `@exercise land-a-cargo` is missing",
        ),
    ],
)
def test_what_one_language_lacks(page, en, ja, start):
    [fault] = page(en, ja)
    assert fault.startswith(start)


def test_bindings_may_differ_in_order_number_and_shorthand(page):
    en = "[7]{CAPACITY} [12]{GOAL} [7]{CAPACITY}\n\n@example first-load [4]{:game.aboard}"
    ja = "[12]{GOAL}[7]{CAPACITY}[4]{first-load:game.aboard}\n\n@example first-load"
    assert page(en, ja) == []


@pytest.mark.parametrize(
    ("file", "old", "new", "expected"),
    [
        (
            "words/ja/ferry.toml",
            'seat = "席"',
            "",
            "en/ferry.toml:22: `board.seat` is missing in ja",
        ),
        ("words/ja/ferry.toml", "：{crates}個", "", "`board.aboard` has no placeholder here"),
        ("words/en/ferry.toml", "{actor}:", "{actor:", "ferry.toml:17: `prompts.load-or-sail`"),
        (
            "words/ja/ferry.toml",
            'sail = "出航"',
            "sail = 出航",
            "ferry.toml:6: this is not valid TOML",
        ),
        ("words/ja/ferry.toml", "sail = ", "sail\u3000= ", "this line has a full-width space"),
        ("words/ja/ferry.toml", '"北"', '""', "ferry.toml:3: `names.north` is empty"),
        ("rules.py", '"ferry-empty"', '"fery-empty"', "did you mean `refusals.ferry-empty`?"),
        ("rules.py", '= "crates"', '= "cargo"', "there is no message `prompts.cargo`"),
        ("rules.py", "seat=seat, crates=", "seat=seat, load=", "`events.sailed` needs {crates}"),
        ("rules.py", "seat=seat,", "seat='west',", "there is no message names.west in ja"),
        (
            "rules.py",
            "    state.turn += 1",
            "    if state.turn > 99:\n        state.confide('north', SAILING, 'tired')",
            "there is no message `events.tired`",
        ),
    ],
)
def test_messages(rulebook, faults, file, old, new, expected):
    edit(rulebook / "ferry" / file, old, new)
    assert [each for each in faults("docs/en/ferry") if expected in each]


def test_a_message_defined_twice(rulebook, faults):
    (rulebook / "ferry/words/en/more.toml").write_text('[names]\nnorth = "Up"\n')
    assert faults() == [
        "ferry/words/en/more.toml:2: `names.north` is already in ferry.toml, line 3; keep one"
    ]


@pytest.mark.parametrize(
    "rows", ["| A |\n|---|\n| {} |\n| {} |", "| A | B |\n|---|---|\n| {} | {} |", "- a {}\n- b {}"]
)
def test_two_rows_cannot_swap_their_figures(page, rows):
    figures = "[7]{CAPACITY}", "[12]{GOAL}"
    found = page(rows.format(*figures), rows.format(*figures[::-1]))
    assert len(found) == 2
    assert "this row binds `GOAL` where its twin at docs/en:" in "".join(found)
