"""The Try it page in a browser, at a phone's size."""

import tomllib
from pathlib import Path

import pytest
from playwright.sync_api import expect
from tests.support.widgets import PHONE, control, follow, press, settle

QUESTIONS = tomllib.loads(Path(__file__).with_name("questions.toml").read_text("utf-8"))


def ruling(page):
    return page.locator(".insuto-try__ruling [data-ruling]")


def set_dials(page, panel, dials):
    page.locator(f'[data-panel="{panel}"]').tap()
    settle(page)
    for name, choice in dials.items():
        page.locator(f'.insuto-try select[name="{name}"]').select_option(str(choice))
        settle(page)


def tap_moves(page, moves):
    for choice in moves:
        if control(page, choice).count():
            control(page, choice).tap()
        else:
            page.locator(".insuto-board__menu select").select_option(str(choice))
            page.locator(".insuto-board__menu button").tap()
        settle(page)


@pytest.mark.parametrize("game", QUESTIONS)
def test_questions_are_settled_by_touch_and_the_link_gives_the_same_ruling(
    open_page, site_url, game
):
    friend = open_page("about:blank", **PHONE)
    for language, other in (("en", "ja"), ("ja", "en")):
        page = open_page(f"{site_url}{language}/{game}/try-it/", **PHONE)
        for question in QUESTIONS[game]:
            expect(page.locator(".insuto-try__editor")).to_be_visible()
            settle(page)
            for panel, dials in question["dials"].items():
                set_dials(page, panel, dials)
            tap_moves(page, question["moves"])
            assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
            assert len(page.url) < 2000
            friend.goto(page.url.replace(f"/{language}/", f"/{other}/"))
            expect(friend.locator('[data-action="copy-link"]')).to_be_enabled()
            settle(friend)
            for each in (page, friend):
                said = "refused" if "refused" in question else "allowed"
                assert ruling(each).get_attribute("data-ruling") == said, question["asks"]
                if said == "refused":
                    assert ruling(each).get_attribute("data-rule") == question["refused"]
            friend.goto("about:blank")
            with page.expect_navigation():
                page.locator('[data-action="plain"]').tap()
            expect(ruling(page)).to_have_count(0)


def test_an_example_is_opened_changed_and_copied(open_page, site_url):
    page = open_page(f"{site_url}en/twilight-struggle/rules/coups/", **PHONE)
    example = page.locator('.insuto-example[data-example="EXAMPLE"]').first
    example.locator("> summary").tap()
    follow(example.get_by_role("link", name="Try it"))
    press(page.locator(".insuto-try"), "to-the-end")
    assert "#position=1." in page.url
    expect(ruling(page)).to_contain_text("Not allowed.")
    expect(ruling(page)).to_be_in_viewport()

    press(page.locator(".insuto-try"), "change")
    set_dials(page, "hands", {"hands/us/1": "wargames"})
    expect(page.locator(".insuto-try__defects")).to_contain_text("Wargames is not in the deck")
    set_dials(page, "hands", {"hands/us/1": "any-card"})
    set_dials(page, "tracks", {"defcon": 5})
    expect(page.locator(".insuto-try__echo")).to_contain_text("Allowed.")
    press(page.locator(".insuto-try"), "odds")
    expect(page.locator(".insuto-try__outcomes")).to_contain_text("/6)")
    press(page.locator(".insuto-try"), "copy-example")
    assert "game = Game.at(" in page.locator(".insuto-try__copied textarea").input_value()

    link = page.locator("a.insuto-language").first
    link.dispatch_event("pointerdown")
    assert link.evaluate("link => link.hash") == page.evaluate("location.hash")

    page.goto(page.url[:-9])
    expect(page.locator(".insuto-try > .insuto-status")).to_contain_text("cannot be opened")


def test_a_game_in_play_leads_to_its_position_without_the_others_secrets(open_page, site_url):
    page = open_page(f"{site_url}en/twilight-struggle/play/", **PHONE)
    press(page.locator(".insuto-play"), "start")
    prompt = page.locator(".insuto-board__prompt").inner_text()
    with page.context.expect_page() as opened:
        page.locator(".insuto-play").get_by_role("link", name="Try it").tap()
    expect(opened.value.locator(".insuto-board__prompt")).to_have_text(prompt)
    expect(opened.value.locator('[data-note="partial"]')).to_be_visible()
