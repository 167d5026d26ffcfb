"""Keeps a built site in step with its sources, for `insuto serve`.

A whole build is a new process, where each edited module is imported afresh. When only pages have
been edited, their articles are replaced at once, and the whole build follows in the background.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile, mkdtemp
from threading import Lock

import click

from insuto.core import BadInput
from insuto.pages.faults import Unreadable
from insuto.pages.project import Project
from insuto.site import sources
from insuto.site.stage import Stopped, stage
from insuto.verify.selection import Selection

Snapshot = dict[Path, tuple[int, int]]
"""Each source file's time and size."""
UNWATCHED = (".", "__pycache__")
"""How the names of caches, and of an editor's own files, start."""


class Build:
    """A process that builds the whole site into a folder of its own."""

    def __init__(self, project: Project, scratch: Path, snapshot: Snapshot) -> None:
        self.out = Path(mkdtemp(dir=scratch))
        self.snapshot = snapshot
        self._log = TemporaryFile("w+", encoding="utf-8", errors="replace")  # noqa: SIM115
        command = [sys.executable, "-BXutf8", "-m", "insuto", "build", "--out", str(self.out)]
        self.process = subprocess.Popen(
            command, cwd=project.root, stdout=subprocess.DEVNULL, stderr=self._log
        )
        with suppress(AttributeError, OSError):  # The browser comes first, where the system allows.
            os.setpriority(os.PRIO_PROCESS, self.process.pid, 5)

    def faults(self) -> str:
        """Wait for it, and give what it found wrong."""
        has_failed = self.process.wait()
        with self._log as log:
            log.seek(0)
            click.echo(said := log.read(), nl=False, err=True)
        return (said or "The build stopped short.") if has_failed else ""

    def discard(self) -> None:
        self.process.kill()
        self.process.wait()
        self._log.close()
        shutil.rmtree(self.out, ignore_errors=True)


class Rebuilder:
    """`reload` is called whenever a browser should show something else."""

    def __init__(self, project: Project, scratch: Path, reload: Callable[[], None]) -> None:
        self.site = scratch / "none"
        self.faults = ""
        self.busy = Lock()
        """Held while there is nothing to show for the sources as they are."""
        self._project, self._scratch, self._reload = project, scratch, reload
        self._seen: Snapshot = {}
        self._built: Snapshot = {}
        self._snippets: set[Path] = set()
        self._drafts: dict[str, str] = {}
        self._build: Build | None = None

    def poll(self) -> None:
        """Take up an edit, or else a build that has ended in the background."""
        watched = sources.sources(self._project) | self._snippets
        now = dict(each for source in watched for each in _files(source))
        # A passing check writes records, which is no reason for another; accepting a fault is.
        if now != self._seen if self.faults else self._changes(self._seen, now):
            self.close()
            with self.busy:
                self._update(now)
            self._reload()
            self._watch_snippets()
            self._warm_up()
        elif self._build and self._build.process.poll() is not None:
            self._finish(self._build)
            if self.faults or any(self._page(path) != html for path, html in self._drafts.items()):
                self._reload()

    def close(self) -> None:
        if self._build:
            self._build.discard()
            self._build = None

    def _update(self, now: Snapshot) -> None:
        click.echo("Checking and building...")
        self._seen, edited = now, self._changes(self._built, now)
        # A new page changes every page's menu, so it is not drafted.
        if edited and all(
            self._is_page(path) and path in now and path in self._built for path in edited
        ):
            self.faults = self._draft(sorted(edited))
            if self.faults:
                click.echo(f"{self.faults}\nWaiting for an edit.", err=True)
            else:
                click.echo("The edited pages are up to date. Checking and building the rest...")
                self._build = Build(self._project, self._scratch, now)
            return
        self._build = Build(self._project, self._scratch, now)
        self._watch_snippets()
        self._finish(self._build)
        sources.forget(self._project)
        with suppress(Unreadable):
            self._project = Project.load(self._project.config)

    def _draft(self, pages: list[Path]) -> str:
        try:
            staged = stage(self._project, pages).pages
        except (Stopped, Unreadable, BadInput) as error:
            return str(error)
        files = {self._project.destination(path): page for path, page in staged.items()}
        try:
            self._drafts = {
                path: page.with_article(self._page(path)) for path, page in files.items()
            }
        except BadInput:  # A plugin has taken the marks out, so the page must wait for the build.
            self._drafts = dict.fromkeys(files, "")
            return ""
        for path, html in self._drafts.items():
            (self.site / path).write_text(html, "utf-8")
        return ""

    def _finish(self, build: Build) -> None:
        self._build, self.faults, spent = None, build.faults(), build.out
        if not self.faults:
            spent, self.site, self._built = self.site, build.out, build.snapshot
        click.echo("Waiting for an edit." if self.faults else "The site is up to date.")
        shutil.rmtree(spent, ignore_errors=True)

    def _watch_snippets(self) -> None:
        """One that has only now been included has not been edited."""
        for path in sources.snippets(self._project) - self._snippets:
            self._snippets.add(path)
            if path not in self._seen:
                self._seen.update(_files(path))

    def _warm_up(self) -> None:
        """Import the engines ahead of the next edit, so that the author does not wait for them."""
        with suppress(Unreadable):
            for game in () if self._build or self.faults else self._project.games:
                Selection(self._project, game)

    def _page(self, path: str) -> str:
        file = self.site / path
        return file.read_text("utf-8") if file.is_file() else ""

    def _changes(self, before: Snapshot, after: Snapshot) -> set[Path]:
        changed = {path for path, _ in before.items() ^ after.items()}
        return {path for path in changed if not path.is_relative_to(self._project.translations)}

    def _is_page(self, path: Path) -> bool:
        docs = self._project.docs
        is_markdown = path.suffix == ".md" and path.is_relative_to(docs)
        return is_markdown and bool(self._project.locate(path.relative_to(docs).as_posix()))


def _files(path: Path) -> Iterator[tuple[Path, tuple[int, int]]]:
    with suppress(OSError):  # It need not exist, and may vanish as an editor saves it.
        if path.is_dir():
            for each in (each for each in path.iterdir() if not each.name.startswith(UNWATCHED)):
                yield from _files(each)
        else:
            status = path.stat()
            yield path, (status.st_mtime_ns, status.st_size)
