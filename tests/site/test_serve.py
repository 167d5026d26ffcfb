"""`insuto serve` and plain `mkdocs serve`, with edits made while they run."""

import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest
from tests.support.projects import edit
from tests.support.sites import run

PATIENCE = 60
"""Seconds after which a server is taken to be stuck."""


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


def await_text(url, text):
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        with suppress(OSError):
            if text in fetch(url):
                return
        time.sleep(0.1)
    pytest.fail(f"{url} never showed {text!r}")


def test_a_kept_game_never_hides_an_edit(rulebook, open_page):
    port = free_port()
    url = f"http://127.0.0.1:{port}/en/ferry/rules/"
    with running(rulebook, "insuto", "serve", "--port", str(port)):
        await_text(url, "holds 7 crates")
        page = open_page(url, expected_errors=["/livereload/"])
        page.get_by_role("button", name="Keep this game offline").click()
        page.get_by_text("This game is kept").wait_for()
        edit(rulebook / "ferry/rules.py", "CAPACITY = 7", "CAPACITY = 8")
        page.get_by_text("docs/en/ferry/rules.md:11: ").wait_for(timeout=PATIENCE * 1000)
        page.close()


def test_the_browser_follows_edits_through_faults_and_back(rulebook, open_page):
    engine, port = rulebook / "ferry/rules.py", free_port()
    url = f"http://127.0.0.1:{port}/en/ferry/rules/"
    edit(engine, "CAPACITY = 7", "CAPACITY = 8")
    with running(rulebook, "insuto", "serve", "--port", str(port)) as terminal:
        await_text(url, "docs/en/ferry/rules.md:11: ")
        assert "docs/en/ferry/rules.md:11: " in terminal.read_text("utf-8")
        page = open_page(url)
        page.set_default_timeout(PATIENCE * 1000)

        edit(engine, "CAPACITY = 8", "CAPACITY = 7")
        page.get_by_text("An empty ferry cannot sail.").wait_for()
        with pytest.raises(HTTPError) as missing:
            fetch(f"{url}nowhere/")
        with missing.value as response:
            assert "ページが見つかりません" in response.read().decode()

        edit(rulebook / "examples/ferry/first-load.pycon", "\n4", "\n5")
        page.get_by_text("examples/ferry/first-load.pycon:4: ").wait_for()
        page.close()


def test_mkdocs_serve_imports_an_edited_engine_afresh(rulebook):
    address = f"127.0.0.1:{free_port()}"
    with running(rulebook, "mkdocs", "serve", "--dev-addr", address):
        await_text(f"http://{address}/ja/ferry/rules/", 'height="60"')
        edit(rulebook / "ferry/__init__.py", 'height="60"', 'height="59"')
        await_text(f"http://{address}/ja/ferry/rules/", 'height="59"')


def test_a_busy_port_is_named(rulebook):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
        done = run(rulebook, "insuto", "serve", "--port", port)
    assert done.returncode == 2
    assert done.stderr.startswith(f"cannot serve on port {port}: ")
