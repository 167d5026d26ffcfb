"""`insuto new`, and the project that it starts."""

import re

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect
from tests.support.sites import build_site, serving
from tests.support.widgets import choose, press

from insuto.cli import main


def new(folder):
    result = CliRunner().invoke(main, ["new", str(folder)], catch_exceptions=False)
    return result.exit_code, result.output


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_a_folder_keeps_what_it_holds(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    assert new(tmp_path)[0] == 0
    assert (tmp_path / "notes.txt").read_text() == "mine"
    assert (tmp_path / ".github/workflows/rulebook.yml").is_file()


@pytest.mark.parametrize("name", ["README.md", "docs"])
def test_nothing_is_written_when_a_file_is_in_the_way(tmp_path, name):
    (tmp_path / name).write_text("mine")
    before = contents(tmp_path)
    code, output = new(tmp_path)
    assert (code, output.splitlines()[0]) == (2, f"{tmp_path / name}: this is already there")
    assert contents(tmp_path) == before


def test_a_broken_link_is_not_written_through(tmp_path):
    (tmp_path / "mkdocs.yml").symlink_to(tmp_path / "elsewhere")
    assert new(tmp_path)[0] == 2
    assert not (tmp_path / "elsewhere").exists()


def test_nothing_installs_insuto_by_name(tmp_path):
    new(tmp_path)
    [requirement] = re.findall(r"^[^#\n].*", (tmp_path / "requirements.txt").read_text(), re.M)
    assert (tmp_path / requirement).is_file()
    workflow = (tmp_path / ".github/workflows/rulebook.yml").read_text()
    assert re.findall(r"pip install.*", workflow) == ["pip install -r requirements.txt"]


def test_its_exercise_and_its_game_play_in_the_browser(tmp_path, open_page):
    new(tmp_path)
    with serving(build_site(tmp_path, tmp_path / "site")) as url:
        page = open_page(f"{url}en/sunbeam/", own_runtime=True)
        choose(page.locator(".insuto-exercise"), 5)
        expect(page.get_by_text("Wherever else the sun falls")).to_be_visible()
        page.goto(f"{url}ja/sunbeam/play/")
        press(page.locator(".insuto-play"), "start")
        choose(page.locator(".insuto-play"), 2)
        expect(page.get_by_text("タマは2番の座布団に座りました。").first).to_be_visible()
