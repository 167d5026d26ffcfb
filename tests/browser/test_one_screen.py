"""A game in play fits a phone, and the page never scrolls."""

from random import Random

import pytest
from playwright.sync_api import expect
from tests.conftest import ROOT
from tests.support.widgets import PHONE, catch_up, choose, press, seed_games, table_of

from insuto.core.discovery import open_box
from insuto.pages.project import Project

WIDTH, HEIGHT = 390, 720
MEASURE = """() => {
  const isInView = (each) => {
    const { x, y, width, height } = each.getBoundingClientRect();
    const under = document.elementsFromPoint(x + width / 2, y + height / 2);
    return each.contains(under.find((one) => !one.matches(".insuto-tap-cover")) ?? null);
  };
  const page = document.documentElement, dock = document.querySelector(".insuto-board__dock");
  const legal = [...document.querySelectorAll('[data-state="legal"]')];
  const drawn = legal.filter((each) => each.closest(".kit-screen"));
  return {
    page: [page.scrollWidth, page.scrollHeight, scrollX, scrollY],
    dock: dock.offsetHeight <= innerHeight / 4 && dock.scrollHeight <= dock.clientHeight + 1,
    status: [...document.querySelectorAll(".kit-status, .insuto-board__prompt")].every(isInView),
    buttons: legal.filter((each) => !drawn.includes(each)).every(isInView),
    moves: !drawn.length || drawn.some(isInView),
  };
}"""
FITS = {"page": [WIDTH, HEIGHT, 0, 0], "dock": True, "status": True, "buttons": True, "moves": True}
ONWARD = ("ready", "nobody_flies", "next")
"""What takes a tracker through a turn."""


def start(open_page, site_url, game, language="en"):
    phone = PHONE | {"width": WIDTH, "height": HEIGHT}
    page = open_page(f"{site_url}{language}/{game}/play/", **phone)
    seed_games(page, 1)
    press(page.locator(".insuto-play"), "start")
    return page, page.locator(".insuto-play")


@pytest.mark.parametrize("game", sorted(Project.find(ROOT).games))
def test_a_round_is_played_without_scrolling_the_page(open_page, site_url, game):
    box, rng = open_box(game), Random(0)
    page, play = start(open_page, site_url, game, "ja")
    table = table_of(page, box.ruleset)
    # In WARS a turn is one player's.
    last = table.state.turn + (game == "wars-tcg")
    while table.state.turn <= last:
        assert page.evaluate(MEASURE) == FITS, table.state.decision
        if box.bot:
            choose(play, box.bot(table.view(table.actor), table.options, rng))
        else:
            choose(play, next(each for each in ONWARD if each in table.options))
        catch_up(table, page)

    log = play.locator(".insuto-log")
    expect(log).to_be_hidden()
    press(play, "log")
    expect(log.locator("li").last).to_be_in_viewport()
    assert page.evaluate(MEASURE)["page"] == FITS["page"]


@pytest.mark.parametrize(
    ("game", "card", "said"),
    [
        ("twilight-struggle", ".ts-card:has([data-choice=the_china_card])", "Asia"),
        ("wars-tcg", ".wt-held > .wt-site", "Site"),
    ],
)
def test_a_card_shows_what_it_does_in_place(open_page, site_url, game, card, said):
    page, play = start(open_page, site_url, game)
    made = table_of(page, open_box(game).ruleset).moves
    play.locator(card).locator(".kit-about").first.tap()

    expect(page.locator(".insuto-popup")).to_contain_text(said)
    expect(page.locator(".insuto-popup")).to_be_in_viewport(ratio=1)
    assert page.context.pages == [page]
    assert table_of(page, open_box(game).ruleset).moves == made


def test_a_tab_opens_its_pane_and_the_board_turns_back_to_the_moves(open_page, site_url):
    _, play = start(open_page, site_url, "twilight-struggle")
    play.get_by_role("button", name="Tracks").tap()
    expect(play.locator('[data-pane="tracks"]')).to_be_in_viewport(ratio=0.9)
    expect(play.get_by_role("button", name="Tracks")).to_have_attribute("aria-current", "true")

    choose(play, "poland")
    play.get_by_role("button", name="Cards").tap()
    press(play, "undo")
    expect(play.locator('[data-choice="poland"]')).to_be_in_viewport()
