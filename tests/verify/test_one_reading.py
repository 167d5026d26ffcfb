"""What is checked is what is shown, and whatever passes the check builds."""

import re
from html.parser import HTMLParser
from random import Random

import pytest
from tests.support.projects import edit

from insuto.pages.faults import Unreadable
from insuto.pages.project import Project
from insuto.site.model import Site
from insuto.site.stage import stage
from insuto.site.staged_page import stage_page
from insuto.verify.check import Check
from insuto.verify.selection import Selection


def article(root):
    return stage(Project.find(root)).pages["en/ferry/new.md"].article


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("The ferry holds\n9. Then it sinks.", 4),
        ("- A lone ` here, and 9.\n- Another ` there.", 3),
        ("- A lone ` here.\n- Then 9, and ` there.", 4),
        ("It holds &#57;.", 3),
        ("@doubt 9. It holds no more.", 3),
        ("It holds :material-dice-9:.", 3),
        ("<div>\nPlain.\n[a](b-9.md)\n</div>", 5),
        ("A note.[^a]\n\n[^a]: It holds 9.\n\n## Later {#later}\n\nText.", 5),
        ("<svg>\n<text>9</text></svg>", 4),
        ("[One](rules.md)\n[two](rules.md 'It holds 9')", 4),
    ],
)
def test_a_figure_that_a_reader_would_see_is_found(page, text, line):
    assert [each for each in page(text) if re.match(f"en:{line}: `9.*is a bare figure", each)]


def test_a_sentence_that_is_written_again_is_reported_at_each_of_its_lines(page):
    found = page("\n\n".join(["It holds 9."] * 3))
    assert [each.split(":")[1] for each in found] == ["3", "5", "7"]


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("<figure><figcaption>Up to [7]{CAPACITY}.</figcaption></figure>", "Up to 7.</figc"),
        ("![[7]{CAPACITY} crates](rules.md)", 'alt="7 crates"'),
        ("| A |\n|---|\n| b |\n<!-- c -->\n| d |", "<td>d</td>"),
        ("<div markdown>\n[Sinking](rule:sinking)\n</div>", 'href="../rules/#sinking"'),
        ("<style>\np { margin: 12px; }\n</style>", "<style>\np { margin: 12px; }\n</style>"),
        ("[ref]: rule:sinking\n\n@doubt See [this][ref].", 'href="../rules/#sinking"'),
        (r"Type \[a](b), \*\*c\*\* or &#64;example.", "Type [a](b), **c** or @example."),
        ("Say\n\\- this, \\*that\\* - or | so |.", "Say\n- this, *that* - or | so |."),
        ("## C#{#tight}", '<h2 id="tight">C#<'),
        ("## Wide\u3000{#wide}", '<h2 id="wide">Wide<'),
        ('===+ "Open"\n\n    @doubt In a tab.', "</span> In a tab."),
        ("Text.\n\n[comment]: <> (unseen)", "<p>Text.</p>"),
    ],
)
def test_what_an_author_means_is_shown(rulebook, page, text, shown):
    assert page(text) == []
    assert shown in article(rulebook)


def test_a_binding_in_html_is_checked(page):
    [fault] = page("<figure>\n<figcaption>[8]{CAPACITY}</figcaption></figure>")
    assert fault == "en:4: [8]{CAPACITY}: the text says 8, the engine says 7"


