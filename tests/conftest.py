"""Fixtures for tests in a real browser."""

import os
import re
import shutil
from pathlib import Path

import pytest
from filelock import FileLock
from playwright.sync_api import expect, sync_playwright

from tests.support.projects import rulebook  # noqa: F401 (a fixture for every test)
from tests.support.sites import build_site, serving
from tests.support.warm_runtime import WarmRuntime

ROOT = Path(__file__).parent.parent
CHROMIUM_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser")
"""The first is the same browser without its windows, and opens a profile much sooner."""
OTHER_HOSTS = re.compile(r"^https?://(?!127\.0\.0\.1[:/])")
QUIET_START = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
)


def pytest_collection_modifyitems(items):
    for item in items:
        if {"chromium", "site_dir"} & set(getattr(item, "fixturenames", ())):
            item.add_marker("browser")


def unavailable(reason):
    """Skip a test whose tool cannot be had, except in CI, where it fails."""
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)


def find_chromium():
    return next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)


@pytest.fixture(scope="session")
def chromium():
    """The path of the browser."""
    if path := find_chromium():
        return path
    return unavailable("this test needs a browser: install Chromium, so that `chromium` is on PATH")


@pytest.fixture(scope="session")
def browser(chromium):
    expect.set_options(timeout=30_000)  # So that a busy machine fails no test.
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=QUIET_START)
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def warm_runtime(browser):
    return WarmRuntime(browser)


@pytest.fixture
def open_page(browser, warm_runtime):
    """Opens a URL in a fresh profile. An error or a request to another host fails the test.

    Errors whose text holds one of `expected_errors` are let through. Unless the page has its
    `own_runtime`, it shares one that has already started.
    """
    contexts, complaints = [], []

    def open_page(url, width=1280, height=800, expected_errors=(), own_runtime=False, **options):
        def complain(text):
            if not any(expected in text for expected in expected_errors):
                complaints.append(text)

        def heard(message):
            if message.type == "error":
                complain(f"{message.text} ({message.location.get('url')})")

        def turn_away(route):
            complain(f"a request to another host: {route.request.url}")
            route.abort()

        context = browser.new_context(viewport={"width": width, "height": height}, **options)
        contexts.append(context)
        context.route(OTHER_HOSTS, turn_away)
        context.on("console", heard)
        context.on("weberror", lambda error: complain(str(error.error)))
        if not own_runtime:
            warm_runtime.serve(context)
        page = context.new_page()
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not complaints


@pytest.fixture(scope="session")
def site_dir(tmp_path_factory):
    """This project's own site, built once however many processes share the tests."""
    base = tmp_path_factory.getbasetemp()
    site = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "own-site"
    with FileLock(site.with_suffix(".lock")):
        return site if site.exists() else build_site(ROOT, site)


@pytest.fixture(scope="session")
def site_url(chromium, site_dir):
    with serving(site_dir) as url:
        yield url
