"""The manual's tutorial, followed with the very blocks that it shows."""

import re

from tests.conftest import ROOT
from tests.support.projects import edit
from tests.support.sites import run


def blocks(language):
    text = (ROOT / "docs" / language / "manual/tutorial.md").read_text("utf-8")
    return re.findall(r"^```.*?\n(.*?)^```$", text, re.MULTILINE | re.DOTALL)


def test_both_languages_show_the_same_blocks():
    assert blocks("en") == blocks("ja")


def test_each_step_goes_as_the_tutorial_says(tmp_path):
    def check(passes):
        done = run(tmp_path, "insuto", "check")
        assert done.returncode == (0 if passes else 1), done.stdout + done.stderr
        return done.stdout

    _, longer, faults, rule, logic, *words, example, english, japanese, finish = blocks("en")
    engine, examples = tmp_path / "sunbeam/rules.py", tmp_path / "examples/sunbeam"
    pages = [tmp_path / "docs" / language / "sunbeam/rules.md" for language in ("en", "ja")]
    run(tmp_path, "insuto", "new", ".")

    edit(engine, "NAPS_TO_WIN = 3\n", longer)
    assert check(passes=False).startswith(f"{faults}examples/sunbeam/last-nap.pycon:")
    for page in pages:
        edit(page, "[3", "[4")
    edit(examples / "last-nap.pycon", "naps=2", "naps=3")
    check(passes=True)

    edit(engine, longer, longer + rule)
    edit(engine, "".join(logic.splitlines(keepends=True)[:-3]), logic)
    asked = check(passes=False)
    assert "there is no message `events.lay-in`" in asked
    assert "the rule `lie-in` has no section" in asked
    for language, message in zip(("en", "ja"), words, strict=True):
        file = tmp_path / "sunbeam/words" / language / "sunbeam.toml"
        edit(file, "[events]\n", f"[events]\n{message}")
    (examples / "lie-in.pycon").write_text(example, "utf-8")
    for page, section in zip(pages, (english, japanese), strict=True):
        page.write_text(f"{page.read_text('utf-8')}\n{section}", "utf-8")
    check(passes=True)

    edit(pages[0], "Lay the cushions", "Set the cushions")
    check(passes=False)
    for command in finish.splitlines():
        assert run(tmp_path, *command.split()).returncode == 0
