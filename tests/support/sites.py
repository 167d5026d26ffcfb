"""Builds sites and serves them on localhost."""

import subprocess
import sys
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

SUB_PATH = "/some/where/"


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
