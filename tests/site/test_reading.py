"""A built site in a real browser, served under a sub-path."""

import re

import pytest
from playwright.sync_api import expect
from tests.support.projects import copy_rulebook, edit
from tests.support.sites import build_site, serving
from tests.support.widgets import storage_key

HARBOURS = """
def seats_chart(words):
    return Chart(["Harbour", *["Incomprehensibilities"] * 6], [
        Row(name, [name, *"123456"], facets={"Bank": banks, "Berths": [berths]}, keywords=other)
        for name, other, banks, berths in [
            ("north", "キタガワ", ["left"], "10"),
            ("south", "みなみ", ["right"], "2"),
            ("São-Mid", "なか", ["left", "right"], "2"),
        ]
    ])


def sinking_odds"""
WEATHER = """# Weather {#weather}

=== "[Two]{SEATS} players"

    Share the oars.

=== "Alone"

    Take both oars.

Then cast off.

=== "[Two]{SEATS} players"

    - [ ] Row in time.

=== "Alone"

    - [ ] Row as you please.
"""
HEIGHT_IN_MM = "(part => document.querySelector(part).getBoundingClientRect().height / 96 * 25.4)"
FOR_PAPER = {
    "print.md": "# Print {#print}\n\n@rulebook\n",
    "quick-reference.md": "# In short {#in-short}\n\n" + "Row, and do not sink.\n\n" * 70,
}


@pytest.fixture(scope="module")
def built(chromium, tmp_path_factory):
    root = copy_rulebook(tmp_path_factory.mktemp("reading") / "rulebook")
    edit(root / "ferry/__init__.py", "\ndef sinking_odds", HARBOURS)
    (root / "ferry/diagram.css").write_text("[data-choice] rect { stroke-width: 7px }")
    for language in ("en", "ja"):
        text = WEATHER.replace("Two", "2") if language == "ja" else WEATHER
        (root / "docs" / language / "ferry/weather.md").write_text(text)
        for name, text in FOR_PAPER.items():
            (root / "docs" / language / "ferry" / name).write_text(text)
    with (root / "examples/ferry/overloaded.pycon").open("a") as example:
        example.write(">>> game.load(roll=1); game.sail()\n")
    return build_site(root, root / "site")


@pytest.fixture(scope="module")
def url(built):
    with serving(built) as url:
        yield url


@pytest.mark.parametrize(("locale", "language"), [("ja-JP", "ja"), ("en-GB", "en"), ("fr", "en")])
def test_the_root_picks_the_readers_language(open_page, url, locale, language):
    page = open_page(url, locale=locale)
    expect(page).to_have_url(f"{url}{language}/")
    expect(page.locator("html")).to_have_attribute("lang", language)


def test_without_scripts_the_root_and_tables_still_work(open_page, url):
    page = open_page(url, width=360, java_script_enabled=False)
    page.get_by_role("link", name="日本語").click()
    expect(page).to_have_url(f"{url}ja/")

    page.goto(f"{url}ja/ferry/reference/")
    expect(page.locator(".insuto-chart tbody tr:visible")).to_have_count(3)
    expect(page.locator(".insuto-filters:visible")).to_have_count(0)


def test_each_language_has_its_own_navigation_and_interface(open_page, url):
    page = open_page(f"{url}ja/ferry/")
    links = page.locator(".md-nav a, .md-footer__link").evaluate_all("all => all.map(a => a.href)")
    assert f"{url}ja/ferry/rules/" in links
    assert all(link.startswith(f"{url}ja/") for link in links)
    expect(page.get_by_placeholder("検索")).to_be_visible()


def test_switching_language_keeps_the_page_and_the_anchor(open_page, url):
    page = open_page(f"{url}en/ferry/rules/#loading")
    page.locator("#sinking .headerlink").click()
    expect(page.locator(".insuto-language")).to_have_js_property("hash", "#sinking")
    page.get_by_role("link", name="日本語").click()
    expect(page).to_have_url(f"{url}ja/ferry/rules/#sinking")


def test_the_chosen_colours_hold_in_both_languages(open_page, url):
    page = open_page(f"{url}en/ferry/rules/", color_scheme="light")
    page.get_by_title("Switch to dark colours").click()
    page.get_by_role("link", name="日本語").click()
    expect(page.get_by_title("明るい配色に切り替える")).to_be_visible()
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")


def test_the_colours_follow_the_system_until_the_reader_chooses(open_page, url):
    page = open_page(f"{url}en/ferry/rules/", color_scheme="light")
    expect(page.get_by_title("Switch to dark colours")).to_be_visible()
    page.goto("about:blank")
    page.emulate_media(color_scheme="dark")
    page.goto(f"{url}en/ferry/rules/")
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")


@pytest.mark.parametrize(
    ("scripts", "second"), [(True, "Row as you please."), (False, "Row in time.")]
)
def test_a_pages_own_tabs_are_linked_and_need_no_scripts(open_page, url, scripts, second):
    page = open_page(f"{url}en/ferry/weather/", java_script_enabled=scripts)
    labels = page.locator(".tabbed-labels").first.locator("label")
    expect(labels).to_have_text(["Two players", "Alone"])
    labels.last.click()
    expect(page.locator(".tabbed-block:visible")).to_have_text(["Take both oars.", second])


