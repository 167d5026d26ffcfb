"""Odd input gets a message, never a traceback."""

import pytest
from tests.support.projects import edit

from insuto.pages.faults import Unreadable

DEEP = "[" * 2000 + "]" * 2000


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[7]{ENDLESS}", "the engine says inf, which no figure can state"),
        ("[7]{NO_NUMBER}", "the engine says nan"),
        ("[1–600000000]{DIE}", "the engine says 1, 2, 3, 4, 5, 6"),
        ("[1–6]{VAST}", "several numbers"),
        ("9" * 5000, "is a bare figure"),
        (f"[{'9' * 5000}]{{CAPACITY}}", "the engine says 7"),
        (f"[7]{{SEATS.{'9' * 5000}}}", "`SEATS` has no"),
        (f"[a]({' ' * 3000}x", None),
        ("> " * 2000 + "a", None),
        ("<div>" * 2000, "nested too deeply"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_in_a_page(rulebook, page, text, message):
    more = "ENDLESS, NO_NUMBER, DIE, VAST = 1e999, float('nan'), range(1, 7), range(10**12)"
    edit(rulebook / "ferry/rules.py", "GOAL = 12", f"GOAL = 12\n{more}")
    found = page(text)
    assert all(len(each) < 400 for each in found)
    assert message in found[0] if message else len(found) <= 1


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("docs/en/ferry/index.md", "description:", f"a: {DEEP}\ndescription:", "nested too deeply"),
        ("docs/en/ferry/index.md", "description:", f"a: {'9' * 5000}\ndescription:", "not valid"),
        ("ferry/words/en/ferry.toml", "[names]", f"a = {DEEP}\n[names]", "nested too deeply"),
        ("ferry/words/en/ferry.toml", "[names]", f"[{'a.' * 2000}a]\nb = 1\n[names]", "too deeply"),
        ("ferry/words/en/ferry.toml", "[names]", f"a = {'9' * 5000}\n[names]", "not valid TOML"),
    ],
    ids=lambda value: value[:20],
)
def test_in_front_matter_and_words(rulebook, faults, file, old, new, message):
    edit(rulebook / file, old, new)
    assert [each for each in faults() if each.startswith(f"{file}:") and message in each]


def test_in_the_settings(rulebook, faults):
    edit(rulebook / "mkdocs.yml", "theme:", f"extra: {DEEP}\ntheme:")
    with pytest.raises(Unreadable, match="nested too deeply"):
        faults()


def test_the_hidden_twins_that_macos_writes_are_passed_over(rulebook, faults):
    for path in [each for each in rulebook.rglob("*") if each.is_file()]:
        path.with_name(f"._{path.name}").write_bytes(b"\0\5\26\7\0\2\0\0Mac OS X \xff")
    assert faults() == []
