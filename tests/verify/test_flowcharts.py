"""All that a flowchart shows is checked, and none of its syntax."""

import pytest

from insuto.pages.flowcharts import labels_of


def chart(*lines):
    return "\n".join(["```mermaid", "flowchart TD", *lines, "```"])


@pytest.mark.parametrize(
    ("code", "labels"),
    [
        ("s1[Roll 2] --> s2{Over 7?} --> s1", ["Roll 2", "Over 7?"]),
        ('a(["Go (3)"]) -->|4 left| b((5)) -.->|"6"| c>7]', ["Go (3)", "4 left", "5", "6", "7"]),
        ("1[A] -- 2 --> 2[B] == no ==> 1 -. 3 VP .-> 2", ["A", "2", "B", "no", "3 VP"]),
        ("Start --- 木箱8個 & x1[/9/]:::big2", ["Start", "木箱8個", "9"]),
        ("subgraph Round 3\na[[7]{CAPACITY} crates]\nend", ["Round 3", "[7]{CAPACITY} crates"]),
        ("subgraph r1 [Turn 2]\ndirection LR\nend", ["Turn 2"]),
        ('a["`Two\n  lines`"]; style a stroke-width:4px\n%% 5 crates', ["Two lines"]),
    ],
)
def test_labels_are_told_from_syntax(code, labels):
    assert [each.text for each in labels_of(f"graph LR;\n{code}\n", 1)] == labels


def test_figures_are_checked_at_their_lines(page):
    assert page(chart('step1[Load] --> step2{"Over [7]{CAPACITY}?"}')) == []
    wrong, bare = page(chart("a[Holds [8]{CAPACITY}]", "a -->|3 crates| b[Sail]"))
    assert wrong.startswith("en:5: ")
    assert "the text says 8, the engine says 7" in wrong
    assert bare.startswith("en:6: `3 crates` is a bare figure")


def test_every_language_has_the_chart_and_its_figures(page):
    assert page(chart("a[Load]"), "")[0].startswith("en:3: a `mermaid` block is missing")
    [fault] = page(chart("a[[7]{CAPACITY}]"), chart("a[満載]"))
    assert fault.startswith("en:5: a binding to `CAPACITY` is missing")


@pytest.mark.parametrize(
    "line",
    ["a[<img src='x.png'>]", 'a@{ img: "x.png" }', 'click a "x.html"', "%%{init: {}}%%"],
)
def test_nothing_is_fetched_or_set(page, line):
    [fault] = page(chart(line))
    assert fault.startswith("en:3: a flowchart takes no settings")


def test_another_kind_of_chart_is_refused(page):
    assert "only a flowchart is checked" in page('```mermaid\npie\n"Crates": 3\n```')[0]
    assert page("```mermaid not-run\npie\n```") == []
