"""`insuto serve`."""

import logging
import os
import signal
import socket
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock
from typing import Any

import click
from mkdocs.livereload import LiveReloadServer
from watchdog.observers.polling import PollingObserverVFS

from insuto.cli.failure import BadUsage
from insuto.cli.rebuilding import UNWATCHED, Rebuilder
from insuto.cli.reporting import project_of
from insuto.site.sources import sources
from insuto.site.templating import render
from insuto.verify import Project

HOST = "127.0.0.1"
FAULTS_PAGE = ".faults.html"


@click.command()
@click.option("--port", "-p", type=click.IntRange(1, 65535), default=8000, show_default=True)
def serve(port: int) -> None:
    """Check, build and serve the site on this computer, and again after every edit."""
    logging.getLogger("mkdocs").setLevel(logging.ERROR)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with project_of() as project, TemporaryDirectory(prefix="insuto-") as folder:
        server = Preview(project, Path(folder), port)
        try:
            with suppress(KeyboardInterrupt):
                server.run()
        finally:
            server.shutdown()


class Preview(LiveReloadServer):
    """Serves the site, or for as long as it has faults, a list of them in place of every page."""

    def __init__(self, project: Project, folder: Path, port: int) -> None:
        super().__init__(self.rebuild, HOST, port, str(folder))
        self._port = port
        self._is_stale = False
        self._building = Lock()
        self.error_handler = self._error_page
        wanted = sources(project)
        self._rebuilder = Rebuilder(project, wanted, folder, self._reload)
        self.observer = Watcher(wanted)  # type: ignore[assignment]
        outside = (path for path in wanted if not path.is_relative_to(project.root))
        for path in (project.root, *outside):
            self.watch(str(path))

    def run(self) -> None:
        # MkDocs takes the port only after the first build, which is a long wait for an error.
        with self._naming_the_port():
            socket.create_server((HOST, self._port)).close()
        self.observer.start()
        self.rebuild()
        self.serve()  # type: ignore[no-untyped-call]

    def server_bind(self) -> None:
        with self._naming_the_port():
            super().server_bind()
        click.echo(f"Serving on {self.url} (Ctrl+C stops it)")

    @contextmanager
    def _naming_the_port(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise BadUsage(
                f"cannot serve on port {self._port}: {os.strerror(error.errno or 0).lower()}; "
                "stop what is using it, or choose another with --port"
            ) from None

    def shutdown(self, wait: bool = False) -> None:
        super().shutdown(wait)
        self._rebuilder.close()

    def rebuild(self) -> None:
        with self._building:
            is_stale, self._is_stale = self._is_stale, False
            if not (self._rebuilder.update() or is_stale):
                self._wanted_epoch = self._visible_epoch  # So no browser reloads.

    def _reload(self) -> None:
        """MkDocs reloads the browsers only after a rebuild, so ask it for one."""
        self._is_stale = True
        with self._rebuild_cond:
            self._want_rebuild = True
            self._rebuild_cond.notify_all()

    def serve_request(self, environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
        if environ["PATH_INFO"].endswith(("/", ".html")):
            with self._building:
                if faults := self._rebuilder.faults:
                    self._write_faults(faults)
                    environ["PATH_INFO"] = f"/{FAULTS_PAGE}"
        self.root = str(self._rebuilder.site)
        return super().serve_request(environ, start_response)

    def _write_faults(self, report: str) -> None:
        page = render("faults.html", site_name="Insuto", languages=["en"], report=report)
        self._rebuilder.site.mkdir(exist_ok=True)
        (self._rebuilder.site / FAULTS_PAGE).write_text(page, "utf-8")

    def _error_page(self, code: int) -> bytes | None:
        page = self._rebuilder.site / f"{code}.html"
        return page.read_bytes() if page.is_file() else None


class Watcher(PollingObserverVFS):
    """Looks only at the wanted paths, and not at caches or an editor's hidden files in them."""

    def __init__(self, wanted: set[Path]) -> None:
        super().__init__(os.stat, self._entries, polling_interval=0.2)  # type: ignore[arg-type]
        self._wanted = wanted

    def start(self) -> None:
        """It is started early, so that an edit during the first build is not missed."""
        if not self.is_alive():
            super().start()

    def _entries(self, folder: str) -> Iterator[os.DirEntry[str]]:
        is_inside = any(Path(folder).is_relative_to(path) for path in self._wanted)
        for entry in list(os.scandir(folder)):
            if is_inside:
                if not entry.name.startswith(UNWATCHED):
                    yield entry
            elif any(path.is_relative_to(entry.path) for path in self._wanted):
                yield entry
