"""A build changes only the files that a build put there."""

import json
import shutil
from pathlib import Path

import pytest

from insuto.core import BadInput
from insuto.site.output import RECORD, publishing


def listing(folder):
    files = (path for path in folder.rglob("*") if path.name != RECORD)
    return sorted(path.relative_to(folder).as_posix() for path in files)


def put(folder, name, text="built"):
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(text)


def build(folder, *names, text="built", error=None):
    with publishing(folder) as new:
        for name in names:
            put(new, name, text)
        if error:
            raise error


def test_a_build_replaces_the_old_site_and_keeps_hidden_files(tmp_path):
    (tmp_path / ".git").mkdir()
    build(tmp_path, "old/index.html", "both.html")
    build(tmp_path, "new.html", "both.html", ".nojekyll", text="again")
    assert listing(tmp_path) == [".git", ".nojekyll", "both.html", "new.html"]
    assert (tmp_path / "both.html").read_text() == "again"


def test_what_was_added_to_a_site_stays_through_later_builds(tmp_path):
    build(tmp_path, "en/index.html")
    for name in ("CNAME", "photos/cat.jpg", "en/notes.txt"):
        put(tmp_path, name, "mine")
    build(tmp_path, "ja/index.html")
    build(tmp_path, "index.html")
    assert listing(tmp_path) == [
        "CNAME",
        "en",
        "en/notes.txt",
        "index.html",
        "photos",
        "photos/cat.jpg",
    ]


def test_a_folder_that_a_site_was_copied_into_keeps_its_own(tmp_path):
    build(tmp_path / "site", "old.html")
    put(tmp_path / "home", "thesis.txt", "mine")
    shutil.copytree(tmp_path / "site", tmp_path / "home", dirs_exist_ok=True)
    build(tmp_path / "home", "new.html")
    assert listing(tmp_path / "home") == ["new.html", "thesis.txt"]


@pytest.mark.parametrize(
    ("mine", "needed"), [("a", "a"), ("a", "a/b"), ("a/b", "a"), ("old", "old")]
)
def test_someone_elses_file_is_never_written_over(tmp_path, mine, needed):
    build(tmp_path, "old", "other")
    put(tmp_path, mine, "mine")
    before = listing(tmp_path)
    with pytest.raises(BadInput, match="no build wrote what is there now"):
        build(tmp_path, needed)
    assert (listing(tmp_path), (tmp_path / mine).read_text()) == (before, "mine")


def test_a_built_file_that_was_edited_is_not_deleted(tmp_path):
    build(tmp_path, "old.html")
    put(tmp_path, "old.html", "mine")
    build(tmp_path, "new.html")
    assert listing(tmp_path) == ["new.html", "old.html"]


def test_a_site_whose_build_kept_no_list_loses_nothing(tmp_path):
    put(tmp_path, RECORD, '{"generator": "insuto", "version": 1}')
    put(tmp_path, "index.html", "old")
    put(tmp_path, "CNAME", "mine")
    build(tmp_path, "index.html")
    build(tmp_path, "index.html", text="again")
    assert listing(tmp_path) == ["CNAME", "index.html"]
    assert (tmp_path / "index.html").read_text() == "again"


@pytest.mark.parametrize("record", ["", '{"version": 3}', '{"version": 2, "files": [1]}'])
def test_a_list_that_cannot_be_read_is_refused(tmp_path, record):
    put(tmp_path, RECORD, record)
    with pytest.raises(BadInput, match="is damaged, or is from a newer"):
        build(tmp_path, "index.html")


def test_a_list_reaches_nothing_outside_its_folder(tmp_path):
    site = tmp_path / "site"
    build(site, "page")
    put(tmp_path, "page")
    record = json.loads((site / RECORD).read_text())
    record["files"] = [
        [name, record["files"][0][1]] for name in ("../page", str(tmp_path / "page"))
    ]
    put(site, RECORD, json.dumps(record))
    build(site, "new.html")
    assert (tmp_path / "page").exists()


def test_an_interrupted_build_leaves_the_old_site(tmp_path):
    build(tmp_path, "old.html")
    with pytest.raises(KeyboardInterrupt):
        build(tmp_path, "new.html", error=KeyboardInterrupt)
    assert listing(tmp_path) == ["old.html"]


def test_the_next_build_clears_up_after_one_that_died_half_way(tmp_path, monkeypatch):
    build(tmp_path, "a", "b")
    replace, moved = Path.replace, []

    def die_at_the_second_page(path, target):
        moved.append(target)
        if len(moved) == 3:
            raise KeyboardInterrupt
        return replace(path, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", die_at_the_second_page)
        with pytest.raises(KeyboardInterrupt):
            build(tmp_path, "a", "b", text="half")
    assert {(tmp_path / name).read_text() for name in "ab"} == {"built", "half"}
    put(tmp_path, ".building-killed/site/a")
    build(tmp_path, "c")
    assert listing(tmp_path) == ["c"]


def test_a_failed_first_build_leaves_no_folder(tmp_path):
    with pytest.raises(RuntimeError):
        build(tmp_path / "site", "new.html", error=RuntimeError)
    assert listing(tmp_path) == []


def test_someone_elses_folder_or_file_is_refused(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(BadInput, match="not a built site"):
        build(tmp_path, "new.html")
    with pytest.raises(BadInput, match="this is a file"):
        build(tmp_path / "index.html", "new.html")
    assert listing(tmp_path) == ["index.html"]
    assert (tmp_path / "index.html").read_text() == "mine"
