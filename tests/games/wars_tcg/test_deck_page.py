"""A deck list, from the checker to a game in a real browser."""

import json
from base64 import b64encode

from playwright.sync_api import expect
from tests.support.widgets import press, settle, table_of

from insuto.games.wars_tcg.box import BOX

CAMPS = "56 Ganymede/Frontier Camp"


def test_a_list_is_mended_and_then_played(open_page, site_url):
    page = open_page(f"{site_url}en/wars-tcg/deck-checker/", width=360)
    checker = page.locator(".insuto-checker")

    checker.locator("textarea").fill(f"{CAMPS}\n5x boxer")
    press(checker, "check")
    expect(checker).to_contain_text("Line 2: The deck has 5 copies of Boxer")
    expect(checker.locator('a[href$="rules/decks/#deck-size"]')).to_be_visible()
    expect(checker.locator(".insuto-spread")).to_have_count(2)
    expect(checker.locator('[data-option="south"]')).to_be_hidden()

    old = {
        "name": "a.txt",
        "mimeType": "text/plain",
        "buffer": f"{CAMPS}\n４ Boxer".encode("cp932"),
    }
    checker.locator("input").set_input_files(old)
    settle(page)
    expect(checker).to_contain_text("The deck is legal")

    # As version 1 stores a file that is handed over.
    data = b64encode(b"60 Ceres/Belt Hideaway").decode()
    stored = json.dumps({"name": "b.txt", "data": data, "version": 1})
    page.evaluate("text => localStorage.setItem('insuto:file:wars-tcg:north', text)", stored)
    checker.locator('[data-option="south"]').click()
    page.wait_for_url("**/play/")
    press(page.locator(".insuto-play"), "start")
    options = table_of(page, BOX.ruleset).settings
    assert options.south.count("verbatim:Boxer") == 4
    assert set(options.north) == {"verbatim:Ceres/Belt Hideaway"}
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_dropped_file_is_checked(open_page, site_url, tmp_path):
    path = tmp_path / "dropped.txt"
    path.write_text(f"{CAMPS}\n4 Boxer", "utf-16")
    page = open_page(f"{site_url}en/wars-tcg/deck-checker/")
    checker = page.locator(".insuto-checker")
    box = checker.locator("textarea").bounding_box()
    drag = {"x": box["x"] + 9, "y": box["y"] + 9}
    drag["data"] = {"items": [], "files": [str(path)], "dragOperationsMask": 1}

    session = page.context.new_cdp_session(page)
    for step in ("dragEnter", "dragOver"):
        session.send("Input.dispatchDragEvent", {"type": step, **drag})
    expect(checker).to_have_css("outline-style", "dashed")
    session.send("Input.dispatchDragEvent", {"type": "drop", **drag})
    settle(page)
    expect(checker).to_contain_text("dropped.txt")
    expect(checker).to_contain_text("The deck is legal")


def test_a_deeply_nested_file_gets_a_message(open_page, site_url):
    deep = {"name": "a.json", "mimeType": "text/plain", "buffer": b'{"a":[' * 16_000}
    page = open_page(f"{site_url}en/wars-tcg/deck-checker/")
    page.locator(".insuto-checker input").set_input_files(deep)
    settle(page)
    expect(page.locator(".insuto-checker")).to_contain_text("far longer than any deck list")