@pytest.mark.parametrize(
    ("text", "line", "mend"),
    [
        ("<div>\nSee [it](rule:sinking).\n</div>", 4, "add `markdown` to the tag"),
        ("<div>\n**Bold**\n</div>", 4, "add `markdown` to the tag"),
        ("Some text\n| A |\n|---|\n| b |", 5, "would be shown as it is typed"),
        ("<center>\n*Slanted*\n</center>", 4, "add `markdown` to the tag"),
        ("An **unclosed phrase", 3, "would be shown as it is typed"),
        ("See [the rules] (rules.md).", 3, "check its spacing"),
        ("You may:\n- **load**\n- sail", 4, "needs a blank line above it"),
        ("You may:\n1. load\n2. sail", 4, "needs a blank line above it"),
        ("Text\na | b\n:-:|:-:", 5, "needs a blank line above it"),
        ("| A |\n|---|\n| b |\n\n| c |", 7, "a table its header"),
        ("Load\\\nsail", 3, "break a line with `<br>`"),
        ("It is ~~not~~ so.", 3, "list an extension"),
        ("> [!NOTE]\n> Take care.", 3, "list an extension"),
        ("Text.\n\n[^a]: Unused.", 5, "no paragraph refers to the footnote"),
        ("<div>\n\n## Lost {#lost}\n\n</div>", 5, "would not be shown"),
        ("<!-- a --> <!--\n\n@doubt Unseen.\n\n-->", 5, "would not be shown"),
        ("<h2>Raw</h2>", 3, "write a heading at the left margin"),
        ("A note.[^a]", 3, "add a line `[^a]: ...`"),
        ("<script>\n\nText.", 1, "never closed"),
        ("A &#1; here.", 1, "control character"),
    ],
)
def test_syntax_that_would_not_work_is_refused(page, text, line, mend):
    assert [each for each in page(text) if each.startswith(f"en:{line}: ") and mend in each]


@pytest.mark.parametrize(
    "text", ["できること：\n- 積む", "できること：\n-\u3000積む", "表\n| 甲 |"]
)
def test_joining_japanese_lines_hides_no_raw_syntax(page, text):
    [fault] = page("Text.", text)
    assert re.match("ja:4: .* needs a blank line above it", fault)


def test_an_extensions_own_settings_leave_ours_in_place(rulebook, page):
    edit(rulebook / "mkdocs.yml", "[insuto]", "[{pymdownx.tasklist: {custom_checkbox: true}}]")
    assert page("- [ ] Load") == []
    assert '<label><input type="checkbox"> Load</label>' in article(rulebook)


def test_the_projects_own_extensions_are_part_of_the_reading(rulebook, page):
    edit(rulebook / "mkdocs.yml", "[insuto]", "[insuto, abbr, pymdownx.mark]")
    [fault] = page("The ==FL== is low.\n\n*[FL]: Ferry limit of 9")
    assert fault.startswith("en:5: `9` is a bare figure")


@pytest.mark.parametrize(
    ("name", "other"),
    [("rules/index.md", "rules.md"), ("README.md", "index.md"), ("rules.markdown", "rules.md")],
)
def test_two_pages_at_one_address(rulebook, faults, name, other):
    for language in ("en", "ja"):
        path = rulebook / "docs" / language / "ferry" / name
        path.parent.mkdir(exist_ok=True)
        path.write_text("# Twin {#twin}\n")
    for found in (faults(), faults("docs/en/ferry")):
        assert len(found) == 2
        assert all(part in found[0] for part in (name, other, "has this address"))


def test_a_page_in_a_linked_folder_is_checked(rulebook, faults):
    (rulebook / "elsewhere").mkdir()
    (rulebook / "elsewhere/more.md").write_text("# More {#more}\n\nIt holds 9.\n")
    for language in ("en", "ja"):
        (rulebook / "docs" / language / "ferry/more").symlink_to(rulebook / "elsewhere")
    assert "`9` is a bare figure" in faults()[0]


@pytest.mark.parametrize(
    ("file", "old", "new", "fault"),
    [
        (
            "ferry/__init__.py",
            "crates=scene.state.aboard",
            "crates=1 // 0",
            "cannot be shown in en: ZeroDiv",
        ),
        (
            "docs/en/ferry/index.md",
            "description:",
            "order: first\ndescription:",
            ":2: `order` must be",
        ),
        ("docs/en/ferry/index.md", "description:", "template: x.html\ndescription:", "no template"),
        ("docs/en/ferry/index.md", "description:", "icon: x/y\ndescription:", "no icon `x/y`"),
    ],
)
def test_what_would_fail_a_build_fails_the_check(rulebook, faults, file, old, new, fault):
    edit(rulebook / file, old, new)
    assert [each for each in faults() if fault in each]


