"""Copies of this project to time: as it is, as a stock Material site, and many times as large."""

import shutil
from importlib.resources import files
from pathlib import Path

import yaml
from tests.conftest import ROOT

from insuto.core.discovery import open_box
from insuto.pages.conversion import EXTENSIONS
from insuto.pages.project import Project
from insuto.site.theme import FEATURES

NO_CACHES = shutil.ignore_patterns("__pycache__")
RENAMED_BOX = """\
from pkgutil import resolve_name

BOX = resolve_name({box!r})
object.__setattr__(BOX.ruleset, "id", {game!r})
"""


def copy(root: Path) -> Path:
    for folder in ("docs", "examples", "claims", "search", "translations"):
        shutil.copytree(ROOT / folder, root / folder)
    for file in ("mkdocs.yml", ".insuto-records"):
        shutil.copy(ROOT / file, root)
    return root


def stock(root: Path) -> Path:
    """The same Markdown files, extensions and theme features, with Material's own search."""
    shutil.copytree(ROOT / "docs", root / "docs")
    settings = {
        "site_name": "Stock",
        "theme": {"name": "material", "font": False, "features": list(FEATURES)},
        "plugins": ["search"],
        "markdown_extensions": [{name: options} for name, options in EXTENSIONS.items()],
    }
    (root / "mkdocs.yml").write_text(yaml.safe_dump(settings), "utf-8")
    return root


def enlarged(root: Path, times: int) -> Path:
    """Every folder of pages so many times over. Each copy of a game has its own engine."""
    project = Project.find(copy(root))
    folders = [path for path in project.docs.glob("*/*") if path.is_dir()]
    games = {}
    for number in range(2, times + 1):
        for folder in folders:
            shutil.copytree(folder, folder.with_name(f"{folder.name}-{number}"))
        for game in project.games:
            games[f"{game}-{number}"] = _clone(project, game, number)
    options = {"languages": list(project.languages), "games": games}
    settings = {
        "site_name": "Large",
        "theme": {"name": "material"},
        "plugins": [{"insuto": options}],
    }
    project.config.write_text(yaml.safe_dump(settings), "utf-8")
    return root


def _clone(project: Project, game: str, number: int) -> str:
    """Copy a game's engine and examples under a new id, and say where the copy's box is."""
    old = open_box(game).ruleset.package
    new, clone = f"{old.rpartition('.')[2]}_{number}", f"{game}-{number}"
    engine = shutil.copytree(str(files(old)), project.root / new, ignore=NO_CACHES)
    examples = shutil.copytree(project.examples / game, project.examples / clone)
    claims = shutil.copytree(project.claims / game, project.claims / clone)
    for folder in (
        engine,
        examples,
        claims,
        *(project.home(code) / clone for code in project.languages),
    ):
        for path in folder.rglob("*"):
            if path.suffix in (".py", ".pycon", ".md"):
                path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    for code in project.languages:
        (engine / "words" / code / "clone.toml").write_text(f'names.{clone} = "Copy"\n', "utf-8")
    box = project.games[game].replace(old, new)
    (engine / "clone.py").write_text(RENAMED_BOX.format(box=box, game=clone), "utf-8")
    return f"{new}.clone:BOX"
