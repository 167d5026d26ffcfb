import json
import re

from playwright.sync_api import expect
from tests.support.digital_log import OPENING
from tests.support.ferry import RULESET, Game
from tests.support.widgets import (
    PHONE,
    choose,
    follow,
    press,
    seed_games,
    settle,
    storage_key,
    table_of,
)

from insuto.core import CHANCE, Table, load, save
from insuto.core.discovery import open_box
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
    press(play, "take-seats")
    note = play.locator('[data-note="divergence"]')
    expect(note).to_contain_text("Move 1 of this record is not allowed")
    assert note.get_by_role("link").get_attribute("href").endswith("#empty-ferry")
    assert load(RULESET, json.loads(stored(page))["record"]).table.state.landed["north"] == 6


def test_a_saved_game_comes_back_on_a_fresh_visit_as_it_was(open_page, ferry_url):
    page = open_page(f"{ferry_url}en/ferry/")
    play = page.locator(".insuto-play")
    play.locator('[data-seat="north"]').select_option("bot")
    play.locator('[data-seat="south"]').select_option("person")
    seed_games(page, 1)
    press(play, "start")
    with page.expect_download() as download:
        press(play, "save")

    fresh = open_page(page.url)
    pick_file(fresh.locator(".insuto-play"), download.value.path().read_text("utf-8"))
    assert json.loads(stored(fresh)) == json.loads(stored(page))


def test_no_bot_moves_until_the_reader_has_seated_a_record_that_does_not_say(open_page, ferry_url):
    page = open_page(f"{ferry_url}en/ferry/")
    play, question = page.locator(".insuto-play"), page.get_by_role("group", name="who was playing")
    game = Game.new()
    game.choose("load", 6, "sail")
    pick_file(play, save(game))
    press(question, "cancel")
    assert stored(page) is None

    pick_file(play, save(game))
    expect(question.get_by_label("South")).to_have_value("person")
    question.get_by_label("North").select_option("bot")
    press(question, "take-seats")
    assert table_of(page, RULESET).moves == game.moves
    assert json.loads(stored(page))["bots"] == ["north"]


def test_both_pages_say_that_a_damaged_state_was_rebuilt(open_page, site_url):
    game = Table(open_box("twilight-struggle").ruleset)
    while game.actor == CHANCE:
        game.choose(game.options[0])
    damaged = json.loads(save(game)) | {"sitting": {"bots": ["us"], "seed": 1}}
    damaged["state"]["vp"] = "lots"
    for name in ("replay", "play"):
        page = open_page(f"{site_url}en/twilight-struggle/{name}/", **PHONE)
        pick_file(page.locator(f".insuto-{name}"), json.dumps(damaged))
        expect(page.get_by_text("rebuilt from the moves")).to_be_in_viewport()
    assert table_of(page, game.ruleset).moves == game.moves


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
    page.reload()
    expect(replay).to_contain_text("step 3 of 3")
    replay.get_by_role("slider").fill("0")
    expect(score).to_have_text(["0", "0"])
    press(replay, "another")
    page.reload()
    settle(page)
    expect(replay.get_by_role("textbox")).to_be_visible()


def test_a_bad_records_cause_is_in_the_pages_language(open_page, ferry_url):
    page = open_page(f"{ferry_url}ja/ferry/")
    causes = {
        "{}": "作ったファイルではありません",
        record(game="chess"): "別のゲームの棋譜",
        record(version=2): "新しい版",
        record(options={"crew": 1}): "欠けているか",
        record()[:80]: "欠けているか",
    }
    for widget in map(page.locator, (".insuto-play", ".insuto-replay")):
        for text, cause in causes.items():
            pick_file(widget, text)
            note = widget.locator(".insuto-note--bad")
            expect(note).to_contain_text(cause)
            assert not re.search("[a-z]", note.inner_text())


def test_a_log_opened_on_the_play_page_is_taken_to_the_replay_page(open_page, site_url):
    page = open_page(f"{site_url}en/twilight-struggle/play/")
    play = page.locator(".insuto-play")
    pick_file(play, OPENING)
    follow(play.get_by_role("link", name="Open it on the Replay page"))
    settle(page)
    expect(page.locator(".insuto-replay")).to_contain_text("step 1 of")


def test_a_deeply_nested_record_gets_a_message(open_page, ferry_url):
    deep = {"name": "a.json", "mimeType": "text/plain", "buffer": b'{"a":[' * 16_000}
    page = open_page(f"{ferry_url}en/ferry/")
    page.locator('.insuto-play input[type="file"]').set_input_files(deep)
    settle(page)
    expect(page.locator(".insuto-play")).to_contain_text("cannot be opened as a record")
