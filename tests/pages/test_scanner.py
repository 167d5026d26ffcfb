import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tests.support.pages import CONVERTERS

from insuto.pages.blocks import Directive, Fence, Prose
from insuto.pages.page import read_page
from insuto.pages.snippets import Snippets


@pytest.fixture(scope="module")
def parse(tmp_path_factory):
    path = tmp_path_factory.mktemp("pages") / "page.md"

    def parse(text):
        path.write_text(text, "utf-8")
        return read_page(
            path, "en", "page.md", None, CONVERTERS["en"], Snippets(path.parent, (path.parent,))
        )

    return parse


def test_a_page_is_cut_into_sections_of_blocks(parse):
    page = parse(
        "---\norder: 3\ntitle: Hi\n---\n\n# One [2]{X} {#one}\n\nSome\ntext.\n\n"
        "### Two { #two .rule }\n\n!!! note\n\n    ```py not-run\n    x\n    ```\n"
    )
    top, one, two = page.sections
    assert page.meta == {"order": 3, "title": "Hi"}
    assert list(top.captions()) == [Prose("Hi", 3)]
    assert [one.heading.title, *one.all(Prose)] == [Prose("One [2]{X}", 6), Prose("Some\ntext.", 8)]
    assert (two.id, two.is_rule, two.heading.level) == ("two", True, 3)
    assert list(two.all(Fence)) == [Fence("python", "x\n", 15, 17, 4, None, True)]


def test_a_directive_may_stand_in_a_tab(parse):
    page = parse('=== "Two"\n\n    @diagram a For\n        two.\n\nThen play.\n')
    [directive] = page.all(Directive)
    assert (directive.example, directive.text.text, directive.indent) == ("a", "For\ntwo.", 4)
    assert [each.text for each in page.all(Prose)] == ['=== "Two"', "Then play."]
    assert [*page.faults, *page.syntax_faults()] == []


def test_a_directive_has_its_text_and_fields(parse):
    [directive] = parse(
        "@question q Which\n    one?\n    a (The (big) one): Because\n"
        "        note: this.\n    -2：いいえ\n"
    ).all(Directive)
    assert (directive.example, directive.text.text) == ("q", "Which\none?")
    assert [(each.key, each.text.text, each.text.line) for each in directive.fields] == [
        ("a", "Because\nnote: this.", 3),
        ("-2", "いいえ", 5),
    ]
    assert directive.field("a").label.text == "The (big) one"


@pytest.mark.parametrize(
    ("text", "line", "wrong"),
    [
        ("## 見出し", 1, "needs an id"),
        ("## A {#見出し}", 1, "needs an id in ASCII"),
        ("# A {#a}\n## B {#a}", 2, "taken at line 1"),
        ("Title\n=====", 1, "write a heading at the left margin"),
        ("> ## Quoted {#a}", 1, "write a heading at the left margin"),
        ("@exmaple a", 1, "did you mean `@example`?"),
        ("@row a", 1, "write `@row NAME ROW`"),
        ("@unconfirmed", 1, "write `@unconfirmed The reason.`"),
        ("@play now", 1, "takes no text"),
        ("@example a The\ncaption.", 2, "indent this line"),
        ("@exercise a Goal.\n\u3000hint: Do.", 2, "full-width indent"),
        ("!!! note\n    @example a", 2, "would be shown as text"),
        ("＠example a", 1, "a plain `@`"),
        ("<!-- open", 1, "never closed"),
        ("---\ntitle: [\n---", 3, "not valid YAML"),
    ],
)
def test_syntax_faults(parse, text, line, wrong):
    page = parse(text)
    [fault] = [*page.faults, *page.syntax_faults()]
    assert fault.line == line
    assert wrong in fault.message


PIECES = ["# A {#a}", "#", "@", "@example", " a", "```", "~~~", "pycon", "<!--", "-->", "---", "- "]
PIECES += ["\n", "\n", "\n\n", "    ", "> ", "!!! note", ": ", "x", "\u3000", "<div>", "\x0c"]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_any_text_is_parsed_into_blocks_in_order(parse, text):
    page = parse(text)
    lines = [block.line for block in page.blocks]
    assert lines == sorted(set(lines))
    faults = [*page.faults, *page.syntax_faults()]
    assert all(1 <= fault.line <= text.count("\n") + 2 for fault in faults)
