"""Cards' faces and addresses, and the finder, in a game that only declares its cards."""

import json

import pytest
from lxml import html
from playwright.sync_api import expect
from tests.support.cards import add_cards
from tests.support.projects import copy_rulebook
from tests.support.sites import build_site, serving

PHONE = {"width": 390, "height": 720}


@pytest.fixture(scope="module")
def built(chromium, tmp_path_factory):
    root = add_cards(copy_rulebook(tmp_path_factory.mktemp("cards") / "rulebook"))
    return build_site(root, root / "site")


@pytest.fixture(scope="module")
def url(built):
    with serving(built) as url:
        yield url


def faces(built, path):
    return html.fromstring((built / path / "index.html").read_text("utf-8")).find_class(
        "insuto-card"
    )


def said(element):
    return " ".join(element.text_content().split())


def test_a_card_is_shown_once_at_its_address_under_both_its_names(built):
    salt, eels, rock_salt = faces(built, "ja/ferry/cargo")
    assert said(salt) == "Salt <Cargo> 重さ 2 沈没"
    assert said(eels) == "ウナギ Eels <Cargo> 重さ 10 Never with 塩. 沈没"
    assert eels.xpath(".//a/@href") == ["#card-eels", "#salt", "../rules/#sinking"]
    assert [each.get("id") for each in (salt, eels, rock_salt)] == [
        None,
        "card-eels",
        "card-rock_salt",
    ]


def test_the_finder_leads_to_each_card_and_is_the_address_of_those_with_no_other(built):
    salt, eels, _, wind, *_ = faces(built, "en/ferry/cards")
    assert said(salt) == "Salt 塩 <Cargo> Weight 2 It must be kept from the eels. Sinking Details"
    assert salt.find_class("insuto-card__rulings")[0].get("href") == "../cargo/#salt"
    assert eels.find_class("insuto-card__name")[0].get("href") == "../cargo/#card-eels"
    assert (eels.get("id"), wind.get("id")) == (None, "card-wind_0")


def test_search_has_each_card_once_under_all_its_names(built):
    index = json.loads((built / "assets/insuto/search/index/ferry.ja.json").read_text("utf-8"))
    cards = [(each["url"], each["exact"]) for each in index["entries"] if each["exact"]]
    assert len(cards) == 3 + 12
    assert ("ja/ferry/cargo/#salt", ["塩", "C-s", "Salt"]) in cards
    assert ("ja/ferry/cards/#card-wind_11", ["風11", "Wind 11"]) in cards


def test_the_finder_filters_by_any_name_and_offers_only_what_narrows(open_page, url):
    page = open_page(f"{url}en/ferry/cards/", **PHONE)
    finder = page.locator(".insuto-finder")
    names, box = finder.locator(".insuto-card__name:visible"), finder.get_by_role("searchbox")
    expect(finder.locator("summary")).to_have_text("Browse all 15")
    expect(names).to_have_count(0)
    weights = finder.get_by_label("Weight").locator("option")
    expect(weights).to_have_text(["Weight", "Weight 2", "Weight 10"])

    for query, found in [("うなぎ", "Eels"), ("ＲＯＣＫsalt", "Rock Salt"), ("c-r", "Rock Salt")]:
        box.fill(query)
        expect(names).to_have_text([found])
    expect(finder.locator("select:visible")).to_have_count(0)

    box.fill("salt")
    expect(finder.locator("summary")).to_have_text("Showing 3 of 15")
    tops = {each.inner_text(): each.bounding_box()["y"] for each in names.all()}
    assert sorted(tops, key=tops.get) == ["Salt", "Rock Salt", "Eels"]
    box.fill("gold")
    expect(finder.locator("summary")).to_contain_text("Nothing matches")

    finder.get_by_role("button", name="Clear").click()
    expect(names).to_have_count(0)
    expect(page).to_have_url(f"{url}en/ferry/cards/")


def test_filters_survive_a_change_of_language_and_a_visit_to_a_card(open_page, url):
    page = open_page(f"{url}en/ferry/cards/?weight=gone#card-wind_0", **PHONE)
    names = page.locator(".insuto-finder .insuto-card__name:visible")
    page.locator("[name=find]").fill("salt")
    page.locator("[name=kind]").select_option(label="Dry")
    page.get_by_role("link", name="日本語").click()
    expect(page).to_have_url(f"{url}ja/ferry/cards/?find=salt&kind=dry")
    expect(page.locator("[name=kind] option:checked")).to_have_text("乾物")
    expect(names).to_have_text(["塩"])

    page.get_by_role("link", name="解説へ").click()
    expect(page).to_have_url(f"{url}ja/ferry/cargo/#salt")
    page.go_back()
    expect(names).to_have_text(["塩"])


def test_a_link_shows_a_card_that_is_folded_away_filtered_out_or_elsewhere(open_page, url):
    page = open_page(f"{url}en/ferry/cards/#card-wind_9", **PHONE)
    expect(page.locator("#card-wind_9")).to_be_in_viewport(ratio=1)
    page.locator("[name=find]").fill("salt")
    page.evaluate("location.hash = 'card-wind_11'")
    expect(page.locator("#card-wind_11")).to_be_in_viewport(ratio=1)
    page.evaluate("location.hash = 'card-salt'")
    expect(page).to_have_url(f"{url}en/ferry/cargo/#salt")


def test_without_scripts_every_card_can_still_be_read(open_page, url):
    page = open_page(f"{url}en/ferry/cards/", java_script_enabled=False, **PHONE)
    expect(page.locator(".insuto-finder form")).to_be_hidden()
    page.get_by_text("Browse all 15").click()
    expect(page.locator(".insuto-card:visible")).to_have_count(15)
