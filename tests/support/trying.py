"""Puts questions to the Try it page as a reader would."""

import tomllib
from pathlib import Path

from playwright.sync_api import expect

from tests.support.widgets import control, settle

QUESTIONS = tomllib.loads(Path(__file__).with_name("questions.toml").read_text("utf-8"))


def ruling(page):
    return page.locator(".insuto-try__ruling [data-ruling]")


def set_dials(page, panel, dials):
    page.locator(f'[data-panel="{panel}"]').tap()
    settle(page)
    for name, choice in dials.items():
        page.locator(f'.insuto-try select[name="{name}"]').select_option(str(choice))
        settle(page)


def put(page, question):
    """Set its position up and make its moves, from the plain position."""
    settle(page)
    for panel, dials in question["dials"].items():
        set_dials(page, panel, dials)
    page.locator('[data-action="try-a-move"]').tap()
    settle(page)
    for choice in question["moves"]:
        if control(page, choice).count():
            control(page, choice).tap()
        else:
            page.locator(".insuto-board__menu select").select_option(str(choice))
            page.locator(".insuto-board__menu button").tap()
        settle(page)


def expect_answer(page, question):
    settle(page)
    rule = question.get("refused")
    expect(ruling(page)).to_have_attribute("data-ruling", "refused" if rule else "allowed")
    if rule:
        expect(ruling(page)).to_have_attribute("data-rule", rule)
    expect(ruling(page)).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