def test_an_example_holds_exactly_the_file_that_was_run(open_page, url, built):
    code = open_page(f"{url}en/ferry/rules/").locator("#example-overloaded pre > code")
    assert code.text_content() == (built.parent / "examples/ferry/overloaded.pycon").read_text()


@pytest.mark.parametrize("scripts", [True, False])
def test_an_example_opens_a_layer_at_a_time_and_for_a_link(open_page, url, scripts):
    page = open_page(f"{url}en/ferry/rules/", width=360, java_script_enabled=scripts)
    example = page.locator("#example-overloaded")
    steps = example.locator("li:not(.insuto-unfold):visible")
    assert example.inner_text() == "Example The ferry sinks under 8 crates."
    example.locator("> summary").click()
    expect(example.locator("svg").first).to_be_visible()
    count = steps.count()
    example.get_by_label("Show all").check()
    expect(steps).to_have_count(count + 2)
    expect(example.locator("pre")).to_be_hidden()
    example.get_by_text("Code", exact=True).press("Enter")
    expect(example.locator("pre")).to_be_visible()

    linked = page.locator("#example-last-crossing .insuto-steps")
    expect(linked).to_be_hidden()
    page.get_by_role("link", name="the last crossing").click()
    expect(linked).to_be_in_viewport()
    expect(page.get_by_label("Open all examples")).to_be_visible(visible=scripts)


def test_a_link_opens_its_example_on_arrival_and_every_time_after(open_page, url):
    page = open_page(f"{url}en/ferry/rules/#example-last-crossing", width=360)
    example = page.locator("#example-last-crossing")
    expect(page.locator(".insuto-example[open]")).to_have_id("example-last-crossing")
    example.locator("> summary").click()
    expect(example.locator("svg")).to_be_hidden()
    page.get_by_role("link", name="the last crossing").click()
    expect(example.locator("svg")).to_be_in_viewport()


def test_all_examples_stay_open_for_a_reader_who_asks(open_page, url):
    page = open_page(f"{url}en/ferry/rules/", width=360, height=500)
    opened = page.locator(".insuto-example[open]")
    page.get_by_label("Open all examples").check()
    expect(opened).to_have_count(4)
    assert storage_key("examples") in page.evaluate("Object.keys(localStorage)")
    page.goto(f"{url}ja/ferry/rules/#winning")
    expect(opened).to_have_count(4)
    expect(page.locator("#winning")).to_be_in_viewport()
    page.get_by_label("例をすべて開く").uncheck()
    expect(opened).to_have_count(0)
    page.reload()
    expect(opened).to_have_count(0)


def test_paper_gets_examples_on_request_whole_diagrams_and_a_full_sheet(open_page, url):
    page = open_page(f"{url}en/ferry/print/")
    examples = page.locator(".insuto-example:visible")
    expect(examples).to_have_count(0)
    page.get_by_label("With the examples").check()
    expect(examples).to_have_count(4)
    page.add_style_tag(content=".insuto-diagram { height: 500mm }")
    page.emulate_media(media="print")
    page.wait_for_function(f"{HEIGHT_IN_MM}('.insuto-diagram') < 240")

    page.emulate_media(media="null")
    page.goto(f"{url}en/ferry/quick-reference/")
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="Letter"))) == 1
    page.emulate_media(media="print")
    page.add_style_tag(content="article { width: 188mm }")
    page.wait_for_function(f"{HEIGHT_IN_MM}('article') > 220")


def test_a_games_stylesheet_reaches_its_diagrams(open_page, url):
    page = open_page(f"{url}en/ferry/rules/")
    expect(page.locator("#example-first-load rect")).to_have_css("stroke-width", "7px")


def test_a_table_is_filtered_by_facets_and_by_any_spelling(open_page, url):
    page = open_page(f"{url}en/ferry/reference/", width=360)
    table = page.locator(".insuto-chart")
    names, box = table.locator("tbody th:visible"), table.get_by_label("Find")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    options = table.get_by_label("Berths").locator("option")
    expect(options).to_have_text(["Berths", "Berths 2", "Berths 10"])

    for query, found in [
        ("きたがわ", "north"),
        ("ｷﾀｶﾞﾜ", "north"),
        ("ミナミ", "south"),
        ("ＳＡＯ mid", "São-Mid"),
    ]:
        box.fill(query)
        expect(names).to_have_text([found])
    box.fill("")
    table.get_by_label("Bank").select_option("left")
    expect(names).to_have_text(["north", "São-Mid"])
    table.get_by_label("Berths").select_option("2")
    expect(table.locator("output")).to_have_text("Showing 1 of 3")
    box.fill("north")
    expect(table.locator("output")).to_contain_text("Nothing matches")
    table.get_by_role("button", name="Clear").click()
    expect(names).to_have_count(3)
    expect(table.locator("output")).to_have_text("Showing 3 of 3")


def test_the_404_page_leads_home_in_both_languages_from_any_depth(open_page, url, built):
    page = open_page(f"{url}en/")
    page.route("**/gone/", lambda route: route.fulfill(path=built / "404.html"))
    page.goto(f"{url}ja/ferry/long/gone/")
    assert page.evaluate("[...document.links].map(a => a.href)") == [f"{url}en/", f"{url}ja/"]
