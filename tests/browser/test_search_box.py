"""The search box and the search page, in the toy game's site."""

import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect
from tests.support.projects import edit
from tests.support.sites import build_site
from tests.support.widgets import PHONE

MARKUP = '<img src=x onerror="window.ran=1"> sinking (.*'


def indexes_fetched(page):
    fetched = page.evaluate("performance.getEntriesByType('resource').map((each) => each.name)")
    return [url.rpartition("/")[2] for url in fetched if "/search/index/" in url]


def test_nothing_is_loaded_until_the_keyboard_leads_to_a_rule(open_page, ferry_url):
    page = open_page(f"{ferry_url}en/ferry/tutorial/")
    fetched = page.evaluate("performance.getEntriesByType('resource').map((each) => each.name)")
    assert not [url for url in fetched if "/search/" in url]
    page.keyboard.press("/")
    page.keyboard.type("when does the ferry sink?")
    results = page.locator(".insuto-search a")
    expect(results.first).to_contain_text("1.2 Sinking Ferry › Rules The ferry holds 7 crates")
    page.keyboard.press("Escape")
    expect(results.first).to_be_hidden()
    page.keyboard.press("Control+k")
    page.keyboard.insert_text("sinking")
    expect(results.first.locator("mark")).to_have_text(["Sinking", "sinks"])
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page).to_have_url(f"{ferry_url}en/ferry/rules/#sinking")


def test_on_a_phone_it_takes_the_screen_until_a_rule_is_chosen(open_page, ferry_url):
    page = open_page(f"{ferry_url}ja/ferry/rules/", **PHONE)
    page.get_by_role("searchbox").tap()
    page.keyboard.insert_text("勝利")
    result = page.locator(".insuto-search a").first
    assert result.bounding_box()["width"] == PHONE["width"]
    result.tap()
    expect(page).to_have_url(f"{ferry_url}ja/ferry/rules/#winning")
    expect(result).to_be_hidden()
    page.get_by_role("searchbox").tap()
    page.get_by_role("button", name="閉じる").tap()
    expect(page.get_by_role("button", name="閉じる")).to_be_hidden()


def test_back_returns_to_the_results_and_then_closes_them(open_page, ferry_url):
    start = f"{ferry_url}ja/ferry/"
    page = open_page(start, **PHONE)
    field, result = page.get_by_role("searchbox"), page.locator(".insuto-search a").first
    for here in (start, f"{start}rules/"):  # The rule is on another page, and then on this one.
        page.goto(here)
        field.tap()
        page.keyboard.insert_text("勝利")
        result.tap()
        expect(page).to_have_url(f"{start}rules/#winning")
        page.go_back()
        expect(result).to_be_visible()
        expect(field).to_have_value("勝利")
        page.go_back()
        expect(result).to_be_hidden()
        expect(page).to_have_url(here)
    field.tap()
    expect(result).to_be_visible()
    page.get_by_role("button", name="閉じる").tap()
    page.wait_for_function("history.state === null")
    page.go_back()
    expect(page).to_have_url(start)


def test_escape_is_left_to_an_input_method(open_page, ferry_url):
    page = open_page(f"{ferry_url}ja/ferry/")
    field, result = page.get_by_role("searchbox"), page.locator(".insuto-search a").first
    field.fill("沈没")
    expect(result).to_be_visible()
    for key in ("Escape", "ArrowDown"):
        for sign in ({"isComposing": True}, {"keyCode": 229}):
            field.dispatch_event("keydown", {"key": key, **sign})
            expect(field).to_be_focused()
    field.dispatch_event("keydown", {"key": "Escape", "keyCode": 27})
    expect(result).to_be_hidden()


