import re
from html import unescape

import pytest
from tests.support.projects import edit

from insuto.pages.directives import KINDS, MARKS
from insuto.pages.project import INSUTO


def text_of(html):
    return " ".join(unescape(re.sub(r"<[^>]+>", "", html.replace("><", "> <"))).split())


def test_every_directive_has_a_template():
    assert {
        path.stem for path in INSUTO.glob("site/templates/directives/*")
    } == KINDS.keys() - MARKS


def test_an_example_is_narrated_in_the_pages_language_with_links_to_its_rules(html):
    page = html("@example overloaded 木箱が[8個]{:sank.crates}です。", "ja")
    assert "例</b> 木箱が8個です。</summary>" in page
    assert page.count("<svg") == 2
    assert re.findall(r'<li.*?>(.+?)(?: <a .*?href="(.+?)">(.+?)</a>)?</li>', page) == [
        ("北が木箱を2個積みます。", "../rules/#loading", "1.1"),
        ("北が木箱を3個積みます。", "../rules/#loading", "1.1"),
        ("木箱が8個になり、船が沈みます。", "../rules/#sinking", "1.2"),
    ]


def test_each_game_of_an_example_and_a_ready_made_position_lead_to_the_try_it_page(
    html, write, rulebook
):
    write("en/ferry/try-it.md", "# Try it {#try-it}\n\n@try-it")
    twice = (rulebook / "examples/ferry/first-load.pycon").read_text() * 2
    (rulebook / "examples/ferry/twice.pycon").write_text(twice)
    page = html("@example first-load\n\n@example twice\n\n@position first-load Load.")
    assert re.findall(r'href="../try-it/#example=(.+?)"', unescape(page)) == [
        "first-load",
        "twice",
        "twice/2",
        "first-load/ready",
    ]


def test_a_refusal_is_set_apart(html):
    refused = re.search('<li class="insuto-refused">(.*?)</li>', html("@example nothing-aboard"))
    assert text_of(refused[1]) == "Not allowed. An empty ferry cannot sail. 1.4"


def test_an_example_shown_twice_has_one_anchor(html):
    page = html("@diagram first-load\n\n@example first-load\n\n@example first-load")
    assert re.findall(r'class="(\S+)" id="example-first-load"', page) == ["insuto-example"]


def test_links_in_a_caption_are_relative_to_the_page(html):
    page = html("@diagram first-load See [the home page](../index.md#home) or [this](rules.md).")
    assert re.findall('href="(.+?)"', page) == ["../../#home", "../rules/"]


@pytest.mark.parametrize(
    ("directive", "badge"),
    [("unconfirmed", "Unconfirmed"), ("house-rule", "House rule"), ("doubt", "Unconfirmed detail")],
)
def test_a_standing_shows_its_reason(html, directive, badge):
    assert text_of(html(f"@{directive} Nobody *knows*.")) == f"{badge} Nobody knows."


@pytest.mark.parametrize(
    ("info", "is_labelled"), [("python", False), ("python not-run", True), ("toml", True)]
)
def test_a_fence_that_was_not_run_says_so(html, info, is_labelled):
    assert ("Not run" in html(f"```{info}\nx = 1\n```")) == is_labelled


def test_a_fence_stays_inside_its_admonition(html):
    page = html("!!! note\n    Before.\n\n    ```text\n    <b>\n    ```\n\n    After.")
    assert re.fullmatch(r'<div class="admonition.*&lt;b&gt;.*<p>After.</p></div>', page, re.DOTALL)


def test_a_row_does_not_repeat_its_heading(html):
    assert "<dd>North</dd>" in html("## Seats {#seats}\n\n@row seats north")
    assert "<dd>" not in html("## North {#north}\n\n@row seats north")


def test_the_glossary_shows_both_languages_with_readings_and_variants(html, rulebook):
    edit(rulebook / "ferry/words/ja/ferry.toml", 'term = "木箱"', 'term = "木箱"\nown = true')
    entry = re.search("<dl.*</dl>", html("@glossary"), re.DOTALL)[0]
    assert text_of(entry) == (
        "crate 木箱 きばこ Our translation What the ferry carries. Also called: box / クレート"
    )


def test_coverage_lists_each_rule_with_its_standing_and_examples(html):
    page = html("@coverage")
    rows = dict(re.findall(r'<tr data-keywords="(.+?)".*?>(.*?)</tr>', page, re.DOTALL))
    assert list(rows) == ["loading", "sinking", "sailing", "empty-ferry", "winning"]
    assert "Rules 5 Exercised 5 Unconfirmed 1" in text_of(page)
    assert text_of(rows["sinking"]) == "1.2 Sinking The ferry sinks under 8 crates."
    assert 'href="../rules/#example-overloaded"' in rows["sinking"]
    assert [rule for rule, row in rows.items() if "Unconfirmed" in row] == ["empty-ferry"]


def test_a_page_is_described_by_its_front_matter_or_first_paragraph(load_site):
    site = load_site()
    described = {page.name: site.description(page) for page in site.pages if page.language == "en"}
    assert described["ferry/index.md"] == "A game of pushing your luck."
    assert described["index.md"] == "Learn Ferry, or read how pages are written."
