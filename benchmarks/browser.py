"""How quickly the browser answers a move, and whether a page that is only read fetches the runtime.

    python -m benchmarks.browser [--site DIR] [--deck FILE] [GAME...]

It solves every exercise and plays a whole game of each. A move is timed in the page, from the click
until the new board is laid out.

With a deck list, it only takes that from WARS's deck checker to Play, for both seats, and plays a
whole game with it.
"""

from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

import click
from playwright.sync_api import Browser, Locator, Page, expect, sync_playwright
from tests.conftest import QUIET_START, ROOT, find_chromium
from tests.support.sites import build_site, serving
from tests.support.widgets import (
    catch_up,
    choose,
    control,
    follow,
    press,
    runtime_requests,
    seed_games,
    settle,
    solution,
    table_of,
)

from insuto.core import Box
from insuto.core.discovery import installed_games, open_box
from insuto.games.wars_tcg.decklist import read_deck
from insuto.games.wars_tcg.state import SEATS

TARGET_MS = 100
LANGUAGE, SOLVED = "ja", "できました。"
DECK_GAME = "wars-tcg"
PHONE = {"width": 390, "height": 720}

# The board is redrawn once for the move, and once more if a bot replies.
TIME_A_CLICK = """async (control) => {
  const widget = control.closest(".insuto-exercise, .insuto-play");
  const times = [];
  const redraws = new MutationObserver(() => {
    widget.getBoundingClientRect();
    times.push(performance.now() - start);
  });
  redraws.observe(widget.querySelector(".insuto-board__diagram"), { childList: true });
  const start = performance.now();
  control.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  while (widget.hasAttribute("data-busy")) await new Promise((wake) => setTimeout(wake, 20));
  redraws.disconnect();
  return times;
}"""


def timed(widget: Locator, choice: object) -> list[float]:
    """Make a move. One that is picked from a menu takes two gestures, and is not timed."""
    if not control(widget, choice).count():
        choose(widget, choice)
        return []
    times: list[float] = control(widget, choice).evaluate(TIME_A_CLICK)
    return times


def read_pages(browser: Browser, urls: list[str]) -> list[str]:
    """What reading each page to its end fetches of the runtime."""
    page = browser.new_page(viewport=PHONE)
    fetched: list[str] = runtime_requests(page)
    for url in urls:
        page.goto(url)
        page.keyboard.press("End")
        page.wait_for_timeout(200)
    page.close()
    return fetched


def exercise_moves(browser: Browser, urls: list[str]) -> Iterator[float]:
    """Every move of every solution. A first move loads the engine, and is then taken back."""
    page = browser.new_page(viewport=PHONE)
    for url in urls:
        page.goto(url)
        for exercise in page.locator(".insuto-exercise").all():
            moves = solution(exercise)
            timed(exercise, moves[0])
            press(exercise, "restart")
            for move in moves:
                yield from timed(exercise, move)[:1]
            expect(exercise.get_by_text(SOLVED)).to_be_visible()
    page.close()


def game_moves(page: Page, box: Box[Any]) -> tuple[list[float], list[list[float]]]:
    """The seconds to start a game and to resume it after a reload, and the times of its moves."""
    play, rng = page.locator(".insuto-play"), Random(0)
    seed_games(page, 1)
    start = perf_counter()
    press(play, "start")
    seconds, moves = [perf_counter() - start], []
    table = table_of(page, box.ruleset)
    while box.bot and not table.outcome:
        if times := timed(play, box.bot(table.view(table.actor), table.options, rng)):
            moves.append(times)
        catch_up(table, page)
    start = perf_counter()
    page.reload()
    settle(page)
    seconds.append(perf_counter() - start)
    return seconds, moves


def bring_deck(page: Page, url: str, deck: Path, seats: Iterable[str]) -> None:
    """Have the checker hand a list over for each seat, which leads to the Play page."""
    for seat in seats:
        page.goto(url)
        checker = page.locator(".insuto-checker")
        checker.locator("input").set_input_files(deck)
        settle(page)
        if not (hand_over := checker.locator(f'[data-option="{seat}"]')).is_visible():
            raise click.ClickException(f"{deck}: the deck checker does not pass it as legal")
        follow(hand_over)


