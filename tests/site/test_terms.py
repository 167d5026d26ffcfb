"""Which words of a page open a definition."""

import re

import pytest

GLOSSARY = """
[glossary.ferry]
term = "{0}"
variants = ["{1}"]
definition = "-"

[glossary.landing]
term = "{2}"
definition = "-"

[glossary.tide]
term = "{3}"
definition = "-"

[glossary.turn]
term = "{4}"
definition = "-"
everyday = true
"""
WORDS = {
    "en": ("ferry", "boat", "ferry landing", "Tide", "turn", "Ferry Inn"),
    "ja": ("船", "ボート", "船着き場", "ターン", "手番", "船宿"),
}


@pytest.fixture
def marked(rulebook, html):
    for language, (*terms, name) in WORDS.items():
        text = f'[names]\ninn = "{name}"\n{GLOSSARY.format(*terms)}'
        (rulebook / "ferry/words" / language / "more.toml").write_text(text, "utf-8")
    return lambda *page: re.findall(r'data-term="([^"]+)">([^<]*)', html(*page))


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("Crates go on a ferry, crate by crate.", [("crate", "Crates"), ("ferry", "ferry")]),
        ("The boat is a ferry.", [("ferry", "boat")]),
        ("At the ferry\nlanding.", [("landing", "ferry\nlanding")]),
        ("A ferryman at the Ferry Inn, in turn.", []),
        ("The tide, and the Tide.", [("tide", "Tide")]),
        ("**A crate**, *then* a crate.", [("crate", "crate")]),
        ("A crate.\n\n## A ferry {#next}\n\n- A crate.", [("crate", "crate")]),
        (f"A crate. {'Row. ' * 150}A crate.", [("crate", "crate")]),
        (f"A crate. {'Row. ' * 150}\n\n## On {{#on}}\n\nA crate.", [("crate", "crate")] * 2),
        ("[A crate](rule:loading) and `a ferry`.\n\n- [ ] A crate", []),
    ],
)
def test_english(marked, source, expected):
    assert marked(source) == expected


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (
            "船着き場で木\n箱を船に積む。",
            [("landing", "船着き場"), ("crate", "木箱"), ("ferry", "船")],
        ),
        (f"木箱。{'漕ぐ。' * 90}\n\n## 次 {{#on}}\n\n木箱。", [("crate", "木箱")]),
        (f"木箱。{'漕ぐ。' * 120}\n\n## 次 {{#on}}\n\n木箱。", [("crate", "木箱")] * 2),
        ("船宿でパターンを読む。", []),
        ("次のターンのボート。", [("tide", "ターン"), ("ferry", "ボート")]),
    ],
)
def test_japanese(marked, source, expected):
    assert marked(source, "ja") == expected


def test_marking_leaves_the_text_as_it_was(html):
    page = html("A *big* crate & a \\*crate\\*, <b>so</b> there.")
    assert re.sub(r"</?span[^>]*>", "", page) == (
        "<p>A <em>big</em> crate &amp; a *crate*, <b>so</b> there.</p>"
    )
