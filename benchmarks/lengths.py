"""How long the reference is: screens of 390 x 720, and sheets of A4.

    python -m benchmarks.lengths [--site DIR] [--only screens|paper] [GAME]...

Measuring paper needs Poppler's `pdftotext`.
"""

import re
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click
from playwright.sync_api import Page, sync_playwright
from tests.conftest import CHROMIUM_NAMES, QUIET_START, ROOT
from tests.support.audits import page_paths
from tests.support.sites import build_site, serving

CHAPTERS = ("rules", "cases", "mistakes")
MEDIAN_SCREENS, MOST_SCREENS = 4, 8
MOST_SHEETS = 20
"""For a rulebook without its examples."""
A4_POINTS = 842
LEAST_FILLED = 0.75
"""How far down its sheet a quick reference must reach."""

MARK_DIAGRAMS = """() => document.querySelectorAll(".insuto-diagram").forEach((diagram, number) => {
  for (const edge of ["top", "bottom"]) {
    const mark = diagram.appendChild(document.createElement("span"));
    mark.style = `position: absolute; left: 0; ${edge}: 2px; font: 3px/1 monospace`;
    mark.textContent = `@${number}@`;
  }
})"""


def screens(page: Page, root: str, paths: list[str]) -> Iterator[str]:
    """Prints the figures, and yields each that misses its target."""
    lengths = {}
    for path in (each for each in paths if each.split("/")[2] in CHAPTERS):
        page.goto(root + path)
        lengths[path] = page.evaluate("document.documentElement.scrollHeight / innerHeight")
        click.echo(f"{lengths[path]:4.1f} screens  {path}")
        if lengths[path] > MOST_SCREENS:
            yield f"{path} takes {lengths[path]:.1f} screens"
    for language in sorted({path.split("/")[0] for path in lengths}):
        for kinds in (*((each,) for each in CHAPTERS), CHAPTERS):
            starts = re.compile(rf"{language}/[^/]+/({'|'.join(kinds)})/")
            if found := [lengths[path] for path in lengths if starts.match(path)]:
                name, middle = f"{language}: {', '.join(kinds)}", median(found)
                click.echo(f"{name} ({len(found)}): median {middle:.1f}, longest {max(found):.1f}")
                if kinds == CHAPTERS and middle > MEDIAN_SCREENS:
                    yield f"{name} have a median of {middle:.1f} screens"


def paper(page: Page, root: str, paths: list[str]) -> Iterator[str]:
    """Likewise."""
    for path in (each for each in paths if each.endswith("/print/")):
        page.goto(root + path)
        page.add_style_tag(content=".insuto-diagram { position: relative }")
        page.evaluate(MARK_DIAGRAMS)
        without = printed(page)
        page.locator(".insuto-rulebook .insuto-switch").click()
        whole = printed(page)
        split = split_diagrams(without) + split_diagrams(whole)
        click.echo(f"{len(without):3} sheets, {len(whole):3} with examples, {split} split  {path}")
        if len(without) > MOST_SHEETS or split:
            yield f"{path} takes {len(without)} sheets, and splits {split} diagrams"
    for path in (each for each in paths if each.endswith("/quick-reference/")):
        page.goto(root + path)
        sheets = printed(page)
        filled = max(map(float, re.findall(r'yMax="([\d.]+)"', sheets[0]))) / A4_POINTS
        click.echo(f"{len(sheets):3} sheet, filled to {filled:.0%}  {path}")
        if len(sheets) > 1 or filled < LEAST_FILLED:
            yield f"{path} takes {len(sheets)} sheets, the first filled to {filled:.0%}"


def printed(page: Page) -> list[str]:
    """Each sheet's words, with their places."""
    pdf = page.pdf(format="A4")
    done = subprocess.run(
        ["pdftotext", "-bbox", "-", "-"], input=pdf, capture_output=True, check=True
    )
    return done.stdout.decode().split("<page ")[1:]


def split_diagrams(sheets: list[str]) -> int:
    """How many have their top and their bottom on different sheets, or in different columns."""
    corners: dict[str, set[tuple[int, int]]] = {}
    for sheet, words in enumerate(sheets):
        for left, diagram in re.findall(r'xMin="(\d+)[^>]*>@(\d+)@', words):
            corners.setdefault(diagram, set()).add((sheet, int(left)))
    return sum(len(places) > 1 for places in corners.values())


@click.command(help=__doc__)
@click.option("--site", type=click.Path(exists=True, path_type=Path), help="A site already built.")
@click.option("--only", type=click.Choice(["screens", "paper"]))
@click.argument("games", nargs=-1, metavar="[GAME]...")
def main(site: Path | None, only: str | None, games: tuple[str, ...]) -> None:
    chromium = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)
    if not (chromium and (only == "screens" or shutil.which("pdftotext"))):
        raise click.UsageError("install Chromium and Poppler, for `chromium` and `pdftotext`")
    measures = [each for each in (screens, paper) if only in (None, each.__name__)]
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = site or build_site(ROOT, Path(scratch) / "site")
        paths = [path for path in page_paths(site) if path.count("/") > 2]
        if not (paths := [path for path in paths if not games or path.split("/")[1] in games]):
            raise click.UsageError("no page is there; give a game's id, such as `troyes`")
        browser = playwright.chromium.launch(executable_path=chromium, args=QUIET_START)
        page = browser.new_page(viewport={"width": 390, "height": 720}, is_mobile=True)
        with serving(site) as root:
            missed = [miss for measure in measures for miss in measure(page, root, paths)]
    if missed:
        raise click.ClickException("\n".join(["missed:", *missed]))


if __name__ == "__main__":
    main()
