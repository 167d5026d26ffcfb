import json

import pytest
from playwright.sync_api import expect
from tests.support.widgets import choose, control, press, runtime_requests, settle, storage_key

KEY = storage_key("progress")
BLOCK_STORAGE = """
const read = Storage.prototype.getItem;
const block = (key) => { if (key.startsWith("insuto:")) throw new Error("blocked") };
Storage.prototype.getItem = function (key) { block(key); return read.call(this, key) };
Storage.prototype.setItem = block;
"""


@pytest.fixture
def page(open_page, ferry_url):
    return open_page(f"{ferry_url}en/ferry/tutorial/")


def answer(page, option):
    page.locator(f'[data-option="{option}"]').click()
    return page.locator(".insuto-question__verdict:visible")


def test_a_question_a_hint_and_a_solution_need_no_runtime(open_page, ferry_url):
    page = open_page(f"{ferry_url}en/ferry/tutorial/", own_runtime=True)
    fetched = runtime_requests(page)
    page.reload()
    verdict = answer(page, "sail")
    expect(verdict).to_contain_text("Not quite. There is nothing to carry yet.")
    expect(verdict.locator(".insuto-refused")).to_contain_text("An empty ferry cannot sail.")
    assert verdict.get_by_role("link").get_attribute("href").endswith("rules/#empty-ferry")
    expect(page.locator(".insuto-progress")).to_contain_text("0 of 2 done")
    expect(answer(page, "load")).to_contain_text("That's right. Every turn starts this way.")

    exercise = page.locator(".insuto-exercise")
    press(exercise, "hint")
    expect(exercise.get_by_text("and then sail")).to_be_visible()
    press(exercise, "solution")
    expect(exercise.locator("[data-move]:visible")).to_have_text(["Load", "Sail"])
    assert not fetched


def test_an_exercise_is_missed_taken_back_and_solved_by_keyboard(page):
    exercise = page.locator(".insuto-exercise")
    choose(exercise, "sail")
    expect(exercise.get_by_role("alert")).to_contain_text("An empty ferry cannot sail.")

    # The solution's 5 is followed by dice of the exercise's own, until the ferry sinks.
    while exercise.get_attribute("data-status") == "open":
        choose(exercise, "load")
    expect(exercise.get_by_text("the goal is not reached")).to_be_visible()
    press(exercise, "undo")
    expect(exercise).to_have_attribute("data-status", "open")

    press(exercise, "restart")
    expect(control(exercise, "load")).to_be_focused()
    page.keyboard.press("Enter")
    settle(page)
    expect(control(exercise, "load")).to_be_focused()
    control(exercise, "sail").press("Space")
    expect(exercise.get_by_text("You have landed 5 crates.")).to_be_visible()
    expect(page.locator(".insuto-progress")).to_contain_text("1 of 2 done")


def test_progress_is_shared_by_the_languages_and_can_be_reset(page):
    answer(page, "load")
    page.goto(page.url.replace("/en/", "/ja/"))
    progress = page.locator(".insuto-progress")
    expect(progress).to_contain_text("2問中1問クリア")
    expect(page.locator(".insuto-question .insuto-tick")).to_be_visible()
    page.once("dialog", lambda dialog: dialog.accept())
    press(progress, "forget")
    page.reload()
    expect(progress).to_contain_text("2問中0問クリア")


@pytest.mark.parametrize("stored", ["{", "null", '{"version": 1, "done": 7}'])
def test_damaged_progress_is_started_afresh(page, stored):
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, stored])
    page.reload()
    answer(page, "load")
    expect(page.locator(".insuto-progress")).to_contain_text("1 of 2 done")


def test_progress_from_a_newer_site_is_left_alone(page):
    stored = '{"version": 2, "lessons": {}}'
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, stored])
    expect(answer(page, "load")).to_contain_text("That's right.")
    assert page.evaluate("key => localStorage.getItem(key)", KEY) == stored


def test_blocked_storage_breaks_nothing(page):
    page.add_init_script(BLOCK_STORAGE)
    page.reload()
    expect(answer(page, "load")).to_contain_text("That's right.")
    expect(page.locator(".insuto-progress")).to_contain_text("cannot be kept")


def test_moves_outlast_a_link_but_not_a_change_to_the_exercise(page, ferry_url):
    exercise = page.locator(".insuto-exercise")
    steps = exercise.locator(".insuto-board__steps li")
    choose(exercise, "load")
    page.goto(f"{ferry_url}en/ferry/rules/")
    page.goto(f"{ferry_url}ja/ferry/tutorial/")
    expect(steps).to_contain_text(["木箱を5個"])
    assert page.evaluate("scrollY") == 0
    choose(exercise, "sail")
    expect(exercise).to_have_attribute("data-status", "solved")

    key = storage_key("exercise:ferry:land-a-cargo")
    kept = json.loads(page.evaluate("key => sessionStorage.getItem(key)", key))
    for stale in ({"source": "an earlier exercise"}, {"made": ["swim"]}, {"version": 2}):
        text = json.dumps(kept | stale)
        page.evaluate("([key, text]) => sessionStorage.setItem(key, text)", [key, text])
        page.reload()
        settle(page)
        expect(exercise).to_have_attribute("data-status", "open")
        expect(exercise.locator(".insuto-status")).to_be_empty()


def test_a_way_round_the_lesson_is_answered_and_earns_no_tick(open_page, site_url):
    page = open_page(f"{site_url}en/hegemony/tutorial/turns/")
    exercise = page.locator(".insuto-exercise")
    choose(exercise, "buy", "migration", "offer:health:state", 3, "done", "use_health")
    expect(exercise.locator("[data-when]:visible")).to_contain_text("but not with luxury")
    assert exercise.get_attribute("data-done") is None