def summarise(name: str, times: list[float]) -> float:
    """Print a line of figures, and give the 95th percentile."""
    slow = quantiles(times, n=20, method="inclusive")[-1]
    figures = f"median {median(times):.0f} ms, 95% within {slow:.0f} ms, worst {max(times):.0f} ms"
    click.echo(f"{name} ({len(times)}): {figures}")
    return slow


def measure(browser: Browser, site: Path, root: str, game: str) -> bool:
    click.secho(game, bold=True)
    pages = {
        f"{root}{file.relative_to(site).as_posix()}": file.read_text("utf-8")
        for file in sorted((site / LANGUAGE / game).rglob("*.html"))
    }
    # The Try it page is not for reading: it is the engine.
    read = [url for url, html in pages.items() if 'class="insuto-try"' not in html]
    fetched = read_pages(browser, read)
    click.echo(f"Reading {len(read)} pages fetched {len(fetched)} files of the runtime")
    lessons = [url for url, html in pages.items() if "insuto-exercise" in html]
    in_exercises = summarise("Moves in exercises", list(exercise_moves(browser, lessons)))
    if (box := open_box(game)).bot is None:
        return not fetched and in_exercises <= TARGET_MS
    page = browser.new_page(viewport=PHONE)
    page.goto(f"{root}{LANGUAGE}/{game}/play/")
    in_game = measure_game(page, box)
    page.close()
    return not fetched and max(in_exercises, in_game) <= TARGET_MS


def measure_deck(browser: Browser, root: str, deck: Path) -> bool:
    page, box = browser.new_page(viewport=PHONE), open_box(DECK_GAME)
    bring_deck(page, f"{root}{LANGUAGE}/{DECK_GAME}/deck-checker/", deck, SEATS)
    slow, table = measure_game(page, box), table_of(page, box.ruleset)
    if any(sorted(table.settings.deck(seat)) != sorted(read_deck(deck)) for seat in SEATS):
        raise click.ClickException(f"{deck}: the game was played with other cards")
    click.echo(f"The list played {table.state.turn} turns, and {' '.join(table.winners)} won")
    return slow <= TARGET_MS


def measure_game(page: Page, box: Box[Any]) -> float:
    """Play a whole game on a Play page, and give the 95th percentile of its moves."""
    (first, later), moves = game_moves(page, box)
    slow = summarise("Moves in a whole game", [times[0] for times in moves])
    summarise("The bot's replies", [times[-1] - times[0] for times in moves if len(times) > 1])
    click.echo(
        f"From localhost, a first game starts in {first:.1f} s, and resumes in {later:.1f} s"
    )
    return slow


@click.command(help=__doc__)
@click.option("--site", type=click.Path(exists=True, path_type=Path), help="A site already built.")
@click.option(
    "--deck", type=click.Path(exists=True, dir_okay=False, path_type=Path), help="A WARS deck list."
)
@click.argument("games", nargs=-1)
def main(site: Path | None, deck: Path | None, games: tuple[str, ...]) -> None:
    if deck and {*games} - {DECK_GAME}:
        raise click.UsageError(f"--deck is for {DECK_GAME} alone")
    if (chromium := find_chromium()) is None:
        raise click.UsageError("install Chromium, so that `chromium` is on PATH")
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = site or build_site(ROOT, Path(scratch) / "site")
        browser = playwright.chromium.launch(executable_path=chromium, args=QUIET_START)
        with serving(site) as root:
            if deck:
                met = [measure_deck(browser, root, deck)]
            else:
                met = [measure(browser, site, root, game) for game in games or installed_games()]
    if not all(met):
        raise click.ClickException(f"wanted: no such file, and 95% within {TARGET_MS} ms")


if __name__ == "__main__":
    main()
