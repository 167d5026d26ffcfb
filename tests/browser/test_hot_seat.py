"""People who share a phone, and taps that come in pairs."""

import json
from random import Random

import pytest
from playwright.sync_api import expect
from tests.support.widgets import PHONE, catch_up, control, press, settle, table_of

from insuto.core import CHANCE, Table, apply, save
from insuto.core.discovery import open_box

LAST_BEFORE_PASSING = {
    "hegemony": "bid",
    "troyes": "first-citizen",
    "twilight-struggle": "headline",
    "war-in-europe": "commit",
    "wars-tcg": "starting-location",
}
LEAVE_TRACES = """(table) => {
  for (const fold of table.querySelectorAll(".insuto-board details")) fold.open = !fold.open;
  table.querySelector("[data-tab]:last-child")?.click();
  table.querySelector('[data-action="log"]').click();
  for (const each of table.querySelectorAll("*")) each.scrollBy(60, 60);
  getSelection().selectAllChildren(table);
}"""
CLICK_TWICE_AT_ONCE = """(control) => {
  for (const _ of [1, 2]) control.dispatchEvent(new MouseEvent("click", { bubbles: true }));
}"""
SCREEN = """(table) => ({
  markup: table.innerHTML.split("><"),
  focus: [...table.querySelectorAll("*")].indexOf(document.activeElement),
  scrolled: [...table.querySelectorAll("*")].flatMap((each, n) =>
    each.scrollLeft || each.scrollTop ? [[n, each.scrollLeft, each.scrollTop]] : []),
  top: Math.round(table.getBoundingClientRect().top),
  selected: String(getSelection()),
})"""


def played_until(game, is_wanted):
    """A random game, and the choice that is wanted where it stops."""
    table, rng = Table(open_box(game).ruleset), Random(0)
    while True:
        choice = table.state.decision.pick(table.state, rng)
        if table.actor != CHANCE and is_wanted(table, choice):
            return table, choice
        table.choose(choice)


def next_actor(table, choice):
    state = apply(table.state, choice).state
    return state.decision.actor(state)


def passes_on(table, choice):
    return next_actor(table, choice) not in (table.actor, CHANCE)


def resume(open_page, site_url, table):
    """The Play page with a person in every seat, and its clock stopped between a test's pauses."""
    game = table.ruleset.id
    page = open_page(f"{site_url}en/{game}/play/", **PHONE)
    stored = {"record": save(table), "bots": [], "seed": 1, "over": False, "version": 1}
    page.evaluate(
        "([key, text]) => { localStorage[key] = text }", [f"insuto:play:{game}", json.dumps(stored)]
    )
    page.reload()
    settle(page)
    page.clock.install(time=0)
    if take_over_button(page).count():
        take_over(page)
    page.clock.pause_at(3600)
    pause(page)
    return page.locator(".insuto-play")


def pause(page):
    page.clock.run_for(1000)


def take_over_button(page):
    return page.get_by_role("button", name="Continue as")


def take_over(page):
    take_over_button(page).tap()
    settle(page)


def centre(target):
    target.evaluate("each => each.scrollIntoView({ block: 'center', inline: 'center' })")
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap_twice(target, apart_ms=200):
    """The second tap is a little off, and comes once the first has been answered."""
    page, (x, y) = target.page, centre(target)
    page.touchscreen.tap(x, y)
    settle(page)
    page.clock.run_for(apart_ms)
    page.touchscreen.tap(x + 3, y + 3)
    settle(page)


def choices_since(table, page):
    made = len(table.moves)
    catch_up(table, page)
    return [move.choice for move in table.moves[made:] if move.actor != CHANCE]


@pytest.mark.parametrize(("game", "prompt"), LAST_BEFORE_PASSING.items())
def test_the_next_person_gets_the_screen_of_a_fresh_visit(open_page, site_url, game, prompt):
    table, choice = played_until(
        game, lambda table, each: table.state.decision.prompt == prompt and passes_on(table, each)
    )
    play = resume(open_page, site_url, table)
    page, shown = play.page, play.locator(".insuto-play__table")

    def screens():
        passing = shown.evaluate(SCREEN)
        take_over(page)
        return passing, shown.evaluate(SCREEN)

    shown.evaluate(LEAVE_TRACES)
    tap_twice(control(play, choice))
    assert choices_since(table, page) == [choice]
    expect(play).to_have_attribute("data-status", "passing")
    pause(page)
    handed_over = screens()

    page.reload()
    settle(page)
    if play.get_by_role("button", name="Resume").is_visible():
        press(play, "resume")
    pause(page)
    assert handed_over == screens()


def test_done_ends_one_phase_and_never_shows_the_other_hand(open_page, site_url):
    def two_phases_are_left(table, choice):
        if table.state.phase == "setup" or "done" not in table.options:
            return False
        rest = table.from_here()
        rest.choose("done")
        return rest.actor == table.actor and "done" in rest.options and passes_on(rest, "done")

    table, _ = played_until("wars-tcg", two_phases_are_left)
    play = resume(open_page, site_url, table)
    page = play.page
    tap_twice(control(play, "done"))
    assert choices_since(table, page) == ["done"]

    pause(page)
    tap_twice(control(play, "done"), apart_ms=500)
    assert choices_since(table, page) == ["done"]
    expect(play).to_have_attribute("data-status", "passing")

    pause(page)
    tap_twice(take_over_button(page))
    assert choices_since(table, page) == []
    expect(play.get_by_role("alert")).to_be_empty()


def test_a_double_tap_places_one_point_and_two_taps_place_two(open_page, site_url):
    table, _ = played_until("twilight-struggle", lambda table, choice: True)
    play = resume(open_page, site_url, table)
    page, poland = play.page, control(play, "poland")
    tap_twice(poland)
    assert choices_since(table, page) == ["poland"]

    pause(page)
    tap_twice(poland, apart_ms=400)
    assert choices_since(table, page) == ["poland", "poland"]

    pause(page)
    page.mouse.dblclick(*centre(poland))
    settle(page)
    assert choices_since(table, page) == ["poland"]

    poland.focus()
    for _ in range(2):
        page.keyboard.down("Enter")
        settle(page)
    assert choices_since(table, page) == ["poland"]

    pause(page)
    press(play, "zoom")
    pause(page)
    tap_twice(poland)
    assert choices_since(table, page) == []

    pause(page)
    tap_twice(play.get_by_role("button", name="Undo"))
    assert table_of(page, table.ruleset).moves == table.moves[:-1]


def test_a_double_tap_is_one_move_in_an_exercise(open_page, ferry_url):
    page = open_page(f"{ferry_url}en/ferry/tutorial/", **PHONE)
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    exercise = page.locator(".insuto-exercise")
    steps, load = exercise.locator(".insuto-board__steps li"), control(exercise, "load")
    tap_twice(load)
    expect(steps).to_have_count(1)

    # On a slow phone, a second tap can come after the pause and before the answer.
    press(exercise, "restart")
    load.evaluate(CLICK_TWICE_AT_ONCE)
    settle(page)
    expect(steps).to_have_count(1)
