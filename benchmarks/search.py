"""How often the search finds the right rule, and how soon its first results come.

    python -m benchmarks.search [--site DIR]

Each timing is of a fresh browser profile, so nothing is cached. Beside the time that passes is
the processor time of the page's own thread, which a busy machine inflates far less.
"""

import gzip
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from urllib.parse import quote

import click
from playwright.sync_api import Browser, CDPSession, sync_playwright
from tests.conftest import QUIET_START, ROOT, find_chromium
from tests.support.queries import QUERIES, TOP, misses, queries
from tests.support.sites import build_site, serving

LANGUAGES = ("en", "ja")
TIMED = 5

NOTE_FIRST_RESULT = """new MutationObserver(() => {
  if (document.querySelector(".insuto-search a")) window.firstResult ??= performance.now();
}).observe(document, { childList: true, subtree: true })"""
TYPE_AT_ONCE = """(query) => {
  const input = document.querySelector(".insuto-search input");
  const start = performance.now();
  input.value = query;
  input.focus();
  return start;
}"""


def thread_ms(session: CDPSession) -> float:
    metrics = session.send("Performance.getMetrics")["metrics"]
    return 1000 * float(next(each["value"] for each in metrics if each["name"] == "ThreadTime"))


def first_result_ms(browser: Browser, url: str, query: str = "") -> tuple[float, float]:
    """From the request for a page, or if a query is given, from putting it in the page's box."""
    with browser.new_context() as context:
        page = context.new_page()
        page.add_init_script(NOTE_FIRST_RESULT)
        session = context.new_cdp_session(page)
        session.send("Performance.enable")
        page.goto(url)
        spent, start = (thread_ms(session), page.evaluate(TYPE_AT_ONCE, query)) if query else (0, 0)
        end = page.wait_for_function("window.firstResult").json_value()
        return end - start, thread_ms(session) - spent


def report_accuracy(browser: Browser, root: str, language: str) -> None:
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{root}{language}/search/")
        for name, folder in QUERIES.items():
            asked = queries(language, folder)
            missed = misses(page, asked)
            inside = len(asked) - len(missed)
            anywhere = len(asked) - len(misses(page, asked, is_inside=False))
            click.echo(
                f"  {name}: {inside} of {len(asked)} in the top {TOP} of their game,"
                f" {anywhere} of the whole site"
            )
            for query, urls in missed.items():
                found = ", ".join(url.rpartition("/")[2] or url for url in urls)
                click.echo(f"    {query.game}: {query.text} -> {found}")


def report_speed(browser: Browser, root: str, language: str) -> None:
    asked = queries(language, QUERIES["tuning"])
    timed = asked[:: len(asked) // TIMED][:TIMED]
    home = f"{root}{language}/"
    links = [(f"{home}search/?q={quote(each.text)}", each.game) for each in timed]
    for name, visits in {
        "in a game's box": [(f"{home}{each.game}/", each.text) for each in timed],
        "in the home page's box": [(home, each.text) for each in timed],
        "by a link to a game": [(f"{link}&game={game}", "") for link, game in links],
        "by a link to the whole site": [(link, "") for link, _ in links],
    }.items():
        times = [first_result_ms(browser, url, query) for url, query in visits]
        passed, spent = map(median, zip(*times, strict=True))
        click.echo(f"  first results {name}: median {passed:.0f} ms, {spent:.0f} ms of processor")


@click.command()
@click.option("--site", type=click.Path(exists=True, path_type=Path), help="A built site.")
def main(site: Path | None) -> None:
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = site or build_site(ROOT, Path(scratch))
        path = find_chromium()
        browser = playwright.chromium.launch(executable_path=path, args=QUIET_START)
        with serving(site) as root:
            for language in LANGUAGES:
                indexes = (site / "assets/insuto/search/index").glob(f"*{language}.json")
                size = sum(len(gzip.compress(file.read_bytes())) for file in indexes)
                click.echo(f"{language}: {size / 1000:.0f} kB of indexes, gzipped")
                report_accuracy(browser, root, language)
                report_speed(browser, root, language)


if __name__ == "__main__":
    main()
