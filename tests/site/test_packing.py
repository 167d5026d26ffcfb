import json

from tests.support.projects import edit

from insuto.pages.project import Project
from insuto.site.offline.packing import write_packing_lists
from insuto.site.runtime import pyodide


def test_only_a_game_with_an_engine_is_kept_with_pythons_runtime(rulebook, tmp_path):
    (rulebook / "tag.toml").touch()
    edit(rulebook / "mkdocs.yml", "games:\n", "games:\n        tag: tag.toml\n")
    site = tmp_path / "site"
    ferry = {"en/ferry/index.html", "assets/insuto/engine/ferry.1.zip", f"{pyodide.FOLDER}a.wasm"}
    for path in (*ferry, "en/tag/index.html"):
        (site / path).parent.mkdir(parents=True, exist_ok=True)
        (site / path).touch()
    write_packing_lists(Project.find(rulebook), site)
    lists = (site / "assets/insuto/offline/packing/games").iterdir()
    packed = {path.stem: set(json.loads(path.read_bytes())["files"]) for path in lists}
    assert packed == {"ferry": ferry, "tag": {"en/tag/index.html"}}
