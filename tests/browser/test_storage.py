"""Two sites on one host, as under `github.io`, and what earlier releases left in the browser."""

import json
import shutil

import pytest
from playwright.sync_api import expect
from tests.support.ferry import Game
from tests.support.sites import serving
from tests.support.widgets import choose, press

from insuto.core import save

EVERYTHING = "({ ...localStorage })"
SNAPSHOT = "caches.open('insuto-snapshot').then((cache) => cache.put('/a', new Response('memory')))"


@pytest.fixture(scope="module")
def sites(ferry_site, tmp_path_factory):
    """One is inside the other, as a project's site is inside its owner's."""
    outer = shutil.copytree(ferry_site, tmp_path_factory.mktemp("host") / "outer")
    shutil.copytree(ferry_site, outer / "inner")
    with serving(outer) as url:
        yield url, f"{url}inner/"


def progress(page, site):
    page.goto(f"{site}en/ferry/tutorial/")
    return page.locator(".insuto-progress")


def lobby(page, site):
    page.goto(f"{site}en/ferry/")
    return page.locator(".insuto-play")


def test_a_game_and_progress_belong_to_one_site(open_page, sites):
    one, other = sites
    page = open_page(f"{one}en/ferry/tutorial/")
    page.locator('[data-option="load"]').click()
    expect(progress(page, other)).to_contain_text("0 of 2 done")
    expect(progress(page, one)).to_contain_text("1 of 2 done")

    press(lobby(page, one), "start")
    expect(lobby(page, other).get_by_role("button", name="Resume")).to_be_hidden()
    expect(lobby(page, one).get_by_role("button", name="Resume")).to_be_visible()


def test_what_was_stored_for_the_whole_host_is_carried_over_to_each_site(open_page, sites):
    one, other = sites
    game = Game.new()
    game.choose("load", 6, "sail", "load", 2)
    played = {"record": save(game), "bots": ["north"], "seed": 1, "over": False, "version": 1}
    former = {
        "insuto:play:ferry": json.dumps(played),
        "insuto:progress": '{"done": ["ferry/first-move"], "version": 1}',
    }
    page = open_page(f"{one}en/")
    page.evaluate("stored => { Object.assign(localStorage, stored) }", former)

    expect(progress(page, one)).to_contain_text("1 of 2 done")
    page.once("dialog", lambda dialog: dialog.accept())
    press(page.locator(".insuto-progress"), "forget")
    expect(progress(page, one)).to_contain_text("0 of 2 done")
    expect(progress(page, other)).to_contain_text("1 of 2 done")

    play = lobby(page, one)
    press(play, "resume")
    choose(play, "sail")
    expect(play.locator(".insuto-board__steps")).to_contain_text("South lands 2 crates.")
    expect(play.locator(".insuto-board__steps")).to_contain_text("North loads")
    expect(play.locator('[data-note="storage"]')).to_be_hidden()
    assert former.items() <= page.evaluate(EVERYTHING).items()


def test_each_site_keeps_and_removes_its_own_offline_copy(open_page, sites):
    page = open_page(f"{sites[0]}en/")
    strip = page.locator(".insuto-keep")
    for site in sites:
        page.goto(f"{site}en/ferry/rules/")
        page.get_by_role("button", name="Keep this game offline").click()
        expect(strip).to_contain_text("This game is kept")
    for site in sites:
        page.goto(f"{site}en/ferry/rules/")
        page.get_by_role("button", name="Remove the offline copy").click()
        expect(strip).to_contain_text("is removed")
    assert page.evaluate("caches.keys()") == []


def test_the_engine_caches_nothing_and_an_old_snapshot_of_it_is_deleted(open_page, ferry_url):
    page = open_page(f"{ferry_url}en/", own_runtime=True)
    page.evaluate(SNAPSHOT)
    press(lobby(page, ferry_url), "start")
    assert page.evaluate("caches.keys()") == []
