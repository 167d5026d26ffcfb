"""How long authors wait: for a check, a build, a far larger build, and an edit to be shown.

    python -m benchmarks.generator [--runs N] [--times N] [check|build|scale|serve]...

Each run is a new process, and a figure is the median of the runs. Insuto keeps no results between
runs; only Python's bytecode and the packages fetched for the browser are cached. Targets are held
to wall time. On a busy machine, go by the CPU time beside it.
"""

import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory, TemporaryFile
from time import perf_counter
from typing import NamedTuple

import click
from benchmarks import projects
from playwright.sync_api import sync_playwright
from tests.conftest import QUIET_START, ROOT, find_chromium
from tests.support.sites import await_text, free_port, running

from insuto.pages.project import Project

CHECK_SECONDS = 15
BUILD_RATIO = 3
SCALE_ALLOWANCE = 1.2
"""Ten times the pages may take twelve times as long."""
MOST_MEGABYTES = 2000
SERVE_SECONDS = 2
PATIENCE_MS = 300_000


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float
    """The peak of the largest process."""

    def __str__(self) -> str:
        return f"{self.wall:.1f} s ({self.cpu:.1f} s of CPU, {self.megabytes:.0f} MB)"


def cost(project: Path, *command: str, runs: int = 1) -> Cost:
    costs = [_run(project, command) for _ in range(runs)]
    return Cost(*map(median, zip(*costs, strict=True)))


def _run(project: Path, command: tuple[str, ...]) -> Cost:
    with TemporaryFile("w+", encoding="utf-8") as log:
        start = perf_counter()
        arguments = [sys.executable, "-m", *command]
        process = subprocess.Popen(arguments, cwd=project, stdout=log, stderr=log)
        _, process.returncode, used = os.wait4(process.pid, 0)
        wall = perf_counter() - start
        if process.returncode:
            log.seek(0)
            raise click.ClickException(f"{' '.join(command)} failed:\n{log.read()[-2000:]}")
    unit = 1 if sys.platform == "darwin" else 1024
    return Cost(wall, used.ru_utime + used.ru_stime, used.ru_maxrss * unit / 1e6)


def pages(project: Path) -> int:
    return len(list(project.glob("docs/**/*.md")))


def verdict(figures: str, target: str, is_met: bool) -> bool:
    click.echo(f"{figures}\n  target {target}: {'met' if is_met else 'MISSED'}")
    return is_met


def check(scratch: Path, runs: int, times: int) -> bool:
    took = cost(ROOT, "insuto", "check", "--locked", runs=runs)
    figures = f"Checking {pages(ROOT)} pages: {took}"
    return verdict(figures, f"{CHECK_SECONDS} s", took.wall <= CHECK_SECONDS)


def build(scratch: Path, runs: int, times: int) -> bool:
    ours = cost(projects.copy(scratch / "ours"), "insuto", "build", runs=runs)
    stock = cost(projects.stock(scratch / "stock"), "mkdocs", "build", "--quiet", runs=runs)
    ratio = ours.wall / stock.wall
    figures = (
        f"A verified build: {ours}\nStock Material: {stock}\n"
        f"  {ratio:.1f} times as long ({ours.cpu / stock.cpu:.1f} by CPU)"
    )
    return verdict(figures, f"{BUILD_RATIO} times", ratio <= BUILD_RATIO)


def scale(scratch: Path, runs: int, times: int) -> bool:
    """The large project is built once, with no bytecode for its engines and no records yet."""
    small = cost(projects.copy(scratch / "small"), "insuto", "build", runs=runs)
    project = projects.enlarged(scratch / "large", times)
    large = cost(project, "insuto", "build")
    ratio, most = large.wall / small.wall, times * SCALE_ALLOWANCE
    figures = (
        f"Building {pages(ROOT)} pages: {small}\nBuilding {pages(project)} pages: {large}\n"
        f"  {ratio:.1f} times as long ({large.cpu / small.cpu:.1f} by CPU)"
    )
    is_met = ratio <= most and large.megabytes < MOST_MEGABYTES
    return verdict(figures, f"{most:g} times, and {MOST_MEGABYTES} MB", is_met)


def serve(scratch: Path, runs: int, times: int) -> bool:
    project = Project.find(projects.copy(scratch / "served"))
    home = project.home(project.languages[0])
    longest = max(home.glob("*/rules/*.md"), key=lambda path: path.stat().st_size)
    name = longest.relative_to(home)
    waits = list(_edits_shown(project, name, runs))
    figures = (
        f"Saving {name}, the longest page of rules, until Chromium shows it: "
        f"{median(waits):.1f} s (at worst {max(waits):.1f} s)"
    )
    return verdict(figures, f"{SERVE_SECONDS} s", median(waits) <= SERVE_SECONDS)


def _edits_shown(project: Project, name: Path, runs: int) -> Iterator[float]:
    """Each edit is saved in every language, as it must be to pass."""
    port = free_port()
    url = f"http://127.0.0.1:{port}/{project.languages[0]}/{name.with_suffix('').as_posix()}/"
    with running(project.root, "insuto", "serve", "--port", str(port)), sync_playwright() as driver:
        await_text(url, "<article", seconds=PATIENCE_MS / 1000)
        browser = driver.chromium.launch(executable_path=find_chromium(), args=QUIET_START)
        page = browser.new_page()
        page.goto(url)
        for run in range(1, runs + 1):
            page.wait_for_timeout(3000)  # An author reads before the next edit.
            sentence = f"This was edited{' again' * run}."
            start = perf_counter()
            for path in (project.home(code) / name for code in project.languages):
                path.write_text(f"{path.read_text('utf-8')}\n{sentence}\n", "utf-8")
            page.get_by_text(sentence).wait_for(timeout=PATIENCE_MS)
            yield perf_counter() - start


MEASURES: dict[str, Callable[[Path, int, int], bool]] = {
    each.__name__: each for each in (check, build, scale, serve)
}


@click.command(help=__doc__)
@click.option("--runs", type=click.IntRange(min=1), default=3, show_default=True)
@click.option("--times", type=click.IntRange(min=2), default=10, show_default=True)
@click.argument("measures", nargs=-1, type=click.Choice(list(MEASURES)))
def main(runs: int, times: int, measures: tuple[str, ...]) -> None:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["NO_MKDOCS_2_WARNING"] = "1"
    with TemporaryDirectory() as scratch:
        met = [MEASURES[name](Path(scratch), runs, times) for name in measures or MEASURES]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
