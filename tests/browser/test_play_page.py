import json

from playwright.sync_api import expect
from tests.support.ferry import RULESET, Game
from tests.support.widgets import choose, press, seed_games, settle, storage_key

from insuto.core import load, save
from insuto.core.replay import MAX_INPUT_BYTES

KEY = storage_key("play:ferry")


def stored(page):
    return page.evaluate("key => localStorage.getItem(key)", KEY)


def store(page, text):
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, text])


def pick_file(widget, text):
    file = {"name": "game.json", "mimeType": "application/json", "buffer": text.encode()}
    widget.locator('input[type="file"]').set_input_files(file)
    settle(widget.page)


def record(**changes):
    game = Game.new()
    game.choose("load", 6, "sail", "load", 2, "sail")
    return json.dumps(json.loads(save(game)) | changes)


def test_a_game_is_saved_and_opened_and_never_overwritten_unasked(open_page, ferry_url):
    page = open_page(f"{ferry_url}en/ferry/")
    play = page.locator(".insuto-play")
    newer = '{"version": 2}'
    store(page, newer)
    page.reload()
    expect(play.get_by_text("newer version")).to_be_visible()
    seed_games(page, 1)
    play.get_by_label("head start").fill("4")
    page.once("dialog", lambda dialog: dialog.dismiss())
    press(play, "start")
    assert stored(page) == newer

    page.once("dialog", lambda dialog: dialog.accept())
    press(play, "start")
    choose(play, "load", "sail")
    expect(play.locator(".insuto-board__steps")).to_contain_text("South loads")
    play.get_by_text("Turn 1").click()
    expect(play.locator(".insuto-log")).to_contain_text("North lands")
    press(play, "undo")
    with page.expect_download() as download:
        press(play, "save")
    table = load(RULESET, download.value.path().read_text("utf-8")).table
    assert (len(table.moves), table.state.landed["south"]) == (2, 4)

    another_tabs = json.dumps(json.loads(stored(page)) | {"seed": 2})
    store(page, another_tabs)
    choose(play, "sail")
    expect(play.get_by_text("Another tab")).to_be_visible()
    assert stored(page) == another_tabs

    press(play, "leave")
    pick_file(play, "<b>no record</b>")
    expect(play.get_by_text("cannot be opened as a record")).to_be_visible()
    page.once("dialog", lambda dialog: dialog.accept())
    pick_file(play, record(choices=["sail"]))
    note = play.locator('[data-note="divergence"]')
    expect(note).to_contain_text("Move 1 of this record is not allowed")
    assert note.get_by_role("link").get_attribute("href").endswith("#empty-ferry")
    assert load(RULESET, json.loads(stored(page))["record"]).table.state.landed["north"] == 6


def test_a_record_is_stepped_through_beside_its_score(open_page, ferry_url):
    page = open_page(f"{ferry_url}en/ferry/")
    replay = page.locator(".insuto-replay")
    pick_file(replay, " " * (MAX_INPUT_BYTES + 1))
    expect(replay).to_contain_text("far larger")
    replay.get_by_role("textbox").fill("Dear diary")
    press(replay, "replay")
    expect(replay).to_contain_text("neither a log nor a record")

    dropped = page.evaluate_handle(
        "text => { const data = new DataTransfer(); data.items.add(new File([text], 'a')); "
        "return data }",
        record(),
    )
    replay.dispatch_event("drop", {"dataTransfer": dropped})
    expect(replay).to_contain_text("step 1 of 3")
    steps, score = replay.locator(".insuto-board__steps"), replay.locator(".insuto-score b")
    page.keyboard.press("ArrowRight")
    expect(steps).to_contain_text("North lands 6 crates.")
    expect(score).to_have_text(["6", "0"])
    press(replay, "last")
    expect(score).to_have_text(["6", "2"])
    replay.get_by_role("slider").fill("0")
    expect(score).to_have_text(["0", "0"])
