"""An author's own pictures in a diagram."""

import re

import pytest
from playwright.sync_api import expect
from tests.support.projects import copy_rulebook, edit
from tests.support.sites import run, serving
from tests.support.widgets import choose, press, show_code

from insuto.pages.project import Project
from insuto.site.offline.packing import _is_needed
from insuto.verify.check import check

CRATE = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle r="9"/></svg>'
LOADED = """(part) => Promise.all([...part.querySelectorAll("image, img")].map(async (each) => {
  const picture = new Image();
  picture.src = each.src ?? each.href.baseVal;
  return picture.decode().then(() => picture.naturalWidth, () => 0);
}))"""


def illustrate(project, name="images/木 箱.svg"):
    (project / "ferry/images").mkdir()
    (project / "ferry/images/木 箱.svg").write_text(CRATE)
    (project / "ferry/images/notes.txt").write_text("Not for readers.")
    tags = f'<image xlink:href="{name}" width="20"/></svg><img alt="" src="{name}">'
    edit(project / "ferry/__init__.py", "</g></svg>", f"</g>{tags}")


@pytest.mark.parametrize(
    ("name", "mend"),
    [("images/木箱.svg", "did you mean `images/木 箱.svg`?"), ("../a.gif", "write `images/NAME`")],
)
def test_a_picture_that_is_not_there_is_a_fault(rulebook, name, mend):
    illustrate(rulebook, name)
    faults = [each for each in check(Project.find(rulebook)).faults if "/en/" in str(each)]
    assert all(str(each).endswith(mend) for each in faults)
    assert {each.path.stem for each in faults} == {"index", "rules", "tutorial"}
    assert len([each for each in faults if each.path.stem == "tutorial"]) == 2


def test_only_a_games_own_pictures_are_kept_with_it(rulebook):
    project, picture = Project.find(rulebook), "assets/insuto/ferry/images/crate.png"
    assert _is_needed(picture, "ferry", project)
    assert not _is_needed(picture, "another", project)


@pytest.mark.parametrize("generator", ["mkdocs", "zensical"])
def test_pictures_show_on_pages_and_live_boards_with_no_signal(tmp_path, generator, open_page):
    illustrate(project := copy_rulebook(tmp_path / "project"))
    done = run(project, "insuto", "build", "--generator", generator)
    assert done.returncode == 0, done.stderr
    assert not list(project.glob("site/**/notes.txt"))
    with serving(project / "site") as url:
        page = open_page(f"{url}en/ferry/", expected_errors=["ERR_"], own_runtime=True)
        assert page.locator("#example-first-load").evaluate(LOADED) == [9, 9]
        page.get_by_role("button", name="Keep this game offline").click()
        expect(page.locator(".insuto-keep")).to_contain_text("This game is kept")
    page.goto(f"{url}ja/ferry/tutorial/")
    board = page.locator(".insuto-exercise .insuto-board__diagram")
    assert board.evaluate(LOADED) == [9, 9]
    choose(page.locator(".insuto-exercise"), "load")
    expect(board.locator("image")).to_have_attribute("href", re.compile("^http"))
    assert board.evaluate(LOADED) == [9, 9]
    page.goto(f"{url}ja/ferry/rules/")
    example = page.locator("#example-first-load")
    show_code(example)
    press(example, "edit")
    source = example.locator("textarea")
    source.fill(source.input_value().replace("roll=4", "roll=2"))
    press(example, "run")
    expect(example.locator(".insuto-story svg")).to_have_attribute("aria-label", "船の木箱：2個")
    assert example.locator(".insuto-story").evaluate(LOADED) == [9, 9]
