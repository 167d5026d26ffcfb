"""What each game of this project's site owes its readers. `benchmarks.pages` sweeps every page."""

import gzip
import re

import pytest
from playwright.sync_api import expect
from tests.conftest import ROOT
from tests.support import audits
from tests.support.widgets import follow

from insuto.pages.project import Project

PROJECT = Project.find(ROOT)
RULE = 'class="rule"'
SMALLEST_PAPER = {"width": "210mm", "height": "11in"}
"""As narrow as A4 and as short as Letter."""
KINDS = {
    "exercise": 'class="insuto-exercise',
    "calculator": 'class="insuto-calculator',
    "finder": 'class="insuto-finder',
    "glossary": 'class="insuto-glossary',
    "game": 'class="insuto-play',
}
# Each article is laid out in one open page, which is far quicker than loading them all.
TOO_WIDE = """async (urls) => {
  const found = [];
  document.documentElement.className = "no-js";
  for (const url of urls) {
    const source = new DOMParser().parseFromString(await (await fetch(url)).text(), "text/html");
    document.documentElement.lang = source.documentElement.lang;
    document.querySelector("article").replaceWith(source.querySelector("article"));
    for (const each of document.querySelectorAll("details.insuto-example")) each.open = true;
    if (document.documentElement.scrollWidth > innerWidth) found.push(url);
  }
  return found;
}"""
# axe is slow, and learns nothing from an example or a card whose kinds of element it has seen.
DROP_REPEATS = """() => {
  const seen = new Set();
  for (const each of document.querySelectorAll(".insuto-example, .insuto-card")) {
    const known = seen.size;
    for (const part of each.querySelectorAll("*")) seen.add(part.tagName + part.classList);
    if (seen.size === known) each.remove();
  }
}"""
each_game = pytest.mark.parametrize("game", PROJECT.games)


def pages(site_dir, prefix):
    paths = (path for path in audits.page_paths(site_dir) if path.startswith(prefix))
    texts = {path: (site_dir / path / "index.html").read_text("utf-8") for path in paths}
    return {path: text for path, text in texts.items() if not path.endswith("/print/")}


def rules_pages(site_dir, prefix):
    return {path: text for path, text in pages(site_dir, prefix).items() if RULE in text}


def representatives(site_dir, game):
    """The rules with the most varied diagrams, then the shortest page of each other kind."""
    for language in PROJECT.languages:
        rules = rules_pages(site_dir, f"{language}/{game}/rules/")
        yield max(rules, key=lambda path: len(set(re.findall(r'class="[^"]*"', rules[path]))))
    for turn, mark in enumerate(KINDS.values(), 1):
        texts = pages(site_dir, f"{PROJECT.languages[turn % len(PROJECT.languages)]}/{game}/")
        yield from sorted((p for p in texts if mark in texts[p]), key=lambda p: len(texts[p]))[:1]


@each_game
def test_each_kind_of_page_is_accessible_on_a_phone(open_page, site_url, site_dir, axe, game):
    page = open_page("about:blank", width=audits.PHONE_WIDTH)
    for path in dict.fromkeys(representatives(site_dir, game)):
        page.goto(site_url + path)
        assert audits.overflow(page) <= 0, path
        page.evaluate(DROP_REPEATS)
        assert audits.violations(page, axe) == [], path


@each_game
def test_no_page_scrolls_sideways_on_a_phone(open_page, site_url, site_dir, game):
    paths = pages(site_dir, tuple(f"{language}/{game}/" for language in PROJECT.languages))
    page = open_page(site_url + min(paths), width=audits.PHONE_WIDTH)
    assert page.evaluate(TOO_WIDE, [site_url + path for path in paths]) == []


def test_the_home_page_and_an_open_definition_are_accessible(open_page, site_url, axe):
    page = open_page(f"{site_url}ja/", width=audits.PHONE_WIDTH)
    assert audits.overflow(page) <= 0
    assert audits.violations(page, axe) == []
    follow(page.locator(".insuto-game h2 a").first)
    page.locator(".insuto-term").first.click()
    expect(page.locator(".insuto-popup")).to_be_visible()
    assert audits.violations(page, axe) == []


def test_the_home_page_shows_every_game_with_a_cover_and_three_ways_in(open_page, site_url):
    cards = open_page(f"{site_url}en/").locator(".insuto-game")
    expect(cards).to_have_count(len(PROJECT.games))
    for card in cards.all():
        assert card.evaluate("card => card.querySelector('img')?.naturalWidth"), "add cover.svg"
        expect(card.locator(".insuto-button")).to_have_text(["Learn", "Look up", "Play"])


@pytest.mark.parametrize("language", PROJECT.languages)
def test_a_phones_first_screen_has_the_search_box_and_every_game(open_page, site_url, language):
    page = open_page(f"{site_url}{language}/", width=390, height=720)
    field = page.get_by_role("searchbox")
    expect(field).to_have_css("opacity", "1")
    assert field.bounding_box()["width"] > 300
    cards = page.locator(".insuto-game").all()
    assert len(cards) == len(PROJECT.games)
    for each in (field, *cards):
        expect(each).to_be_in_viewport(ratio=0.99)


@each_game
def test_the_heaviest_page_of_rules_is_light(open_page, site_url, site_dir, game):
    texts = rules_pages(site_dir, tuple(f"{language}/{game}/" for language in PROJECT.languages))
    heaviest = max(texts, key=lambda path: len(gzip.compress(texts[path].encode(), 6)))
    page = open_page(site_url + heaviest)
    page.wait_for_load_state("networkidle")
    assert audits.weight(page, site_dir, site_url) <= audits.MOST_BYTES, heaviest


@each_game
def test_rules_read_the_same_without_scripts(open_page, site_url, site_dir, game):
    path = min(rules_pages(site_dir, f"ja/{game}/rules/"))
    prose = "article > :is(h2, h3, p, ul, ol), .insuto-example > :is(summary, .insuto-story)"
    plain, scripted = (
        open_page(site_url + path, width=audits.PHONE_WIDTH, java_script_enabled=scripts)
        .locator(prose)
        .filter(visible=True)
        .all_inner_texts()
        for scripts in (False, True)
    )
    assert plain == scripted != []


@each_game
def test_each_quick_reference_is_one_labelled_sheet(open_page, site_dir, site_url, game):
    page = open_page("about:blank")
    sheets = sorted(site_dir.glob(f"*/{game}/**/quick-reference/index.html"))
    assert len(sheets) >= len(PROJECT.languages)
    for sheet in sheets:
        page.goto(f"{site_url}{sheet.parent.relative_to(site_dir).as_posix()}/")
        assert len(re.findall(rb"/Type /Page\b", page.pdf(**SMALLEST_PAPER))) == 1, page.url
        assert all(page.locator("article thead th").all_inner_texts()), f"label {page.url}"


@each_game
@pytest.mark.parametrize("language", PROJECT.languages)
def test_the_printed_rules_hold_every_rule_and_no_control(site_dir, language, game):
    text = (site_dir / language / game / "print/index.html").read_text("utf-8")
    chapters = text[text.index('<section id="chapter-') : text.index("</article>")]
    texts = rules_pages(site_dir, f"{language}/{game}/rules/").values()
    rules = {rule for each in texts for rule in re.findall(r'class="rule" id="([^"]+)"', each)}
    assert set(re.findall(r'class="rule" id="chapter-\d+-([^"]+)"', chapters)) >= rules > set()
    assert "insuto-diagram" in chapters
    assert not re.findall(r"<(?:button|select|textarea|details|form)\b", chapters)
