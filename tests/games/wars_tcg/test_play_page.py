"""Real cards on the Play page of a phone."""

import json

from playwright.sync_api import expect
from tests.support.widgets import PHONE, settle, storage_key

from insuto.core import save
from insuto.games.wars_tcg import Game

PAIRS = ["Sheltered", "Defensive Fire", "Shikami T.S.V.", "Gongen Katana", "Luna/Military Outpost"]
COVERED = """(badges) => badges.flatMap((badge) => {
  const own = badge.getBoundingClientRect();
  return [...badge.parentElement.querySelectorAll(".wt-line > *, .kit-head")].filter((each) => {
    const { left, right, top, bottom } = each.getBoundingClientRect();
    return left < own.right && right > own.left && top < own.bottom && bottom > own.top + 1;
  });
}).length"""


def test_a_large_hand_leaves_a_battle_in_view(open_page, site_url):
    place = "Ganymede/Valley"
    game = Game.at(
        phase="battle",
        row=[place, "foundry"],
        south={place: ["Shikami T.S.V.", "Ikazuchi Leader", "Ikazuchi Follower"]},
        north={place: ["Boxer", "Kulak"]},
        hand=[*PAIRS, *PAIRS, "Junshi", "Patch Job", "Jikoku Fighter", "Overburdened"],
        active=9,
    )
    game.choose(f"attacking:place:verbatim:{place}")
    while not (game.step and game.actor == "south"):
        game.choose("pass")
    stored = {"version": 1, "record": save(game), "bots": ["north"], "seed": 1, "over": False}
    page = open_page(f"{site_url}en/wars-tcg/play/", **PHONE | {"width": 390, "height": 720})
    entry = [storage_key("play:wars-tcg"), json.dumps(stored)]
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", entry)
    page.reload()
    settle(page)

    fighters, playable = (
        page.locator(each) for each in (".wt-contested .wt-token", ".wt-held [data-state=legal]")
    )
    assert (fighters.count(), playable.count()) == (5, 2)
    for each in (*fighters.all(), *playable.all()):
        expect(each).to_be_in_viewport(ratio=0.9)
    badges = page.locator(".wt-held .wt-copies")
    assert (badges.count(), badges.evaluate_all(COVERED)) == (len(PAIRS), 0)
