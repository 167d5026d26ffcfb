"""Files as authors save them give the same result as clean ones."""

from unicodedata import normalize

import pytest
from tests.support.projects import edit

SAVED_AS = {
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "BOM": lambda text: "\ufeff" + text,
    "no final newline": lambda text: text.rstrip("\n"),
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "tabs": lambda text: text.replace("\n    ", "\n\t"),
    "decomposed kana": lambda text: normalize("NFD", text),
}


@pytest.mark.parametrize("variant", SAVED_AS)
def test_the_result_is_the_same(rulebook, faults, variant):
    assert faults() == []
    edit(rulebook / "docs/ja/ferry/rules.md", "[7個]{CAPACITY}", "[8個]{CAPACITY}のクレート")
    edit(rulebook / "examples/ferry/overloaded.pycon", "\n0\n", "\n8\n")
    clean = faults()
    assert len(clean) == 4
    for path in rulebook.rglob("*"):
        if path.suffix in (".md", ".pycon", ".toml", ".json") or (
            path.suffix == ".yml" and variant != "tabs"
        ):
            path.write_bytes(SAVED_AS[variant](path.read_text("utf-8")).encode())
    assert faults(records="lock") == clean


@pytest.mark.parametrize("file", ["docs/ja/ferry/rules.md", "ferry/words/ja/ferry.toml"])
@pytest.mark.parametrize("codec", ["cp932", "euc_jp", "utf-16", "utf-16-le"])
def test_another_encoding_is_refused(rulebook, faults, file, codec):
    (rulebook / file).write_bytes((rulebook / file).read_text("utf-8").encode(codec))
    [fault] = faults()
    assert fault.startswith(f"{file}:")
    assert fault.endswith(" as UTF-8")


def test_a_stray_nul_is_pointed_out(page):
    [fault] = page("A\0B")
    assert fault.startswith("en:3: this line holds a NUL character; remove it")


def test_spaces_and_japanese_in_paths(rulebook, faults, page):
    for language, form in (("en", "NFC"), ("ja", "NFD")):
        path = rulebook / "docs" / language / "ferry" / normalize(form, "遊び方 ガイド.md")
        path.write_text("# A {#a}\n", "utf-8")
    assert page("[a](遊び方%20ガイド.md#a) [b](<遊び方 ガイド.md>)") == []
    assert faults() == []
