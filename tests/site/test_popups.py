"""Definitions, previews and links to rules, in a real browser."""

import pytest
from playwright.sync_api import expect
from tests.support.audits import overflow
from tests.support.projects import copy_rulebook, edit
from tests.support.sites import build_site, serving

PHONE = {"width": 360, "height": 640, "has_touch": True, "is_mobile": True}
NOTES = "# Notes {#notes}\n\nA crate (木箱) may go [unsailed](rule:empty-ferry).\n"
MOST_ADDED_BY_LINK = """(heading) => {
  const link = heading.querySelector(".headerlink");
  const added = [];
  for (let width = 100; width < 330; width += 3) {
    heading.style.width = `${width}px`;
    const withLink = heading.offsetHeight;
    link.style.position = "absolute";
    added.push(withLink - heading.offsetHeight);
    link.style.position = "";
  }
  return Math.max(...added);
}"""


@pytest.fixture(scope="module")
def url(chromium, tmp_path_factory):
    root = copy_rulebook(tmp_path_factory.mktemp("popups") / "rulebook")
    for language in ("en", "ja"):
        (root / "docs" / language / "ferry/notes.md").write_text(NOTES, "utf-8")
        edit(root / "docs" / language / "ferry/rules.md", "{#sailing ", "{#sailing was=rowing ")
    with serving(build_site(root, root / "site")) as url:
        yield url


def test_a_tap_opens_a_definition_with_the_other_languages_word(open_page, url):
    page = open_page(f"{url}ja/ferry/notes/", **PHONE)
    term, popup = page.get_by_role("button", name="木箱"), page.locator(".insuto-popup")
    term.tap()
    expect(popup).to_contain_text("船で運ぶ荷物です。")
    expect(popup.locator("[lang=en]")).to_have_text("crate")
    expect(popup).to_be_in_viewport(ratio=1)
    assert overflow(page) <= 0
    page.locator("h1").tap()
    expect(popup).to_be_hidden()
    term.tap()
    popup.get_by_role("link").tap()
    expect(page).to_have_url(f"{url}ja/ferry/reference/#term-crate")


def test_a_keyboard_opens_enters_and_leaves_a_definition(open_page, url):
    page = open_page(f"{url}en/ferry/notes/")
    term, popup = page.get_by_role("button", name="crate"), page.locator(".insuto-popup")
    page.locator("h1 a").focus()
    page.keyboard.press("Tab")
    expect(popup).to_contain_text("What the ferry carries.")
    page.keyboard.press("Enter")
    expect(popup).to_be_focused()
    page.keyboard.press("Escape")
    expect(popup).to_be_hidden()
    expect(term).to_be_focused()
    page.keyboard.press("Enter")
    expect(popup).to_be_focused()
    page.keyboard.press("Tab")
    expect(popup.get_by_role("link")).to_be_focused()
    page.keyboard.press("Tab")
    expect(page.get_by_role("link", name="unsailed")).to_be_focused()
    expect(popup).to_contain_text("1.4 An empty ferry")


def test_hovering_previews_a_rule_and_a_click_follows_the_link(open_page, url):
    page = open_page(f"{url}en/ferry/notes/")
    link, popup = page.get_by_role("link", name="unsailed"), page.locator(".insuto-popup")
    page.get_by_role("button", name="crate").hover()
    expect(popup).to_contain_text("木箱")
    link.hover()
    expect(popup).to_contain_text("You must load before you sail.")
    expect(popup).to_contain_text("Unconfirmed")
    expect(popup).not_to_contain_text("North tries")
    onward = popup.get_by_role("link", name="load", exact=True)
    expect(onward).to_have_attribute("href", f"{url}en/ferry/rules/#loading")
    page.mouse.move(0, 400)
    expect(popup).to_be_hidden()
    link.click()
    expect(page).to_have_url(f"{url}en/ferry/rules/#empty-ferry")


def test_a_first_tap_previews_a_rule_and_a_second_follows_the_link(open_page, url):
    page = open_page(f"{url}en/ferry/rules/", **PHONE)
    link = page.locator("article").get_by_role("link", name="load", exact=True)
    link.tap()
    expect(page.locator(".insuto-popup")).to_contain_text("Roll a die")
    expect(page).to_have_url(f"{url}en/ferry/rules/")
    link.tap()
    expect(page).to_have_url(f"{url}en/ferry/rules/#loading")
    expect(page.locator(".insuto-popup")).to_be_hidden()


def test_a_tap_follows_the_link_if_no_preview_can_be_had(open_page, url):
    page = open_page(f"{url}en/ferry/notes/", expected_errors=["ERR_FAILED"], **PHONE)
    page.route("**/rules/", lambda route: route.abort(), times=1)
    page.get_by_role("link", name="unsailed").tap()
    expect(page).to_have_url(f"{url}en/ferry/rules/#empty-ferry")


def test_a_rules_link_is_copied_and_never_wraps_alone(open_page, url):
    page = open_page(f"{url}en/ferry/rules/", permissions=["clipboard-read", "clipboard-write"])
    page.locator("#empty-ferry .headerlink").click()
    expect(page.locator(".insuto-toast")).to_have_text("Link copied")
    assert page.evaluate("navigator.clipboard.readText()") == f"{url}en/ferry/rules/#empty-ferry"
    assert page.locator("#empty-ferry").evaluate(MOST_ADDED_BY_LINK) < 10


@pytest.mark.parametrize(("scripts", "anchor"), [(True, "sailing"), (False, "rowing")])
def test_a_renamed_id_keeps_its_old_link(open_page, url, scripts, anchor):
    page = open_page(f"{url}ja/ferry/rules/#rowing", height=400, java_script_enabled=scripts)
    expect(page).to_have_url(f"{url}ja/ferry/rules/#{anchor}")
    header = page.locator("header").bounding_box()
    assert header["height"] <= page.locator("#sailing").bounding_box()["y"] < 120


def test_switching_language_keeps_the_rule_that_was_scrolled_to(open_page, url):
    page = open_page(f"{url}en/ferry/rules/#loading", height=400)
    page.locator("#empty-ferry").evaluate("heading => heading.scrollIntoView()")
    page.get_by_role("link", name="日本語").click()
    expect(page).to_have_url(f"{url}ja/ferry/rules/#empty-ferry")


def test_a_page_names_its_versions_and_describes_itself(open_page, url):
    page = open_page(f"{url}ja/ferry/rules/")
    page.wait_for_load_state("networkidle")  # A request for a sitemap would be a console error.
    versions = page.locator("head link[rel=alternate]")
    assert dict(versions.evaluate_all("all => all.map(link => [link.hreflang, link.href])")) == {
        language: f"{url}{language}/ferry/rules/" for language in ("en", "ja")
    }
    assert page.locator("meta[name=description]").get_attribute("content")
