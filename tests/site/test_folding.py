"""Which examples start folded, and which of an open one's steps are in sight."""

import re

import pytest
from tests.support.projects import edit

from insuto.browser.story import Sentence
from insuto.site.folding import Subject, fold
from insuto.site.staged_page import stage_page

CROSSINGS = [
    "from ferry import Game",
    "game = Game.new()",
    "game.load(1); game.load(2); game.sail()",
    "game.load(3); game.load(4); game.sail()",
    "assert game.aboard == 0",
]
QUESTION = "@question first-move Well?\n    load: Yes.\n    sail: No.\n"


def story(marks):
    """A step for each letter, which is also its rule. An `x` is refused."""
    return [Sentence(mark, rule=mark, refused=mark == "x") for mark in marks]


@pytest.mark.parametrize(
    ("marks", "subject", "in_sight"),
    [
        ("", None, ""),
        ("abcdefghijklmn", None, "abcdefghijklmn"),
        ("abcdefgxijklmno", None, "abc....x...lmno"),
        ("abxcsdefg", Subject("s"), "..x.sd..."),
        ("asbc", Subject("s"), ".sb."),
        ("asb", Subject("s"), "asb"),
        ("axbc", Subject("x"), ".x.."),
        ("abcdef", Subject("s"), "abcdef"),
        ("abcdefg", Subject(rules={"b"}, sentences={"g"}), ".bc...g"),
        ("aabaaca", Subject(names=["a", "b"]), "..ba..."),
    ],
)
def test_refusals_and_what_bears_on_the_subject_stay_in_sight(marks, subject, in_sight):
    steps = fold(story(marks), subject)
    assert "".join("." if step.is_folded else step.sentence.text for step in steps) == in_sight


def test_a_rule_is_cited_once_in_sight_and_never_under_itself():
    steps = fold(story("aabsacb"), Subject("s"))
    assert [at for at, step in enumerate(steps) if step.is_cited] == [2, 4, 5]


@pytest.mark.parametrize(
    ("text", "rolls"),
    [
        ("@example long", "1234"),
        ("@example long It loads [3]{:loaded.2.crates}.", "34"),
        ("It loads [4]{long:loaded.-1.crates}.\n\n@example long", "4"),
        ("As in [sailing](rule:sailing).\n\n@example long", "3"),
        (f"@example long It loads [3]{{:loaded.2.crates}}.\n\n{QUESTION}", "1234"),
    ],
)
def test_the_text_says_which_steps_matter_except_in_a_lesson(html, rulebook, text, rolls):
    (rulebook / "examples/ferry/long.pycon").write_text("".join(f">>> {x}\n" for x in CROSSINGS))
    steps = html(text).partition("insuto-code")[0]
    assert "".join(re.findall(r"<li>\w+ loads (\d)", steps)) == rolls
    assert len(re.findall(r"loads \d crate", steps.partition("<ol")[2])) == 4
    assert ("Show all 6 steps" in steps) == (rolls != "1234")


@pytest.mark.parametrize(
    ("name", "before", "is_open"),
    [
        ("cases.md", "", False),
        ("cases.md", QUESTION, True),
        ("index.md", "", True),
        ("index.md", "## Fog {#fog .rule}", False),
        ("tutorial.md", "", True),
        ("tutorial/first.md", "", True),
        ("cases/index.md", "", False),
        ("cases.md", "---\nfold_examples: false\n---", True),
        ("tutorial.md", "---\nfold_examples: true\n---", False),
        ("pictures/fog.md", "## Fog {#fog .rule}", True),
    ],
)
def test_examples_fold_except_where_they_teach(write, load_site, name, before, is_open):
    write("en/ferry/pictures/index.md", "---\nfold_examples: false\n---\n# Pictures {#pictures}\n")
    write(f"en/ferry/{name}", f"{before}\n\n@example overloaded\n\n@example nothing-aboard\n")
    site = load_site()
    article = stage_page(site, site.pages.get("en", f"ferry/{name}")).article
    assert ('data-example="overloaded" open>' in article) == is_open
    assert ("Open all examples" in article) != is_open


def test_the_rulebook_prints_only_the_steps_in_sight_and_says_nothing_of_the_rest(html, rulebook):
    (rulebook / "examples/ferry/long.pycon").write_text("".join(f">>> {x}\n" for x in CROSSINGS))
    far = "@example long Far: [3]{:loaded.2.crates}."
    edit(rulebook / "docs/en/ferry/rules.md", "You must", f"{far}\n\nYou must")
    steps = re.search("Far.*?</figure>", html("@rulebook"), re.DOTALL)[0].partition("<ol")[2]
    assert re.findall(r"<li.*?(\w+s) ", steps) == ["loads", "loads"]
