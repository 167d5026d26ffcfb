"""Works the interactive parts of a page as a reader would."""

import json
from random import Random

from insuto.core import load
from tests.support.sites import SUB_PATH

PHONE = {"width": 360, "height": 640, "has_touch": True, "is_mobile": True}
LOADING_MS = 90_000
RUNTIME = ("pyodide", "/engine/", "worker.js")
"""What is in the address of any part of the runtime."""


def settle(page):
    """Wait until nothing on the page is waiting for the engine."""
    page.wait_for_function("!document.querySelector('[data-busy]')", timeout=LOADING_MS)


def follow(link):
    """Go to another page, and wait until its scripts have run: its text shows before they do."""
    with link.page.expect_event("load"):
        link.click()


def press(widget, action):
    widget.locator(f'[data-action="{action}"]').click()
    settle(widget.page)


def show_code(example):
    """Open an example, if it is folded, and then its code."""
    if example.get_attribute("open") is None:
        example.locator("> summary").click()
    example.locator(".insuto-code > summary").click()


def control(widget, choice):
    """The part of the diagram, or else the button, that stands for a choice."""
    return widget.locator(f'.insuto-board [data-state][data-choice="{choice}"]').first


def choose(widget, *choices):
    for choice in choices:
        if control(widget, choice).count():
            control(widget, choice).click()
        else:
            widget.locator(".insuto-board__menu select").select_option(str(choice))
            widget.locator(".insuto-board__menu button").click()
        settle(widget.page)


def solution(exercise):
    return [move.get_attribute("data-move") for move in exercise.locator("[data-move]").all()]


def table_of(page, ruleset):
    """A table at the game that the Play page is keeping, whatever its options."""
    return load(ruleset, stored_record(page, ruleset.id)).table


def storage_key(name):
    """Where a site that the tests serve keeps something in `localStorage`."""
    return f"insuto:{SUB_PATH}:{name}"


def stored_record(page, game):
    """The record of the game that the Play page is keeping."""
    stored = page.evaluate("key => localStorage.getItem(key)", storage_key(f"play:{game}"))
    return json.loads(stored)["record"]


def catch_up(table, page):
    """Make at a table the moves that the Play page has made since they last agreed."""
    choices = json.loads(stored_record(page, table.ruleset.id))["choices"]
    table.choose(*choices[len(table.moves) :])


def play_like_the_bot(widget, table, bot, until):
    """Make a person's moves on the Play page as the bot would, keeping `table` in step."""
    rng = Random(0)
    catch_up(table, widget.page)
    while not until():
        choose(widget, bot(table.view(table.actor), table.options, rng))
        catch_up(table, widget.page)


def seed_games(page, seed):
    """Fix the dice and the deal of the games that are started from now on."""
    page.evaluate("seed => { crypto.getRandomValues = (array) => array.fill(seed) }", seed)


def runtime_requests(page):
    """A list that gets the address of each part of the runtime that is fetched from now on."""
    fetched = []
    page.context.on(
        "request",
        lambda request: (
            any(each in request.url for each in RUNTIME) and fetched.append(request.url)
        ),
    )
    return fetched
