"""This project's own site, searched as its players would."""

import pytest
from playwright.sync_api import expect
from tests.support.queries import QUERIES, Query, misses, queries

LANGUAGES = ("en", "ja")
WANTED = {"tuning": 0.95, "held-out": 0.9}


@pytest.fixture
def search(open_page, site_url):
    def search(language, query, game=""):
        page = open_page(f"{site_url}{language}/search/?q={query}&game={game}")
        expect(page.locator("article a").first).to_be_visible()
        return page

    return search


@pytest.mark.parametrize("name", QUERIES)
def test_the_right_rule_is_among_the_first_three(search, name):
    asked = {language: queries(language, QUERIES[name]) for language in LANGUAGES}
    if not any(asked.values()):
        pytest.skip(f"there are no {name} queries")
    missed = [miss for code, own in asked.items() for miss in misses(search(code, "VP"), own)]
    assert len(missed) <= sum(map(len, asked.values())) * (1 - WANTED[name]), missed


def test_slang_and_other_spellings_never_miss(search):
    asked = [
        Query("hegemony", "給料が払えない", ("loans",)),
        Query("hegemony", "中産階級の税金", ("income-tax", "employment-tax")),
        Query("hegemony", "従業員がいる会社を売れる？", ("selling-companies",)),
        Query("hegemony", "政策を2段階動かせる？", ("proposing-a-bill",)),
        Query("twilight-struggle", "ダックアンドカバー", ("duck-and-cover",)),
        Query("twilight-struggle", "ミルオプ", ("military-ops", "military-check")),
        Query("twilight-struggle", "五ヵ年計画", ("five-year-plan",)),
    ]
    assert not misses(search("ja", "VP"), asked)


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


def test_one_game_is_searched_or_all_of_them(search):
    page = search("en", "influence", "troyes")
    games = page.locator("article .insuto-search__where")
    expect(games.filter(has_not_text="Troyes")).to_have_count(0)
    page.get_by_label("Twilight Struggle").check()
    expect(games.first).to_contain_text("Twilight Struggle ›")
    page.get_by_label("Whole site").check()
    page.locator("article [name=q]").fill("cathedral penalty")
    expect(games.first).to_contain_text("Troyes ›")


def test_a_rule_comes_before_the_cards_and_a_card_is_found_by_its_name(search):
    page = search("en", "realignment", "twilight-struggle")
    links = page.locator("article a")
    assert not any("/cards/" in links.nth(at).get_attribute("href") for at in range(3))
    page.locator("article [name=q]").fill("marshall plan")
    expect(links.first).to_contain_text("Marshall Plan")
    page.locator("article [name=q]").fill("thailand")
    expect(links.first).to_contain_text("Stability: 2")
