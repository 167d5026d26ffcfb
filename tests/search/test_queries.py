"""This project's own site, searched as its players would."""

import pytest
from playwright.sync_api import expect
from tests.support.queries import QUERIES, misses, queries

LANGUAGES = ("en", "ja")
WANTED = 0.9


@pytest.fixture
def search(open_page, site_url):
    def search(language, query, game=""):
        page = open_page(f"{site_url}{language}/search/?q={query}&game={game}")
        expect(page.locator("article a").first).to_be_visible()
        return page

    return search


def test_the_right_rule_is_among_the_first_three(search):
    asked, missed = 0, {}
    for language in LANGUAGES:
        own = [query for folder in QUERIES.values() for query in queries(language, folder)]
        asked += len(own)
        missed |= misses(search(language, "VP"), own)
    assert asked >= 100
    assert len(missed) <= asked * (1 - WANTED), missed


def test_every_query_names_rules_that_exist(site_dir):
    indexes = site_dir / "assets/insuto/search/index"
    texts = {file.name: file.read_text("utf-8") for file in indexes.iterdir()}
    unknown = [
        (query.text, rule)
        for language in LANGUAGES
        for folder in QUERIES.values()
        for query in queries(language, folder)
        for rule in query.rules
        if f'#{rule}"' not in texts[f"{query.game}.{language}.json"]
    ]
    assert not unknown


def test_the_game_in_hand_comes_first_unless_it_has_no_answer(search):
    page = search("en", "influence", "troyes")
    first = page.locator("article a").first
    expect(first).to_contain_text("Troyes ›")
    page.get_by_label("The game to list first").select_option("twilight-struggle")
    expect(first).to_contain_text("Twilight Struggle ›")
    page.locator("article input").fill("cathedral penalty")
    expect(first).to_contain_text("Troyes ›")


def test_a_rule_comes_before_the_cards_and_a_card_is_found_by_its_name(search):
    page = search("en", "realignment", "twilight-struggle")
    links = page.locator("article a")
    assert not any("/cards/" in links.nth(at).get_attribute("href") for at in range(3))
    page.locator("article input").fill("marshall plan")
    expect(links.first).to_contain_text("Marshall Plan")
    page.locator("article input").fill("thailand")
    expect(links.first).to_contain_text("Stability: 2")
