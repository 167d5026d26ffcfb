"""A browser that lacks something is told so, and is not sent to find a better signal.

Chromium stands in for it, with that one thing taken away.
"""

import shutil

import pytest
from playwright.sync_api import expect
from tests.support.sites import serving

NO_LOOKBEHIND = """
window.RegExp = new Proxy(RegExp, {
  apply(make, _, [pattern, flags]) {
    if (String(pattern).includes("(?<")) throw new SyntaxError("invalid group specifier name");
    return make(pattern, flags);
  },
});"""
NO_MODULE_WORKERS = """
const { register } = ServiceWorkerContainer.prototype;
ServiceWorkerContainer.prototype.register = function (url) { return register.call(this, url) };"""
TOO_OLD = "This browser is too old"


@pytest.fixture
def site(ferry_site, tmp_path):
    return shutil.copytree(ferry_site, tmp_path / "site")


def run_first(script, line):
    """A worker is out of an init script's reach."""
    script.write_text(f"{line};\n{script.read_text('utf-8')}", "utf-8")


def make_a_move(page):
    page.locator(".insuto-exercise [data-choice=load]").first.click()
    return page.locator(".insuto-exercise .insuto-note--bad")


@pytest.mark.parametrize("lack", [NO_LOOKBEHIND, "delete Array.prototype.at"], ids=["regex", "at"])
def test_search(open_page, ferry_url, lack):
    page = open_page("about:blank")
    page.add_init_script(lack)
    page.goto(f"{ferry_url}en/ferry/")
    page.get_by_role("searchbox").fill("sinking")
    expect(page.locator(".insuto-search").get_by_text(TOO_OLD)).to_be_visible()
    page.goto(f"{ferry_url}ja/search/?q=沈没")
    expect(page.locator("article").get_by_text("ブラウザが古いため")).to_be_visible()


@pytest.mark.parametrize(
    "lack", ["WebAssembly.validate = () => false", "delete self.TransformStream"]
)
def test_the_engine(open_page, site, lack):
    run_first(site / "assets/insuto/live/worker.js", lack)
    with serving(site) as url:
        note = make_a_move(open_page(f"{url}en/ferry/tutorial/", own_runtime=True))
        expect(note).to_contain_text(TOO_OLD)
        expect(note.get_by_role("button", name="Try again")).to_have_count(0)


def test_a_networks_login_page_is_not_blamed_on_the_browser(open_page, site):
    next(site.rglob("*.wasm")).write_text("<h1>Log in to use the Wi-Fi</h1>")
    with serving(site) as url:
        note = make_a_move(open_page(f"{url}en/ferry/tutorial/", own_runtime=True))
        expect(note).to_contain_text("Check your connection")


@pytest.mark.parametrize(
    ("in_page", "in_worker"),
    [(NO_MODULE_WORKERS, ""), ("", "delete Promise.allSettled")],
    ids=["modules", "method"],
)
def test_keeping_a_game(open_page, site, in_page, in_worker):
    run_first(site / "assets/insuto/offline/worker.js", in_worker)
    with serving(site) as url:
        page = open_page("about:blank", expected_errors=["import statement"])
        page.add_init_script(in_page or ";")
        page.goto(f"{url}en/ferry/")
        page.get_by_role("button", name="Keep this game offline").click()
        expect(page.locator(".insuto-keep")).to_contain_text(TOO_OLD)
