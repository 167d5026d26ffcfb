import pytest
from tests.support.pages import seen
from tests.support.projects import edit

from insuto.verify.glossary.terms import Term
from insuto.verify.glossary.usage import Usage

USAGE = Usage(
    [
        Term("us", "アメリカ", avoid=("米", "USA")),
        Term("central", "中米"),
        Term("piece", "マーカー", variants=("コマ割り",), avoid=("コマ",)),
        Term("card", "カード"),
        Term("coup", "coup", avoid=("coup d'état", "putsch", "OP")),
    ],
    names=["南米", "Beer Hall Putsch"],
)


@pytest.mark.parametrize(
    ("text", "slips"),
    [
        ("中米と南\n米では", 0),
        ("中米で米が", 1),
        ("コマンドとコマ割り", 0),
        ("コマとコマカード", 2),
        ("ＵＳＡの", 1),
        ("A coup, or Coup\nd'état", 1),
        ("Putsches and [3 putsches]{X}", 2),
        ("The Beer Hall Putsch, putschists, an op, `putsch` and [a](putsch.md)", 0),
    ],
)
def test_the_longest_match_decides(text, slips):
    assert len(list(USAGE.slips(seen(text)))) == slips


def test_pages_use_the_glossarys_term(page):
    assert page("Load\nthe boxes.", "クレートを積みます。") == [
        "en:4: the glossary rules out `box`; write `crate`",
        "ja:3: the glossary rules out `クレート`; write `木箱`",
    ]


def test_terms_are_per_game(page):
    assert page("A game comes in a box.", folder="manual") == []


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("Roll for crates", "Roll for boxes", ":18: the glossary rules out `box`"),
        ("avoid =", "avoids =", ":39: an entry has no part `avoids`; did you mean `avoid`?"),
        ('["box"]', '"box"', ":39: `glossary.crate.avoid` must be a list of strings"),
        ('term = "crate"', "", ":39: `glossary.crate` needs a `term`"),
        ("the ferry carries", "[sinks](rule:sinkin)", ":40: there is no rule `sinkin`"),
    ],
)
def test_words_files_are_held_to_it_too(rulebook, faults, old, new, expected):
    edit(rulebook / "ferry/words/en/ferry.toml", old, new)
    assert [each for each in faults() if each.startswith(f"ferry/words/en/ferry.toml{expected}")]
