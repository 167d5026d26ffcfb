"""Keeps a built site in step with its sources, for `insuto serve`.

Every build is a new process, where each edited module is imported afresh. When only pages have been
edited, a draft of just those comes first, and the whole build follows in the background.
"""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import mkdtemp
from threading import Thread

import click

from insuto.verify import Project

Snapshot = dict[Path, tuple[int, int]]
"""Each source file's time and size."""
UNWATCHED = (".", "__pycache__")
"""How the names of caches, and of an editor's own files, start."""


class Job:
    """A process that builds into a folder of its own."""

    def __init__(self, scratch: Path, *command: str) -> None:
        self.out = Path(mkdtemp(dir=scratch))
        self._is_stopped = False
        self._process = subprocess.Popen(
            [sys.executable, "-B", "-X", "utf8", "-m", *command, self.out],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
        )

    def faults(self, given: str = "") -> str | None:
        """Wait for it. What it found wrong, if anything; None if it was stopped."""
        _, said = self._process.communicate(given)
        if self._is_stopped:
            return None
        click.echo(said, nl=False, err=True)
        return (said or "The build stopped short.") if self._process.returncode else ""

    def give_way(self) -> None:
        """Let the browser have the processor first, where the system allows."""
        with suppress(AttributeError, OSError):
            os.setpriority(os.PRIO_PROCESS, self._process.pid, 5)

    def stop(self) -> None:
        self._is_stopped = True
        self._process.kill()
        self._process.wait()

    def discard(self) -> None:
        self.stop()
        shutil.rmtree(self.out, ignore_errors=True)


class Rebuilder:
    """`reload` is called when a build in the background changes what a browser should show."""

    def __init__(
        self, project: Project, sources: set[Path], scratch: Path, reload: Callable[[], None]
    ) -> None:
        self.site = scratch / "none"
        self.faults = ""
        self._project, self._sources = project, sources
        self._scratch, self._reload = scratch, reload
        self._seen: Snapshot = {}
        self._built: Snapshot = {}
        self._build: Job | None = None
        self._background: Thread | None = None
        self._drafter: Job | None = None
        """Started ahead of the edit, so that the author does not wait for its imports."""

    def update(self) -> bool:
        """Wait until there is something to show for the sources. False if nothing was edited."""
        now = dict(each for source in self._sources for each in _files(source))
        # A passing check writes records, which is no reason for another; accepting a fault is.
        is_edited = now != self._seen if self.faults else self._changes(self._seen, now)
        if not is_edited:
            return False
        self._stop_building()
        self._seen, edited = now, self._changes(self._built, now)
        click.echo("Checking and building...")
        is_pages = all(self._is_page(path) and path in now for path in edited)
        if edited and is_pages and self._drafter:
            self._draft(self._drafter, edited, now)
        else:
            self._build = Job(self._scratch, "insuto", "build", "--out")
            self._finish(self._build, now)
        self._replace_drafter(Job(self._scratch, "insuto.cli.draft") if self._built else None)
        return True

    def close(self) -> None:
        self._stop_building()
        self._replace_drafter(None)

    def _draft(self, drafter: Job, pages: set[Path], now: Snapshot) -> None:
        self.faults = drafter.faults(json.dumps(sorted(map(str, pages)))) or ""
        if self.faults:
            click.echo("Waiting for an edit.")
            return
        drafts = {
            path.relative_to(drafter.out): path.read_bytes() for path in drafter.out.rglob("*.html")
        }
        for path, content in drafts.items():
            (self.site / path).parent.mkdir(parents=True, exist_ok=True)
            (self.site / path).write_bytes(content)
        click.echo("The edited pages are up to date. Checking and building the rest...")
        self._build = build = Job(self._scratch, "insuto", "build", "--out")
        build.give_way()

        def follow() -> None:
            if self._finish(build, now) and (self.faults or not _holds(self.site, drafts)):
                self._reload()

        self._background = Thread(target=follow)
        self._background.start()

    def _finish(self, build: Job, now: Snapshot) -> bool:
        """Take up a whole build's result, unless it was stopped."""
        faults, spent = build.faults(), build.out
        if faults == "":
            spent, self.site, self._built = self.site, build.out, now
        if faults is not None:
            self.faults = faults
            click.echo("Waiting for an edit." if faults else "The site is up to date.")
        shutil.rmtree(spent, ignore_errors=True)
        return faults is not None

    def _stop_building(self) -> None:
        if self._build:
            self._build.stop()
        if self._background:
            self._background.join()

    def _replace_drafter(self, drafter: Job | None) -> None:
        if self._drafter:
            self._drafter.discard()
        self._drafter = drafter

    def _changes(self, before: Snapshot, after: Snapshot) -> set[Path]:
        changed = {path for path, _ in before.items() ^ after.items()}
        return {path for path in changed if not path.is_relative_to(self._project.translations)}

    def _is_page(self, path: Path) -> bool:
        """A new page changes every page's menu, so it is not drafted."""
        return path.suffix == ".md" and path in self._built and bool(self._project.locate(path))


def _files(path: Path) -> Iterator[tuple[Path, tuple[int, int]]]:
    with suppress(OSError):  # It need not exist, and may vanish as an editor saves it.
        if path.is_dir():
            for each in (each for each in path.iterdir() if not each.name.startswith(UNWATCHED)):
                yield from _files(each)
        else:
            status = path.stat()
            yield path, (status.st_mtime_ns, status.st_size)


def _holds(site: Path, files: dict[Path, bytes]) -> bool:
    return all(
        (site / path).is_file() and (site / path).read_bytes() == content
        for path, content in files.items()
    )
