"""Keeping the toy game on the device, with a server that fails and is updated as real ones are."""

import json
import shutil
from contextlib import contextmanager
from functools import partial
from http.server import ThreadingHTTPServer
from threading import Event, Thread

import pytest
from playwright.sync_api import expect
from tests.support import ferry
from tests.support.projects import copy_rulebook, edit
from tests.support.sites import SUB_PATH, Handler, build_site, run
from tests.support.trying import ruling
from tests.support.widgets import PHONE, follow, press, show_code

from insuto.core.address import Line, write

KEPT_BUILDS = """async () => {
  const ledger = await caches.match(new URL("../../../kept/copies", location.href));
  return ledger ? (await ledger.json()).items.map((copy) => copy.build) : [];
}"""
STORED = """async () => {
  const names = (await caches.keys()).filter((name) => name.startsWith("insuto-kept"));
  const keys = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  return keys.flat().map((request) => request.url.split("/").at(-1));
}"""
ENGINE = """() => fetch("../../../assets/insuto/engine/ferry.en.json")
  .then((response) => response.json()).then((manifest) => manifest.bundle, () => null)"""


@pytest.fixture(scope="module")
def builds(chromium, tmp_path_factory):
    """The site, and the site after its goal was lowered."""
    folder = tmp_path_factory.mktemp("offline")
    project = copy_rulebook(folder / "project")
    for language in ("en", "ja"):
        edit(project / "docs" / language / "index.md", "{#home}", "{#home}\n\n@games")
        (project / "docs" / language / "ferry/try-it.md").write_text("# ? {#try-it}\n\n@try-it\n")
    old = build_site(project, folder / "old")
    edit(project / "ferry/rules.py", "GOAL = 12", "GOAL = 11")
    edit(project / "docs/en/ferry/rules.md", "[12]{GOAL}", "[11]{GOAL}")
    edit(project / "docs/ja/ferry/rules.md", "[12個]{GOAL}", "[11個]{GOAL}")
    run(project, "insuto", "accept")
    return old, build_site(project, folder / "new")


class Host(Handler):
    """Drops the requests whose path holds `server.lost`, and stalls until `server.answering`."""

    def do_GET(self):  # noqa: N802
        self.directory = self.server.folder
        del self.headers["If-Modified-Since"]
        self.server.answering.wait()
        if self.server.lost is None or self.server.lost not in self.path:
            super().do_GET()


@contextmanager
def hosting(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory=folder)) as server:
        server.folder, server.lost, server.answering = folder, None, Event()
        server.url = f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        server.answering.set()
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield server
        finally:
            server.answering.set()
            server.shutdown()


@pytest.fixture
def host(builds):
    with hosting(builds[0]) as server:
        yield server


def keep(page):
    page.get_by_role("button", name="Keep this game offline").click()
    expect(page.locator(".insuto-keep")).to_contain_text("This game is kept")


def packing_list(site):
    return json.loads((site / "assets/insuto/offline/packing/games/ferry.json").read_bytes())


def engine_of(site):
    return json.loads((site / "assets/insuto/engine/ferry.en.json").read_bytes())["bundle"]


def build_of(site):
    return packing_list(site)["build"]


def eventually(page, script, wanted):
    """The worker renews a copy in its own time."""
    for _ in range(300):
        if set(page.evaluate(script)) == wanted:
            return
        page.wait_for_timeout(100)
    assert set(page.evaluate(script)) == wanted


def test_one_tap_keeps_the_pages_the_search_and_the_engine(open_page, host):
    page = open_page(f"{host.url}en/ferry/rules/", own_runtime=True)
    expect(page.locator(".insuto-keep")).to_contain_text(" MB.")
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
    keep(page)
    host.lost = "/"
    page.get_by_role("searchbox").fill("sinking")
    expect(page.locator(".insuto-search a").first).to_contain_text("Sinking")

    page.goto(f"{host.url}ja/search/?q=沈没")
    follow(page.locator("article a").first)
    example = page.locator("#example-first-load")
    show_code(example)
    press(example, "edit")
    example.locator("textarea").fill(">>> from ferry.rules import CAPACITY\n>>> CAPACITY\n7")
    press(example, "run")
    expect(example).to_have_attribute("data-result", "passed")

    link = write(ferry.RULESET, Line(ferry.Position(), ("sail",), made=1))
    page.goto(f"{host.url}en/ferry/try-it/#position={link}")
    expect(ruling(page)).to_contain_text("An empty ferry cannot sail.")
    expect(ruling(page).locator(".insuto-badge")).to_have_text("Unconfirmed")
    page.evaluate("location.hash = 'example=first-load'")
    press(page.locator(".insuto-try"), "to-the-end")
    expect(ruling(page)).to_have_attribute("data-rule", "loading")

    page.goto(f"{host.url}en/manual/writing/")
    expect(page.get_by_role("heading", name="this page is not kept")).to_be_visible()
    follow(page.get_by_role("link", name="Ferry").first)
    page.get_by_role("button", name="Remove the offline copy").click()
    expect(page.locator(".insuto-keep")).to_contain_text("is removed")
    assert page.evaluate(STORED) == []
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
    host.lost = None
    keep(page)


