"""Opens every page on a phone, to check its accessibility, weight, width and console.

    python -m benchmarks.pages [--site DIR] [PREFIX...]

It sweeps every language, and each page with all unfolded. A prefix such as `ja/troyes/` keeps the
sweep to the pages under it.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click
from playwright.sync_api import Browser, sync_playwright
from tests.conftest import OTHER_HOSTS, QUIET_START, ROOT, find_chromium
from tests.support import audits
from tests.support.sites import build_site, serving


@dataclass(frozen=True)
class Audit:
    path: str
    has_rules: bool
    weight: int
    faults: list[str]

    @property
    def language(self) -> str:
        return self.path.partition("/")[0]


def sweep(browser: Browser, site: Path, root: str, paths: list[str]) -> Iterator[Audit]:
    axe, faults = audits.axe_source(), list[str]()
    page = browser.new_page(viewport={"width": audits.PHONE_WIDTH, "height": 640})
    page.route(OTHER_HOSTS, lambda route: route.abort())  # The console then reports it.
    page.on("console", lambda said: faults.append(said.text) if said.type == "error" else None)
    page.on("pageerror", lambda error: faults.append(str(error)))
    for path in paths:
        faults.clear()
        page.goto(root + path, wait_until="networkidle", timeout=120_000)
        # The document for printing is the whole rulebook, and no one's first load.
        has_rules = page.locator("article > .rule").count() > 0
        weight = audits.weight(page, site, root)
        if has_rules and weight > audits.MOST_BYTES:
            faults.append(f"its first load is {weight / 1000:.0f} kB")
        if (pixels := audits.overflow(page)) > 0:
            faults.append(f"it scrolls sideways by {pixels} px")
        faults.extend(audits.violations(page, axe))
        click.echo("\n    ".join([f"{weight / 1000:4.0f} kB  {path}", *faults]))
        yield Audit(path, has_rules, weight, list(faults))


def summarise(name: str, found: list[Audit]) -> float:
    """Gives the median weight."""
    if not found:
        return 0
    middle = median(each.weight for each in found)
    heaviest = max(found, key=lambda each: each.weight)
    click.echo(
        f"{name} ({len(found)}): median {middle / 1000:.0f} kB gzipped, "
        f"heaviest {heaviest.weight / 1000:.0f} kB ({heaviest.path})"
    )
    return middle


@click.command(help=__doc__)
@click.option("--site", type=click.Path(exists=True, path_type=Path), help="A site already built.")
@click.argument("prefixes", nargs=-1)
def main(site: Path | None, prefixes: tuple[str, ...]) -> None:
    if (chromium := find_chromium()) is None:
        raise click.UsageError("install Chromium, so that `chromium` is on PATH")
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = site or build_site(ROOT, Path(scratch) / "site")
        paths = [path for path in audits.page_paths(site) if path.startswith(prefixes or "")]
        if not paths:
            raise click.UsageError("no page is there; give a prefix such as `en/`")
        browser = playwright.chromium.launch(executable_path=chromium, args=QUIET_START)
        with serving(site) as root:
            found = list(sweep(browser, site, root, paths))
    medians = []
    for language in sorted({each.language for each in found}):
        own = [each for each in found if each.language == language]
        medians.append(summarise(f"Pages with rules, {language}", [a for a in own if a.has_rules]))
        summarise(f"Other pages, {language}", [each for each in own if not each.has_rules])
    if faulty := sum(bool(each.faults) for each in found):
        raise click.ClickException(f"{faulty} of {len(found)} pages fall short")
    if max(medians) > audits.MEDIAN_BYTES:
        raise click.ClickException(f"the median page of rules is over {audits.MEDIAN_BYTES} bytes")
    click.echo(f"None of {len(found)} pages falls short")


if __name__ == "__main__":
    main()
