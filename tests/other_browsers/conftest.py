"""WebKit and Firefox at a phone's size, through Selenium: Playwright needs builds of its own."""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from tests.conftest import unavailable
from tests.support.phone import HEIGHT, WIDTH, Phone

QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "browser.region.network.url": "",
    "dom.push.connection.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,  # Stops whatever the rest miss. The site needs no name.
    "network.proxy.type": 0,
    "network.trr.mode": 5,
}
LIGHT_WEBKIT = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "JSC_useOMGJIT": "false"}
"""Compositing with no graphics card, and optimising WebAssembly, slow the engine's start."""
NARROW_TOOLBAR = "* { min-width: 0; margin: 0; padding: 0; font-size: 4px; }"
"""Without this, the toolbar keeps WebKit's window wider than a phone."""


def pytest_addoption(parser):
    parser.addoption("--site", type=Path, default="site", help="this project's site, as built")


def program(name):
    return shutil.which(name) or unavailable(f"`{name}` is not on PATH: see how .ci/run gets it")


@contextmanager
def webkit(settings):
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=os.environ | LIGHT_WEBKIT)
    (settings / "gtk-3.0").mkdir()
    (settings / "gtk-3.0/gtk.css").write_text(NARROW_TOOLBAR)
    with webdriver.WebKitGTK(service=service) as driver:
        toolbar = driver.execute_script("return outerHeight - innerHeight")
        driver.set_window_size(WIDTH, HEIGHT + toolbar)
        yield driver


@contextmanager
def firefox(_settings):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("--headless")
    options.enable_bidi = True  # Its window cannot be as narrow as a phone, but its viewport can.
    for name, value in QUIET_FIREFOX.items():
        options.set_preference(name, value)
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        driver.browsing_context.set_viewport(
            context=driver.current_window_handle, viewport={"width": WIDTH, "height": HEIGHT}
        )
        yield driver


@pytest.fixture(scope="session")
def built_site(pytestconfig):
    site = pytestconfig.getoption("site").resolve()
    if not (site / "index.html").exists():
        pytest.exit(f"{site} holds no site: run `make build` first", pytest.ExitCode.USAGE_ERROR)
    return site


@pytest.fixture(scope="session", params=[webkit, firefox])
def phone(request, built_site, tmp_path_factory):
    settings = tmp_path_factory.mktemp("settings")
    with pytest.MonkeyPatch.context() as patch:
        # Selenium's manager would download drivers and send statistics, were it ever called.
        patch.setenv("SE_OFFLINE", "true")
        patch.setenv("SE_AVOID_STATS", "true")
        patch.setenv("XDG_CONFIG_HOME", str(settings))
        with request.param(settings) as driver:
            yield Phone(driver)
