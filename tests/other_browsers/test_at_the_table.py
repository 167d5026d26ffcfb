"""What a player does with a phone. The details are tested in Chromium."""

import pytest
from tests.support.sites import serving

GAME = "ja/twilight-struggle/"
COUPS = f"{GAME}rules/coups/"
EXAMPLE = ".insuto-example[data-example=coup-on-the-edge]"


@pytest.fixture
def url(built_site):
    """Each test has a port, and so a storage, of its own."""
    with serving(built_site) as url:
        yield url


def search_for_the_coup_roll(phone, url):
    phone.tap("input[type=search]")
    phone.driver.switch_to.active_element.send_keys("クーデターの判定")
    phone.tap(".insuto-search a[href$='#coup-roll']")
    phone.arrive(f"{url}{COUPS}#coup-roll")


def test_a_rule_is_read_and_its_example_opened(phone, url):
    phone.open(f"{url}{COUPS}")
    phone.see("#coup-roll", "クーデターの判定")
    term = phone.see("article .insuto-term[role=button]")
    assert term.value_of_css_property("text-decoration-line") == "underline"
    assert not phone.shows(f"{EXAMPLE} svg")
    phone.tap(f"{EXAMPLE} > summary")
    diagram = phone.see(f"{EXAMPLE} .insuto-diagram svg")
    assert min(diagram.size.values()) > 50


def test_a_search_leads_to_the_rule(phone, url):
    phone.open(f"{url}{GAME}setup/")
    search_for_the_coup_roll(phone, url)


def test_a_move_is_played_and_outlasts_the_page(phone, url):
    phone.open(f"{url}{GAME}play/")
    phone.tap(".insuto-play [data-action=start]")
    phone.tap(".insuto-play__table [data-state][data-choice=poland]")
    phone.see(".insuto-play__table [aria-live]", "ポーランド")
    dock = phone.see(".insuto-board__dock")
    assert dock.get_property("scrollWidth") == dock.get_property("clientWidth")
    phone.open(f"{url}{GAME}play/")
    phone.tap(".insuto-play [data-action=resume]")
    phone.see(".insuto-play__table [aria-live]", "ポーランド")


def test_a_kept_game_is_searched_and_an_exercise_solved_with_the_server_gone(phone, built_site):
    with serving(built_site) as url:
        phone.open(f"{url}{GAME}")
        phone.tap(".insuto-keep button[value=keep]")
        phone.see(".insuto-keep button[value=remove]")
    phone.open(f"{url}{GAME}setup/")
    search_for_the_coup_roll(phone, url)

    phone.open(f"{url}{GAME}tutorial/placing/")
    for move in phone.attributes(".insuto-exercise [data-move]", "data-move"):
        phone.tap(f".insuto-exercise [data-state][data-choice={move}]")
    phone.see(".insuto-exercise [role=status] p", "できました。")
