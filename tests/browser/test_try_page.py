"""The Try it page in a browser, at a phone's size. `benchmarks.questions` puts every question."""

import pytest
from playwright.sync_api import expect
from tests.support.trying import QUESTIONS, expect_answer, put, ruling, set_dials
from tests.support.widgets import PHONE, control, follow, press


@pytest.mark.parametrize("game", QUESTIONS)
def test_a_question_is_settled_by_touch_and_a_friend_gets_the_same_ruling(
    open_page, site_url, game
):
    question = QUESTIONS[game][0]
    page = open_page(f"{site_url}ja/{game}/try-it/", **PHONE)
    put(page, question)
    expect_answer(page, question)
    sent = page.url.replace("/ja/", "/en/").replace("=", "%3D") + ")."  # As a chat app may.
    expect_answer(open_page(sent, **PHONE), question)


def test_an_example_is_opened_changed_and_copied(open_page, site_url):
    page = open_page(f"{site_url}en/twilight-struggle/cases/operations/", **PHONE)
    example = page.locator('.insuto-example[data-example="placing-in-closed-europe"]').first
    example.locator("> summary").tap()
    follow(example.get_by_role("link", name="Try it"))
    press(page.locator(".insuto-try"), "to-the-end")
    assert "#position=1." in page.url
    expect(ruling(page)).to_contain_text("Not allowed: Italy.")
    expect(ruling(page)).to_be_in_viewport()

    press(page.locator(".insuto-try"), "change")
    set_dials(page, "hands", {"hands/us/1": "wargames"})
    expect(page.locator(".insuto-try__ruling")).to_contain_text("Wargames is not in the deck")
    set_dials(page, "hands", {"hands/us/1": "any-card"})
    set_dials(page, "tracks", {"defcon": 5})
    expect(ruling(page)).to_contain_text("Allowed: Italy.")
    press(page.locator(".insuto-try"), "see-result")
    press(page.locator(".insuto-try"), "odds")
    # The USSR's die must beat the US's by two, which it does in 10 of the 36 ways.
    expect(page.locator(".insuto-try__outcomes")).to_contain_text("(13/18)")
    press(page.locator(".insuto-try"), "copy-example")
    assert "game = Game.at(" in page.locator(".insuto-try__copied textarea").input_value()

    address = page.url
    page.evaluate("location.hash = 'how-it-works'")
    page.wait_for_function("address => location.href === address", arg=address)

    link = page.locator("a.insuto-language").first
    link.dispatch_event("pointerdown")
    assert link.evaluate("link => link.hash") == page.evaluate("location.hash")

    page.goto(page.url[:-9])
    expect(page.locator(".insuto-try > .insuto-status")).to_contain_text("cannot be opened")
    page.locator('[data-action="plain"]').tap()
    press(page.locator(".insuto-try"), "try-a-move")
    expect(page.locator(".insuto-board__prompt")).to_contain_text("choose a card")


def test_a_ready_made_position_gives_its_odds_and_is_changed_on_the_map(open_page, site_url):
    page = open_page(f"{site_url}en/twilight-struggle/rules/coups/#coup-odds", **PHONE)
    follow(page.locator(".insuto-position").get_by_role("link"))
    widget, first = page.locator(".insuto-try"), page.locator(".insuto-try__outcomes summary").first
    expect(first).to_have_text("16.7% (1/6)1The coup in Iran fails.")
    expect(first).to_be_in_viewport()

    press(widget, "change")
    expect(control(widget, "iran")).to_be_in_viewport()
    control(widget, "iran").tap()
    expect(widget.locator(".insuto-fields select")).to_have_count(2)
    widget.locator('select[name="influence/iran/us"]').select_option("0")
    expect(ruling(page)).to_have_attribute("data-rule", "coup-target")

    # The group that Blue takes in this example's third game has three dice.
    page.goto(f"{site_url}en/troyes/try-it/#example=the-price-of-a-die/3")
    press(widget, "to-the-end")
    expect(widget.locator(".insuto-board__steps")).to_contain_text("Blue pays 6 deniers")


def test_a_game_in_play_leads_to_its_position_without_the_others_secrets(open_page, site_url):
    page = open_page(f"{site_url}en/twilight-struggle/play/", **PHONE)
    press(page.locator(".insuto-play"), "start")
    prompt = page.locator(".insuto-board__prompt").inner_text()
    with page.context.expect_page() as opened:
        page.locator(".insuto-play").get_by_role("link", name="Try it").tap()
    expect(opened.value.locator(".insuto-board__prompt")).to_have_text(prompt)
    expect(opened.value.locator('[data-note="partial"]')).to_be_visible()
