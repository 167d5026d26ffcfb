"""Builds sites and serves them on localhost."""

import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.request import ProxyHandler, build_opener

SUB_PATH = "/some/where/"
PATIENCE = 60
"""Seconds after which a server is taken to be stuck."""


def run(project, *command):
    """Run a Python module in a project's folder, in a process of its own."""
    return subprocess.run(
        [sys.executable, "-m", *map(str, command)],
        cwd=project,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )


def build_site(project, out):
    done = run(project, "insuto", "build", "--out", out)
    assert done.returncode == 0, done.stdout + done.stderr
    return out


class Handler(SimpleHTTPRequestHandler):
    """Serves a site under a sub-path only, so that an absolute URL in it fails."""

    def translate_path(self, path):
        inside = path.removeprefix(SUB_PATH) if path.startswith(SUB_PATH) else "no-such-file"
        return super().translate_path(f"/{inside}")

    def end_headers(self):
        self.send_header("Access-Control-Allow-Origin", "*")  # for the runtime that tests share
        super().end_headers()

    def log_message(self, *args):
        pass


@contextmanager
def serving(folder):
    """Serve a built site on a free port. Gives the URL of its root."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder)) as server:
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        finally:
            server.shutdown()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def running(project, *command):
    """Gives the file that the command's output goes to."""
    log = project.parent / "terminal.txt"
    with log.open("wb") as terminal:
        process = subprocess.Popen(
            [sys.executable, "-m", *command], cwd=project, stdout=terminal, stderr=terminal
        )
    try:
        yield log
        assert process.poll() is None, log.read_text("utf-8")
    finally:
        process.terminate()
        process.wait()


def fetch(url):
    with build_opener(ProxyHandler({})).open(url, timeout=PATIENCE) as response:
        return response.read().decode()


def await_text(url, text, seconds=PATIENCE):
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with suppress(OSError):
            if text in fetch(url):
                return
        time.sleep(0.1)
    raise AssertionError(f"{url} never showed {text!r}")
