"""A link to a rule outlives the rule's page."""

import re

import pytest
from playwright.sync_api import expect
from tests.support.projects import copy_rulebook, edit
from tests.support.sites import Handler, run, serving


@pytest.fixture(scope="module", params=["mkdocs", "zensical"])
def site(request, chromium, tmp_path_factory):
    """`winning`, once `victory`, has left `rules.md` for `end.md`. There is no `old.md`.

    `tutorial.md` has been split into a folder.
    """
    project = copy_rulebook(tmp_path_factory.mktemp("moved") / "project")
    for page in project.glob("docs/*/ferry/rules.md"):
        stays, moves = re.split(r"(?=## \w+ {#winning)", page.read_text("utf-8"))
        page.write_text(stays, "utf-8")
        moves = moves.replace(".rule}", ".rule was=victory}")
        page.with_name("end.md").write_text(f"# End {{#end}}\n\n{moves}", "utf-8")
        page.with_name("tutorial").mkdir()
        page.with_name("tutorial.md").rename(page.parent / "tutorial/first.md")
        (page.parent / "tutorial/index.md").write_text("# Lessons {#lessons}\n", "utf-8")
        edit(page.with_name("index.md"), "(tutorial.md)", "(tutorial/index.md)")
    done = run(project, "insuto", "build", "--generator", request.param)
    assert done.returncode == 0, done.stderr
    return project / "site"


@pytest.fixture
def url(site, monkeypatch):
    """On a host that shows the site's `404.html`."""
    missing = (site / "404.html").read_text("utf-8")
    monkeypatch.setattr(Handler, "error_message_format", missing.replace("%", "%%"))
    with serving(site) as url:
        yield url


def test_an_old_link_finds_the_rule(url, open_page):
    page = open_page(f"{url}en/ferry/rules/#sinking", expected_errors=["404"])
    for old in ("en/ferry/rules/#winning", "ja/ferry/rules/#victory", "ja/ferry/old/#victory"):
        page.goto(url + old)
        expect(page).to_have_url(f"{url}{old[:2]}/ferry/end/#winning")
    for old, new, anchor in [
        ("tutorial", "tutorial/first", "first-cargo"),
        ("rules", "end", "example-last-crossing"),
    ]:
        page.goto(f"{url}en/ferry/{old}/#{anchor}")
        expect(page).to_have_url(f"{url}en/ferry/{new}/#{anchor}")
    for lost in ("en/ferry/rules/#constructor", "en/ferry/old/#nothing"):
        with page.expect_response(re.compile("rules/ferry.en.json")):
            page.goto(url + lost)
        page.wait_for_load_state("networkidle")
        assert page.url == url + lost


def test_and_does_so_offline(site, open_page):
    with serving(site) as url:
        page = open_page(f"{url}en/ferry/", expected_errors=["ERR_"])
        page.get_by_role("button", name="Keep this game offline").click()
        expect(page.locator(".insuto-keep")).to_contain_text("This game is kept")
    for old in ("en/ferry/rules/#winning", "en/ferry/old/#victory"):
        page.goto(url + old)
        expect(page).to_have_url(f"{url}en/ferry/end/#winning")