def test_a_game_option_with_no_label(rulebook, page):
    assert page("@play") == []
    edit(rulebook / "ferry/__init__.py", "class Options:", "class Options:\n    tide: bool = False")
    assert "there is no message fields.tide" in page("@play")[0]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("site_name: Ferry", "", "`site_name`: Required"),
        ("name: material", "name: mkdocs", "set `theme` to `material`"),
        ("[insuto]", "[insuto, no.such]", "mkdocs.yml:9: `markdown_extensions`"),
        ("[insuto]", "[{toc: {no_such: 1}}]", "extension 'toc'.\nKeyError: 'no_such'"),
        ("name: material", "name: material\n  palette: pink", ":4: write `palette` as in"),
        ("name: material", "name: material\n  features: toc.follow", ":4: write `features` as in"),
        ("name: material", "name: material\n  icon: {logo: material/x-y}", ":4: .* no icon"),
        ("plugins:", "plugins:\n  - no-such", "is not installed"),
    ],
)
def test_settings_that_mkdocs_would_refuse(rulebook, faults, old, new, message):
    edit(rulebook / "mkdocs.yml", old, new)
    with pytest.raises(Unreadable, match=message):
        faults()


class Reader(HTMLParser):
    """A second opinion on what a page says, from another parser, once it has been published."""

    def __init__(self, html):
        super().__init__()
        self.prose, self._code = "", []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        if tag in ("code", "pre", "style", "script") or ("class", "headerlink") in attributes:
            self._code.append(tag)

    def handle_endtag(self, tag):
        if self._code[-1:] == [tag]:
            self._code.pop()

    def handle_data(self, data):
        self.prose += "" if self._code else data


PIECES = [
    *("word", "語", "word ", " ", "9", "9. ", "[7]{CAPACITY}", "[7]{CAPACITY}", "[see](rules.md)"),
    *(
        "\n",
        "\n",
        "\n\n",
        "\n\n",
        "\n- ",
        "\n    ",
        "\n> ",
        "\n!!! note\n    ",
        '\n=== "Tab"\n\n    ',
    ),
    *("`", "*", "**", "_", "\\", "[", "]", "|", "\n|---|\n", "&amp;", "&#57;", "{: .x }", "\n:   "),
    *("<div>", "<div markdown>", "</div>", "<b>", "</b>", "<figcaption>", "</figcaption>"),
    *("<!--", "-->", "\n<!-- 9 -->\n", "<style>9</style>", "<br>", "\n## Part {#part}\n"),
]


@pytest.mark.parametrize("language", ["en", "ja"])
def test_no_page_shows_other_text_than_was_checked(rulebook, language):
    edit(rulebook / "mkdocs.yml", "[en, ja]", f"[{language}]")
    project, rng, passed = Project.find(rulebook), Random(language), 0
    path = project.home(language) / "ferry/new.md"
    for _ in range(300):
        source = "# New {#new}\n\n" + "".join(rng.choices(PIECES, k=rng.randint(1, 9)))
        path.write_text(source, "utf-8")
        check = Check(Selection(project, "ferry", [path]))
        if check.report.faults:
            continue
        passed += 1
        [page] = check.chosen.versions()
        shown = Reader(stage_page(Site(check), page).article).prose
        checked = "".join(text.content for text in page.texts())
        assert re.sub(r"\s", "", shown) == re.sub(r"[\s\0]", "", checked), source
        assert "9" not in shown, source
        assert "\\" in source or not re.search(r"CAPACITY|rules\.md", shown), source
    assert passed > 100
