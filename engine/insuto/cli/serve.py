"""`insuto serve`."""

import logging
import os
import signal
import socket
import sys
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any

import click
from mkdocs.livereload import LiveReloadServer

from insuto.cli.failure import BadUsage
from insuto.cli.rebuilding import Rebuilder
from insuto.cli.reporting import project_of
from insuto.pages.project import Project
from insuto.site.templating import render

HOST = "127.0.0.1"
FAULTS_PAGE = ".faults.html"
PAUSE = 0.2
"""Seconds between looks at the sources."""


@click.command()
@click.option("--port", "-p", type=click.IntRange(1, 65535), default=8000, show_default=True)
def serve(port: int) -> None:
    """Check, build and serve the site on this computer, and again after every edit."""
    logging.getLogger("mkdocs").setLevel(logging.ERROR)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    sys.dont_write_bytecode = True  # Within a second, a cache file can outlive an edit.
    _require_free(port)
    project = project_of()
    with TemporaryDirectory(prefix="insuto-") as folder:
        server = Preview(project, Path(folder), port)
        try:
            with suppress(KeyboardInterrupt):
                server.rebuilder.poll()
                # Examples are run in the main thread, where a signal can stop one that hangs.
                Thread(target=server.serve, daemon=True).start()
                while True:
                    time.sleep(PAUSE)
                    server.rebuilder.poll()
        finally:
            server.shutdown()
            server.rebuilder.close()


def _require_free(port: int) -> None:
    """The server takes the port only after the first build, which is a long wait for an error."""
    try:
        socket.create_server((HOST, port)).close()
    except OSError as error:
        raise BadUsage(
            f"cannot serve on port {port}: {os.strerror(error.errno or 0).lower()}; "
            "stop what is using it, or choose another with --port"
        ) from None


class Preview(LiveReloadServer):
    """Serves the site, or for as long as it has faults, a list of them in place of every page."""

    def __init__(self, project: Project, folder: Path, port: int) -> None:
        super().__init__(lambda: None, HOST, port, str(folder), polling_interval=0.05)
        self.build_delay = 0
        self.error_handler = self._error_page
        # MkDocs reloads the browsers whenever what it watches has changed.
        (signals := folder / "reload").mkdir()
        self.watch(str(signals))
        self.rebuilder = Rebuilder(project, folder, (signals / "now").touch)

    def server_activate(self) -> None:
        super().server_activate()
        click.echo(f"Serving on {self.url} (Ctrl+C stops it)")

    def serve_request(self, environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
        if environ["PATH_INFO"].endswith(("/", ".html")):
            with self.rebuilder.busy:
                if faults := self.rebuilder.faults:
                    self._write_faults(faults)
                    environ["PATH_INFO"] = f"/{FAULTS_PAGE}"
        self.root = str(self.rebuilder.site)
        return super().serve_request(environ, start_response)

    def _write_faults(self, report: str) -> None:
        page = render("faults.html", site_name="Insuto", languages=["en"], report=report)
        self.rebuilder.site.mkdir(exist_ok=True)
        (self.rebuilder.site / FAULTS_PAGE).write_text(page, "utf-8")

    def _error_page(self, code: int) -> bytes | None:
        page = self.rebuilder.site / f"{code}.html"
        return page.read_bytes() if page.is_file() else None
