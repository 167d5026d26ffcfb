import pytest

from insuto.core import BadInput
from insuto.site.folder import MARKER, mark_as_site, replacing


def listing(folder):
    return sorted(path.name for path in folder.iterdir())


def build(folder, page, error=None):
    with replacing(folder) as new:
        mark_as_site(new)
        (new / page).touch()
        if error:
            raise error


def test_a_build_replaces_the_old_site_and_keeps_hidden_files(tmp_path):
    (tmp_path / ".git").mkdir()
    build(tmp_path, "old.html")
    build(tmp_path, "new.html")
    assert listing(tmp_path) == [".git", MARKER, "new.html"]


def test_an_interrupted_build_leaves_the_old_site(tmp_path):
    build(tmp_path, "old.html")
    with pytest.raises(KeyboardInterrupt):
        build(tmp_path, "new.html", KeyboardInterrupt)
    assert listing(tmp_path) == [MARKER, "old.html"]


def test_a_failed_first_build_leaves_no_folder(tmp_path):
    with pytest.raises(RuntimeError):
        build(tmp_path / "site", "new.html", RuntimeError)
    assert listing(tmp_path) == []


def test_someone_elses_folder_or_file_is_refused(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(BadInput, match="not a built site"):
        build(tmp_path, "new.html")
    with pytest.raises(BadInput, match="this is a file"):
        build(tmp_path / "index.html", "new.html")
    assert listing(tmp_path) == ["index.html"]
    assert (tmp_path / "index.html").read_text() == "mine"
