"""What each of this project's games must do in a reader's browser."""

import json
from random import Random

import pytest
from playwright.sync_api import expect
from tests.conftest import ROOT
from tests.support.projects import game_of
from tests.support.widgets import (
    PHONE,
    catch_up,
    choose,
    follow,
    press,
    seed_games,
    solution,
    table_of,
)

from insuto.browser.service import to_json
from insuto.browser.story import tell_all
from insuto.pages.project import Project

MOVES = 6
RUN_IN_WORKER = """async ([scripts, sources]) => {
  const { ask } = await import(`${scripts}engine.js`);
  return JSON.stringify(await Promise.all(sources.map((source) => ask("example", { source }))));
}"""
ALTERED_BY_CLEANING = """async ([scripts, diagrams]) => {
  const { fromMarkup } = await import(`${scripts}markup.js`);
  const [cleaned, whole] = [document.createElement("div"), document.createElement("div")];
  return diagrams.find((diagram) => {
    cleaned.replaceChildren(fromMarkup(diagram));
    whole.innerHTML = diagram;
    return cleaned.innerHTML !== whole.innerHTML;
  });
}"""


@pytest.fixture(params=sorted(Project.find(ROOT).games))
def game(request):
    return game_of(ROOT, request.param)


def solve_an_exercise(page):
    follow(page.locator(".insuto-progress__lesson", has_text="練習").locator("> a").first)
    exercise = page.locator(".insuto-exercise").first
    choose(exercise, *solution(exercise))
    expect(exercise.get_by_text("できました。")).to_be_visible()


def begin_a_game(page, ruleset):
    play, rng = page.locator(".insuto-play"), Random(0)
    seed_games(page, 1)
    press(play, "start")
    table = table_of(page, ruleset)
    for _ in range(MOVES):
        made, choice = len(table.moves), rng.choice(table.options)
        choose(play, choice)
        catch_up(table, page)
        assert table.moves[made].choice == choice
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def run_every_example(page, game, scripts):
    runs = {name: game.run(name) for name in game.examples}
    sources = [run.source for run in runs.values()]
    reports = json.loads(page.evaluate(RUN_IN_WORKER, [scripts, sources]))
    words = game.box.ruleset.words("ja")
    for (name, run), report in zip(runs.items(), reports, strict=True):
        assert (name, report["result"], report["surprises"]) == (name, "passed", [])
        built = json.loads(to_json(tell_all(run.trace, game.box, words)))
        assert report["scenes"] == built, name
    diagrams = [scene["diagram"] for report in reports for scene in report["scenes"]]
    assert page.evaluate(ALTERED_BY_CLEANING, [scripts, diagrams]) is None


def test_it_is_learnt_and_played_and_its_examples_agree_with_the_build(open_page, site_url, game):
    """One test, since starting the engine is most of its cost."""
    page = open_page(f"{site_url}ja/{game.id}/tutorial/", **PHONE)
    solve_an_exercise(page)
    page.goto(f"{site_url}ja/{game.id}/play/")
    begin_a_game(page, game.box.ruleset)
    run_every_example(page, game, f"{site_url}assets/insuto/live/")
