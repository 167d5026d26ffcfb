"""A flowchart is drawn by the site's own copy of Mermaid."""

import json

import pytest
from playwright.sync_api import expect
from tests.support.projects import edit
from tests.support.sites import run, serving

from insuto.cli.rebuilding import Rebuilder
from insuto.core import BadInput
from insuto.pages.project import Project
from insuto.site.offline.packing import write_packing_lists
from insuto.site.runtime import mermaid
from insuto.site.stage import stage

CHART = """```mermaid
flowchart TD
    roll[{}] --> full{{"[7]{{CAPACITY}} < ?"}}
```

"""


@pytest.fixture
def charted(rulebook):
    for code, label in (("en", "Roll"), ("ja", "振る")):
        edit(rulebook / f"docs/{code}/ferry/rules.md", "@doubt", CHART.format(label) + "@doubt")
    return rulebook


@pytest.mark.parametrize("generator", ["mkdocs", "zensical"])
def test_it_is_drawn_offline_and_other_pages_do_not_pay(charted, generator, open_page):
    done = run(charted, "insuto", "build", "--generator", generator)
    assert done.returncode == 0, done.stderr
    with serving(charted / "site") as url:
        page = open_page(f"{url}en/ferry/")
        loaded = page.evaluate("performance.getEntriesByType('resource').map((each) => each.name)")
        assert not [each for each in loaded if "mermaid" in each or "flowchart" in each]
        page.get_by_role("button", name="Keep this game offline").click()
        page.get_by_text("This game is kept").wait_for()
    page.goto(f"{url}ja/ferry/rules/")
    expect(page.locator(".insuto-flowchart svg .node")).to_have_text(["振る", "7 < ?"])
    page.close()


def test_a_game_with_no_chart_does_not_keep_the_library(rulebook):
    library = rulebook / "site" / mermaid.SCRIPT
    library.parent.mkdir(parents=True)
    library.touch()
    write_packing_lists(Project.find(rulebook), rulebook / "site")
    [packing] = rulebook.glob("site/**/games/ferry.json")
    assert mermaid.SCRIPT not in json.loads(packing.read_text())["files"]


def test_without_npm_the_author_is_told_what_to_do(charted, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(charted / "empty"))
    monkeypatch.setenv("PATH", "")
    with pytest.raises(BadInput, match=r"npm is not installed; install Node\.js"):
        stage(Project.find(charted))


def test_a_server_says_so_too_when_the_first_chart_is_added(rulebook, monkeypatch, tmp_path):
    rebuilder = Rebuilder(Project.find(rulebook), tmp_path, lambda: None)
    rebuilder.poll()
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "empty"))
    monkeypatch.setenv("PATH", "")
    for page in rulebook.glob("docs/*/ferry/rules.md"):
        edit(page, "@doubt", CHART.format(page.parts[-3]) + "@doubt")
    rebuilder.poll()
    assert "npm is not installed" in rebuilder.faults
