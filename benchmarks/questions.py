"""Settles three questions a game on the Try it page, by touch and in each language.

Each link is then opened in a fresh profile, in the other language. The times are a script's, which
never stops to think.
"""

from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import click
from playwright.sync_api import Browser, sync_playwright
from tests.conftest import QUIET_START, ROOT, find_chromium
from tests.support.sites import build_site, serving
from tests.support.trying import QUESTIONS, expect_answer, put
from tests.support.warm_runtime import WarmRuntime
from tests.support.widgets import settle

TARGET_SECONDS = 60


def measure(browser: Browser, runtime: WarmRuntime, root: str, game: str) -> float:
    """The longest that a question took, once the engine had started."""
    times, lengths = [], []
    for question in QUESTIONS[game]:
        for language, other in (("en", "ja"), ("ja", "en")):
            page, friend = (
                browser.new_page(viewport={"width": 390, "height": 720}, has_touch=True)
                for _ in range(2)
            )
            runtime.serve(page.context)
            runtime.serve(friend.context)
            page.goto(f"{root}{language}/{game}/try-it/")
            settle(page)
            start = perf_counter()
            put(page, question)
            expect_answer(page, question)
            times.append(perf_counter() - start)
            lengths.append(len(page.url))
            friend.goto(page.url.replace(f"/{language}/", f"/{other}/"))
            expect_answer(friend, question)
            page.close()
            friend.close()
    click.echo(f"{game}: {len(times)} settled, in {max(times):.1f} s at most")
    click.echo(f"  the longest link has {max(lengths)} characters")
    return max(times)


@click.command(help=__doc__)
@click.option("--site", type=click.Path(exists=True, path_type=Path), help="A site already built.")
@click.argument("games", nargs=-1, type=click.Choice(list(QUESTIONS)))
def main(site: Path | None, games: tuple[str, ...]) -> None:
    if (chromium := find_chromium()) is None:
        raise click.UsageError("install Chromium, so that `chromium` is on PATH")
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=QUIET_START)
        runtime = WarmRuntime(browser)
        with serving(site or build_site(ROOT, Path(scratch) / "site")) as root:
            slowest = max(measure(browser, runtime, root, game) for game in games or QUESTIONS)
    if slowest > TARGET_SECONDS:
        raise click.ClickException(f"wanted: each within {TARGET_SECONDS} s")


if __name__ == "__main__":
    main()