def test_an_overview_offers_it_at_the_top_and_the_home_page_marks_what_is_kept(open_page, host):
    page = open_page(f"{host.url}en/", **PHONE)
    page.wait_for_load_state("networkidle")
    expect(page.get_by_text("Kept offline")).to_be_hidden()
    page.goto(f"{host.url}en/ferry/")
    expect(page.locator("h1 + p + .insuto-keep").get_by_role("button")).to_be_in_viewport(ratio=1)
    expect(page.locator(".insuto-keep")).to_contain_text("search and engine")
    keep(page)
    host.lost = "/"
    page.goto(f"{host.url}en/")
    expect(page.get_by_text("Kept offline")).to_be_visible()


def test_a_new_build_replaces_the_copy_whole_or_not_at_all(open_page, host, builds):
    old, new = builds
    url = f"{host.url}en/ferry/rules/"
    page = open_page(url, expected_errors=["net::ERR_FAILED"])
    keep(page)
    old_page = page.context.new_page()
    old_page.goto(url)

    host.folder, host.lost = new, ".zip"
    page.reload()
    expect(page.locator("article")).to_contain_text("at least 11 crates")
    host.lost = "/"
    assert page.evaluate(ENGINE) is None, "the new page was given the old engine"
    page.reload()
    expect(page.locator("article")).to_contain_text("at least 12 crates")
    assert page.evaluate(ENGINE) == engine_of(old)

    host.lost = None
    page.reload()
    eventually(page, KEPT_BUILDS, {build_of(new), build_of(old)})
    host.lost = "/"
    page.reload()
    expect(page.locator("article")).to_contain_text("at least 11 crates")
    assert (page.evaluate(ENGINE), old_page.evaluate(ENGINE)) == (engine_of(new), engine_of(old))

    old_page.close()
    host.lost = None
    page.reload()
    wanted = {digest for digest, _ in packing_list(new)["files"].values()}
    eventually(page, STORED, {*wanted, "copies", "pins"})


def test_a_download_that_fails_keeps_nothing_and_can_be_tried_again(open_page, host, tmp_path):
    whole, page = host.folder, open_page(f"{host.url}en/ferry/rules/")
    button, strip = page.get_by_role("button", name="Keep this game"), page.locator(".insuto-keep")
    host.lost = ".zip"
    button.click()
    expect(strip).to_contain_text("The download stopped")
    half_uploaded = shutil.copytree(whole, tmp_path / "site")
    (half_uploaded / engine_of(whole)).write_text("another engine")
    host.folder, host.lost = half_uploaded, None
    button.click()
    expect(strip).to_contain_text("The site is being updated")
    assert page.evaluate(KEPT_BUILDS) == []
    host.folder = whole
    keep(page)


def test_a_server_that_does_not_answer_counts_as_no_signal(browser, host):
    # Any name under `localhost` is this computer, but is not taken for an author's preview.
    url = host.url.replace("127.0.0.1", "rules.localhost")
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{url}en/ferry/")
        keep(page)
        host.answering.clear()
        page.goto(f"{url}en/ferry/rules/")
        expect(page.locator("article")).to_contain_text("at least 12 crates")


def test_another_site_at_the_same_address_is_not_hidden_by_the_copy(open_page, host, tmp_path):
    page = open_page(f"{host.url}en/ferry/")
    keep(page)
    (tmp_path / "en/ferry").mkdir(parents=True)
    (tmp_path / "en/ferry/index.html").write_text('<link rel="icon" href="data:,"><h1>Other</h1>')
    host.folder = tmp_path
    page.reload()
    expect(page.get_by_role("heading")).to_have_text("Other")


@pytest.mark.parametrize(
    "block",
    [
        "delete Navigator.prototype.serviceWorker",
        "ServiceWorkerContainer.prototype.getRegistration = () => Promise.reject(new Error())",
    ],
)
def test_where_nothing_can_be_stored_nothing_is_offered(open_page, host, block):
    page = open_page(f"{host.url}en/")
    page.add_init_script(block)
    page.goto(f"{host.url}en/ferry/rules/")
    page.get_by_role("searchbox").fill("sinking")
    expect(page.locator(".insuto-search a").first).to_contain_text("Sinking")
    expect(page.locator(".insuto-keep")).to_be_hidden()


def test_a_full_device_is_told_and_left_as_it_was(open_page, host):
    page = open_page(f"{host.url}en/ferry/rules/")
    quota = {"origin": host.url.removesuffix(SUB_PATH), "quotaSize": 2_000_000}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    page.get_by_role("button", name="Keep this game").click()
    expect(page.locator(".insuto-keep")).to_contain_text("no room")
    assert page.evaluate(STORED) == []


def test_the_browser_finds_an_app_that_it_can_install(open_page, host):
    page = open_page(f"{host.url}ja/ferry/rules/")
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["errors"] == []
    manifest = found["manifest"]
    assert (manifest["startUrl"], manifest["scope"]) == (f"{host.url}ja/", host.url)
    assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}
    assert all(page.request.get(icon["url"]).ok for icon in manifest["icons"])