def test_in_a_game_only_that_game_is_searched_until_the_reader_widens_it(open_page, ferry_url):
    page = open_page(f"{ferry_url}en/ferry/rules/", **PHONE)
    page.get_by_role("searchbox").fill("writing")
    expect(page.locator(".insuto-search [role=status]")).to_contain_text("Nothing found")
    assert indexes_fetched(page) == ["ferry.en.json"]
    page.get_by_label("Whole site").tap()
    first = page.locator(".insuto-search a").first
    expect(first).to_have_attribute("href", re.compile("/manual/writing/"))


def test_a_site_opened_from_disk_says_why_it_cannot_search(open_page, ferry_site):
    address = (ferry_site / "en/ferry/rules/index.html").as_uri()
    page = open_page(address, expected_errors=["file://"])
    page.get_by_role("searchbox").fill("sinking")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Search cannot work in a page opened as a file")).to_be_visible()
    assert page.url == address


@pytest.mark.parametrize(
    ("language", "word", "queries"),
    [
        ("ja", "木箱", ["木箱", "きばこ", "クレート", "ｸﾚｰﾄ", "くれーと", "crates", "ＣＲＡＴＥ"]),
        ("ja", "ダイス", ["だいす", "ﾀﾞｲｽ", "サイコロ"]),
        ("en", "[Cc]rate", ["crates", "boxes", "木箱", "crtaes", "cra"]),
    ],
)
def test_a_word_is_found_however_it_is_written(open_page, ferry_url, language, word, queries):
    page = open_page(f"{ferry_url}{language}/search/")
    for query in queries:
        page.locator("article [name=q]").fill("zzzz")
        expect(page.locator("article a")).to_have_count(0)
        page.locator("article [name=q]").fill(query)
        expect(page.locator("article mark").first).to_have_text(re.compile(word))
        expect(page.locator(f'article a:not([href^="{ferry_url}{language}/"])')).to_have_count(0)


def test_a_search_has_an_address_that_outlasts_a_change_of_language(open_page, ferry_url):
    page = open_page(f"{ferry_url}en/ferry/")
    page.get_by_role("searchbox").fill("sailing")
    page.keyboard.press("Enter")
    expect(page).to_have_url(f"{ferry_url}en/search/?q=sailing&game=ferry")
    expect(page.locator("article a").first).to_contain_text("Sailing")
    assert indexes_fetched(page) == ["ferry.en.json"]
    page.locator("article [name=q]").fill("sinking")
    page.get_by_role("link", name="日本語").click()
    first = page.locator("article a").first
    expect(first).to_have_attribute("href", f"{ferry_url}ja/ferry/rules/#sinking")


def test_a_query_is_only_ever_text(open_page, ferry_url):
    page = open_page(f"{ferry_url}en/search/?q={quote(MARKUP)}&game={quote(MARKUP)}")
    expect(page.locator("article a").first).to_contain_text("Sinking")
    expect(page.locator("article [name=q]")).to_have_value(MARKUP)
    assert page.evaluate("[window.ran, document.querySelector('article img')]") == [None, None]
    for query in ("\\", "[", "$&", "😀", "あ" * 200):
        page.locator("article [name=q]").fill("sinking")
        expect(page.locator("article a").first).to_be_visible()
        page.locator("article [name=q]").fill(query)
        expect(page.locator("article [role=status]")).to_contain_text("Nothing found")


def test_a_failed_load_is_told_and_tried_again(open_page, ferry_url):
    page = open_page(f"{ferry_url}en/ferry/", expected_errors=["/search/index/"])
    page.route("**/search/index/*", lambda route: route.abort())
    page.get_by_role("searchbox").fill("sink")
    expect(page.locator(".insuto-search [role=status]")).to_contain_text("could not be loaded")
    page.unroute("**/search/index/*")
    page.keyboard.type("ing")
    expect(page.locator(".insuto-search a").first).to_contain_text("Sinking")


def test_the_themes_own_search_gives_way(rulebook):
    edit(rulebook / "mkdocs.yml", "plugins:\n", "plugins:\n  - search\n")
    assert not list(build_site(rulebook, rulebook / "site").rglob("search_index.json"))
