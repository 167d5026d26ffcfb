"""The tracker, as a group at the real map uses it."""

from pathlib import Path

from playwright.sync_api import expect
from tests.support.widgets import PHONE, choose, press, settle

from insuto.browser.play import Match
from insuto.core import Scene, load
from insuto.games.war_in_europe import Game
from insuto.games.war_in_europe.box import BOX

RECORD = Path(__file__).parent / "records/tracker-version-1.json"


def test_a_stored_campaign_still_opens():
    opened = load(BOX.ruleset, RECORD.read_text("utf-8"))
    state = opened.table.state
    assert opened.divergence is None
    assert (state.turn, state.phasing, state.step) == (12, "allies", "action")
    assert state.countries["poland"].exile_host == "france"


def test_the_log_follows_a_game_turn_that_is_set_back():
    game = Game.tracker(turn=13, step="reinforcement")
    game.choose("amend", "one_back", "ready", "next")
    screen = Match(game, BOX, BOX.ruleset.words("en"), bots=(), seed=0).screen(None)
    assert screen.turns == [13, 12]
    assert screen.log[-1].rule == "replacement"


def test_the_tracker_recalls_movement_conditions_when_members_act():
    game = Game.tracker(members={"hungary": "axis"})
    screen = BOX.diagram(Scene(game.state, game.start, whole=True), BOX.ruleset.words("en"))
    assert "within its own movement conditions: Hungary" in screen


def test_a_meeting_is_tracked_and_taken_up_again(open_page, site_url):
    page = open_page(f"{site_url}en/war-in-europe/play/", **PHONE)
    play = page.locator(".insuto-play")
    now, facts = play.locator(".we-now"), play.locator(".we-facts")
    expect(play.locator("select[data-seat]:visible")).to_have_count(0)
    press(play, "start")
    choose(play, "at_war:axis:soviets", "ready", "next", "next", "next")
    choose(play, "war_on_minor", "poland", "allies", "join_keeper", "next", "nobody_flies", "next")
    expect(now).to_contain_text("Who acts: the Allies, the Soviets")
    choose(play, "next", "conquest", "poland", "occupied_by:axis")
    expect(facts).to_contain_text("occupied by the Axis")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]

    page.reload()
    expect(facts).to_contain_text("occupied by the Axis")
    with page.expect_download() as download:
        press(play, "save")

    choose(play, "next", "next")
    press(play, "leave")
    page.once("dialog", lambda dialog: dialog.accept())
    play.locator('input[type="file"]').set_input_files(download.value.path())
    settle(page)
    press(play, "undo")
    expect(play.locator(".insuto-board__prompt")).to_have_text("What becomes of Poland?")
