"""A snippet is checked as a part of each page that includes it."""

import pytest
from tests.support.projects import edit

from insuto.pages.project import Project
from insuto.site import sources

HOLDS = {
    "en": "The ferry holds [7]{CAPACITY} crates.",
    "ja": "船には木箱を[7個]{CAPACITY}まで積めます。",
}


@pytest.fixture
def shared(rulebook):
    """Moves a sentence of each language into a snippet, whose line 3 it becomes."""
    (rulebook / "parts").mkdir()
    for code, sentence in HOLDS.items():
        (rulebook / f"parts/{code}.md").write_text(f"<!-- Shared. -->\n\n{sentence}\n", "utf-8")
        rules = rulebook / f"docs/{code}/ferry/rules.md"
        edit(rules, sentence + " " * (code == "en"), f'--8<-- "parts/{code}.md"\n')
    return rulebook / "parts"


def test_moving_text_into_a_snippet_is_no_edit(rulebook, faults, request):
    assert faults() == []
    request.getfixturevalue("shared")
    assert faults(records="lock") == []


def test_a_fault_is_at_its_own_file_and_line(rulebook, shared, faults):
    edit(shared / "en.md", "[7]", "[8]")
    edit(rulebook / "docs/en/ferry/rules.md", "[12]{GOAL}", "12")
    assert [each.partition(": ")[0] for each in faults() if "`12 " in each or "says 8" in each] == [
        "docs/en/ferry/rules.md:35",
        "parts/en.md:3",
    ]


def test_a_page_is_not_recorded_while_its_snippet_is_at_fault(shared, faults):
    edit(shared / "en.md", "[7]", "[8]")
    assert len(faults()) == 1
    edit(shared / "en.md", "[8]", "[7]")
    assert faults() == []


def test_an_edit_to_a_snippet_in_one_language_is_noticed(shared, faults):
    assert faults() == []
    edit(shared / "en.md", "holds", "carries")
    [fault] = faults()
    assert fault.startswith("docs/ja/ferry/rules.md:9: `sinking` was edited at docs/en/ferry/")


def test_a_part_is_included_with_its_indent_and_code_is_run(rulebook, page):
    (rulebook / "sums.py").write_text(
        "# --8<-- [start:good]\nassert sum([1]) == 1\n# --8<-- [end:good]\nassert sum([])\n"
    )
    fence = '!!! note\n\n    ```python\n    --8<-- "sums.py{}"\n    ```'
    assert page(fence.format(":good")) == []
    [fault] = page(fence.format(""))
    assert fault.startswith("sums.py:4: `assert sum([])`")


@pytest.mark.parametrize(
    ("name", "start"),
    [
        ("absent.md", "en:3: there is no snippet `absent.md`"),
        ("../secret.md", "en:3: `../secret.md` is outside the project"),
        ("link.md", "en:3: `link.md` is outside the project"),
        ("loop.md", "loop.md:2: `loop.md` would include itself"),
        ("loop.md:1", "en:3: loop.md has no part `1`"),
        ("sjis.md", "sjis.md:1: this file is in another encoding"),
    ],
)
def test_what_cannot_be_included(rulebook, page, name, start):
    (rulebook.parent / "secret.md").write_text("Not ours.\n")
    (rulebook / "link.md").symlink_to(rulebook.parent / "secret.md")
    (rulebook / "loop.md").write_text('Again:\n--8<-- "loop.md"\n')
    (rulebook / "sjis.md").write_text("木箱", "shift_jis")
    [fault] = page(f'--8<-- "{name}"')
    assert fault.startswith(start)


def test_a_markdown_fence_only_shows_the_syntax(page):
    assert page('```markdown\n--8<-- "absent.md"\n```') == []


def test_materials_base_path_is_followed(rulebook, page):
    edit(rulebook / "mkdocs.yml", "[insuto]", "[insuto, pymdownx.snippets: {base_path: [parts]}]")
    (rulebook / "parts").mkdir()
    (rulebook / "parts/hand.md").write_text("Load 3 crates.\n")
    assert page('--8<-- "hand.md"')[0].startswith("parts/hand.md:1: `3 crates` is a bare figure")


def test_a_server_is_told_of_snippets(rulebook, shared):
    assert sources.snippets(Project.find(rulebook)) == {shared / "en.md", shared / "ja.md"}
