"""A built site in a real browser, served under a sub-path."""

import pytest
from playwright.sync_api import expect
from tests.support.projects import copy_rulebook, edit
from tests.support.sites import build_site, serving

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


@pytest.fixture(scope="module")
def built(chromium, tmp_path_factory):
    root = copy_rulebook(tmp_path_factory.mktemp("reading") / "rulebook")
    edit(root / "ferry/__init__.py", "\ndef sinking_odds", HARBOURS)
    (root / "ferry/diagram.css").write_text("[data-choice] rect { stroke-width: 7px }")
    for language in ("en", "ja"):
        text = WEATHER.replace("Two", "2") if language == "ja" else WEATHER
        (root / "docs" / language / "ferry/weather.md").write_text(text)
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


def test_without_scripts_the_root_tabs_and_tables_still_work(open_page, url):
    page = open_page(url, width=360, java_script_enabled=False)
    page.get_by_role("link", name="日本語").click()
    expect(page).to_have_url(f"{url}ja/")

    page.goto(f"{url}ja/ferry/rules/")
    example = page.locator("#example-first-load")
    expect(example.locator("pre")).to_be_hidden()
    example.get_by_text("コード", exact=True).click()
    expect(example.locator("pre")).to_be_visible()
    expect(example.locator("svg")).to_be_hidden()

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
    page.locator("#example-overloaded").get_by_role("link", name="1.2").click()
    expect(page.locator(".insuto-language")).to_have_js_property("hash", "#sinking")
    page.get_by_role("link", name="日本語").click()
    expect(page).to_have_url(f"{url}ja/ferry/rules/#sinking")


def test_the_chosen_colours_hold_in_both_languages(open_page, url):
    page = open_page(f"{url}en/ferry/rules/", color_scheme="light")
    page.get_by_title("Switch to dark colours").click()
    page.get_by_role("link", name="日本語").click()
    expect(page.get_by_title("明るい配色に切り替える")).to_be_visible()
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")


def test_tabs_are_linked_and_work_by_keyboard(open_page, url):
    page = open_page(f"{url}en/ferry/rules/")
    tab = page.locator("#example-last-crossing").get_by_role("radio", name="Example")
    tab.focus()
    page.keyboard.press("ArrowRight")
    expect(page.locator(".insuto-code:visible")).to_have_count(4)
    expect(page.locator(".insuto-story:visible")).to_have_count(0)
    expect(tab).to_be_in_viewport()


@pytest.mark.parametrize(
    ("scripts", "second"), [(True, "Row as you please."), (False, "Row in time.")]
)
def test_a_pages_own_tabs_are_linked_and_need_no_scripts(open_page, url, scripts, second):
    page = open_page(f"{url}en/ferry/weather/", java_script_enabled=scripts)
    labels = page.locator(".tabbed-labels").first.locator("label")
    expect(labels).to_have_text(["Two players", "Alone"])
    labels.last.click()
    expect(page.locator(".tabbed-block:visible")).to_have_text(["Take both oars.", second])


def test_the_code_tab_holds_exactly_the_file_that_was_run(open_page, url, built):
    code = open_page(f"{url}en/ferry/rules/").locator("#example-overloaded pre > code")
    assert code.text_content() == (built.parent / "examples/ferry/overloaded.pycon").read_text()


def test_a_games_stylesheet_reaches_its_diagrams(open_page, url):
    page = open_page(f"{url}en/ferry/rules/")
    expect(page.locator("#example-first-load rect")).to_have_css("stroke-width", "7px")


def test_a_table_is_filtered_by_facets_and_by_any_spelling(open_page, url):
    page = open_page(f"{url}en/ferry/reference/", width=360)
    table = page.locator(".insuto-chart")
    names, box = table.locator("tbody th:visible"), table.get_by_label("Find")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    expect(table.get_by_label("Berths").locator("option")).to_have_text(["All", "2", "10"])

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


def test_the_404_page_leads_home_in_both_languages_from_any_depth(open_page, url, built):
    page = open_page(f"{url}en/")
    page.route("**/gone/", lambda route: route.fulfill(path=built / "404.html"))
    page.goto(f"{url}ja/ferry/long/gone/")
    assert page.evaluate("[...document.links].map(a => a.href)") == [f"{url}en/", f"{url}ja/"]
