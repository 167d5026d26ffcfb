"""Every card and country of this project's games, looked up by its name in each language."""

from collections import defaultdict
from functools import cache
from itertools import product
from urllib.parse import urljoin

import pytest
from lxml import html
from playwright.sync_api import expect
from tests.conftest import ROOT
from tests.support import audits

from insuto.core.discovery import open_box
from insuto.pages.project import Project

PROJECT = Project.find(ROOT)
PHONE = {"width": 390, "height": 720}
SEARCH = """async ([root, language, game, queries]) => {
  const { Library, fetchIndex } = await import(`${root}assets/insuto/search/library.js`);
  const library = new Library();
  library.add(await fetchIndex(language, game));
  return queries.map((query) => library.search(query, game).map((each) => each.entry.url));
}"""
each_game = pytest.mark.parametrize("game", PROJECT.games)


@cache
def names(game):
    """Each card's names, by its id."""
    box, found = open_box(game, dict(PROJECT.games)), defaultdict(set)
    for language, make in product(PROJECT.languages, box.cards.values()):
        for face in make(box.ruleset.words(language)):
            found[face.id].add(face.name)
    return found


@cache
def parsed(file):
    tree = html.fromstring(file.read_text("utf-8"))
    return tree, {each.get("id"): each for each in tree.iterfind(".//*[@id]")}


def shown_at(site_dir, url):
    """What the card at an address says, with its heading if the address is the heading's."""
    path, _, anchor = url.partition("#")
    target = parsed(site_dir / path / "index.html")[1][anchor]
    face = target if target.tag == "div" else target.getnext()
    return target.text_content() + face.text_content() if "insuto-card" in face.classes else ""


def finder_page(site_dir, language, game):
    files = (site_dir / language / game).rglob("index.html")
    [file] = (each for each in files if b'class="insuto-finder"' in each.read_bytes())
    return f"{file.parent.relative_to(site_dir).as_posix()}/"


@each_game
def test_each_name_finds_its_card_first_in_either_language(open_page, site_url, site_dir, game):
    bearers = defaultdict(set)
    for card, own in names(game).items():
        for name in own:
            bearers[name].add(card)
    page = open_page(f"{site_url}en/")
    for language in PROJECT.languages:
        results = page.evaluate(SEARCH, [site_url, language, game, list(bearers)])
        # Where several decks have a card of one name, those cards come first together.
        firsts = {n: urls[: len(bearers[n])] for n, urls in zip(bearers, results, strict=True)}
        for name, urls in firsts.items():
            assert len(urls) == len(bearers[name]), name
            assert all(name in shown_at(site_dir, url) for url in urls), (name, urls)
        addresses = {url for urls in firsts.values() for url in urls}
        assert len(addresses) == len(names(game)) > 0

        finder = finder_page(site_dir, language, game)
        [listed] = parsed(site_dir / finder / "index.html")[0].find_class("insuto-finder")
        assert listed.getprevious().tag == "h1"
        links = [each.get("href") for each in listed.find_class("insuto-card__name")]
        assert {urljoin(f"/{finder}", link)[1:] for link in links} == addresses


@pytest.mark.parametrize(
    ("start", "name", "shown"),
    [
        ("ja/twilight-struggle/", "Wargames", "No.100"),
        ("en/twilight-struggle/", "ウルグアイ", "Stability"),
        ("ja/hegemony/", "Healthcare Benefits", "4Bか4C"),
        ("en/troyes/", "徒弟修業", "Delayed"),
        ("ja/wars-tcg/", "Haggard Hulk", "3⇄7"),
        ("en/war-in-europe/", "ヴィシー・フランス", "Surrenders of your own minors"),
    ],
)
def test_the_first_result_opens_with_the_card_on_a_phones_screen(
    open_page, site_url, start, name, shown
):
    language, game, _ = start.split("/")
    page = open_page(f"{site_url}{language}/search/?game={game}&q={name}", **PHONE)
    page.locator("article ol a").first.click()
    card = page.locator(".insuto-card:target, :is(h2, h3):target + .insuto-card")
    expect(card).to_contain_text(shown)
    page.wait_for_load_state("networkidle")
    expect(card).to_be_in_viewport(ratio=1)


def test_a_card_does_not_crowd_out_a_rule_of_much_the_same_name(open_page, site_url):
    page = open_page(f"{site_url}en/")
    [[card, *rest]] = page.evaluate(SEARCH, [site_url, "en", "wars-tcg", ["Pilot"]])
    assert card.endswith("#card-pilot")
    assert any(url.endswith("#piloting") for url in rest[:2])


@each_game
def test_the_finder_is_light(open_page, site_url, site_dir, game):
    page = open_page(site_url + finder_page(site_dir, "ja", game), **PHONE)
    expect(page.locator(".insuto-finder input")).to_be_in_viewport()
    assert audits.weight(page, site_dir, site_url) <= audits.MOST_BYTES
