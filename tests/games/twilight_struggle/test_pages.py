"""Twilight Struggle's tutorial and Play page, as their readers use them."""

from random import Random

from playwright.sync_api import expect
from tests.support.widgets import (
    PHONE,
    catch_up,
    choose,
    control,
    press,
    seed_games,
    settle,
    solution,
)

from insuto.core import Table
from insuto.core.playout import cautious
from insuto.games.twilight_struggle.box import BOX


def do_lesson(page):
    for question in page.locator(".insuto-question").all():
        for option in question.locator("[data-option]").all():
            option.tap()
            expect(question.locator(".insuto-question__verdict:visible")).to_have_count(1)
    for exercise in page.locator(".insuto-exercise").all():
        choose(exercise, *solution(exercise))
        expect(exercise.get_by_text("できました。")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def follow_a_refusal(page):
    """Try an illegal move, if this lesson offers one, and give the heading that its link opens."""
    exercise = page.locator(".insuto-exercise").first
    if not exercise.count():
        return None
    press(exercise, "restart")
    if not (illegal := exercise.locator('[data-state="illegal"]')).count():
        return None
    illegal.first.tap()
    expect(exercise.get_by_role("alert")).to_contain_text("できません。")
    exercise.get_by_role("alert").get_by_role("link").tap()
    return page.locator(".rule:target")


def test_the_tutorial_is_completed_in_japanese_on_a_phone(open_page, site_url):
    page = open_page(f"{site_url}ja/twilight-struggle/tutorial/", **PHONE)
    contents = page.url
    lessons = page.locator(".insuto-progress__lesson > a").evaluate_all(
        "all => all.map(a => a.href)"
    )
    total = page.locator(".insuto-progress [data-task]").count()
    assert page.locator(".insuto-progress [data-task]", has_text="練習").count() >= 8
    rule = None
    for lesson in lessons:
        page.goto(lesson)
        do_lesson(page)
        if not rule and (rule := follow_a_refusal(page)):
            expect(rule).to_be_in_viewport()
            assert "/ja/" in page.url
    assert rule
    page.goto(contents)
    expect(page.locator(".insuto-progress")).to_contain_text(f"{total}問中{total}問クリア")


def test_a_whole_game_is_played_against_the_bot_with_a_reload_in_the_middle(open_page, site_url):
    page = open_page(f"{site_url}en/twilight-struggle/play/")
    play, table, rng = page.locator(".insuto-play"), Table(BOX.ruleset), Random(0)
    seed_games(page, 1)
    press(play, "start")

    def play_until(is_time):
        catch_up(table, page)
        while not is_time():
            choose(play, cautious(table.state, rng))
            catch_up(table, page)

    play_until(lambda: table.state.action_round == 2 or table.outcome)
    assert not table.outcome
    board = play.locator(".insuto-board__diagram").inner_text()
    page.reload()
    settle(page)
    assert play.locator(".insuto-board__diagram").inner_text() == board

    play_until(lambda: table.outcome)
    ending = BOX.ruleset.words("en").event(table.moves[-1].events[-1])
    expect(play.locator(".insuto-board__prompt")).to_have_text(ending)
    reason = BOX.ruleset.words("en").say(f"endings.{table.outcome.rule}")
    expect(play.locator('[data-note="ending"]')).to_contain_text(reason)
    expect(play.locator(".insuto-log")).to_contain_text(ending)


def test_two_people_share_a_phone_without_seeing_each_others_cards(open_page, site_url):
    page = open_page(f"{site_url}en/twilight-struggle/play/", **PHONE)
    play, table = page.locator(".insuto-play"), Table(BOX.ruleset)
    play.locator('[data-seat="us"]').select_option("person")
    seed_games(page, 1)
    press(play, "start")
    catch_up(table, page)

    def hands_shown():
        name, text = (
            BOX.ruleset.words("en").name,
            play.locator(".insuto-play__table").text_content(),
        )
        hands = table.state.hands.items()
        return {seat for seat, hand in hands if any(name(card) in text for card in hand)}

    def take_over():
        assert not hands_shown()
        play.get_by_role("button", name="Continue as").tap()
        settle(page)

    take_over()
    assert hands_shown() == {"ussr"}
    control(play, "east_germany").focus()
    page.keyboard.press("ArrowRight")
    expect(control(play, "poland")).to_be_focused()
    pan = play.locator(".insuto-pan")
    place = pan.evaluate("pan => [pan.scrollLeft += 20, pan.scrollTop]")
    page.keyboard.press("Enter")
    settle(page)
    assert pan.evaluate("pan => [pan.scrollLeft, pan.scrollTop]") == place
    expect(play.locator(".insuto-board__prompt")).to_be_in_viewport()

    choose(play, *["poland"] * 5)
    take_over()
    assert hands_shown() == {"us"}
