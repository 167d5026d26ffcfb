import pytest
from tests.support.projects import edit

from insuto.pages.faults import Unreadable

PAGE, TWIN = "docs/en/ferry/rules.md", "docs/ja/ferry/rules.md"
LESSON, WORDS = "examples/ferry/lessons/first-move.pycon", "ferry/words/ja/ferry.toml"
MANUAL, ENGINE = "docs/en/manual/writing.md", "ferry/rules.py"
GAME = {TWIN, LESSON, WORDS, ENGINE}


@pytest.mark.parametrize(
    ("path", "reported"),
    [
        (PAGE, {TWIN}),
        ("docs/en/ferry/tutorial.md", {LESSON}),
        ("docs/en/ferry/reference.md", set()),
        ("examples/ferry/lessons", {LESSON}),
        ("ferry/words/en/ferry.toml", {WORDS}),
        ("docs/ja/manual", {MANUAL}),
        ("docs/en/ferry", GAME),
        ("examples/ferry", GAME),
        (ENGINE, GAME),
        ("docs", {*GAME, MANUAL}),
        (".", {*GAME, MANUAL}),
        ("mkdocs.yml", {*GAME, MANUAL}),
    ],
)
def test_a_path_brings_its_own_faults(rulebook, faults, path, reported):
    edit(rulebook / TWIN, "[7個]", "[8個]")
    edit(rulebook / LESSON, "\n'load'", "\n'sail'")
    edit(rulebook / WORDS, "ダイスを", "ダイスを2個")
    edit(rulebook / MANUAL, "== 7", "== 8")
    edit(rulebook / ENGINE, "\nSEATS =", 'TOLLS = Rule("tolls")\nSEATS =')
    assert {fault.partition(":")[0] for fault in faults(path)} == reported


def test_a_path_that_selects_nothing_is_no_clean_check(rulebook, faults):
    (rulebook / "notes").mkdir()
    with pytest.raises(Unreadable, match="no page, example, words file or engine"):
        faults("notes")
    with pytest.raises(Unreadable, match="no such file"):
        faults("docs/en/fery")
