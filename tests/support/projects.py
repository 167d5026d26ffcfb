"""A small rulebook project that passes its check, for tests to copy and to break."""

import shutil
import sys
from pathlib import Path

import pytest

from insuto.pages.project import INSUTO, Project
from insuto.verify.selection import Selection

SUPPORT = Path(__file__).parent


def copy_rulebook(root):
    """Write the project to `root`, with its own copy of the engine as the package `ferry`."""
    shutil.copytree(SUPPORT / "rulebook", root)
    shutil.copytree(SUPPORT / "ferry", root / "ferry", ignore=shutil.ignore_patterns("__pycache__"))
    for module in (root / "ferry").rglob("*.py"):
        module.write_text(module.read_text("utf-8").replace("tests.support.", ""), "utf-8")
    return root


def forget_ferry():
    """Have the next check import the engine afresh."""
    for name in [name for name in sys.modules if name.partition(".")[0] == "ferry"]:
        del sys.modules[name]


def game_of(root, game):
    """A project's game, whose examples are run as they are asked for."""
    return Selection(Project.find(root), game).game


def edit(path, old, new):
    """Replace text that must be there."""
    text = path.read_text("utf-8")
    assert old in text, f"{old!r} is not in {path}"
    path.write_text(text.replace(old, new), "utf-8")


@pytest.fixture
def rulebook(tmp_path, monkeypatch):
    """The root of a fresh copy of the project, which is also the working directory."""
    root = copy_rulebook(tmp_path.resolve() / "rulebook")
    monkeypatch.chdir(root)
    monkeypatch.syspath_prepend(root)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    forget_ferry()
    yield root
    forget_ferry()


FRENCH_FIGURES = """\
version = 1
counters = ["caisse"]
numbers = { deux = 2, sept = 7, huit = 8, two = 2 }
comparisons = { at_least = ["au moins"], more_than = ["plus de"] }
"""


def add_french(root, code="fr"):
    """Give the project a third language, which is English but for a few words."""
    edit(root / "mkdocs.yml", "[en, ja]", f"[en, ja, {code}]")
    shutil.copytree(root / "docs/en", root / f"docs/{code}")
    shutil.copytree(root / "ferry/words/en", root / f"ferry/words/{code}")
    shutil.copy(INSUTO / "core/words/en/core.toml", root / f"ferry/words/{code}")
    shutil.copytree(INSUTO / "site/words/en", root / f"words/{code}")
    edit(root / f"words/{code}/site.toml", '"English"', '"Français"')
    edit(root / f"docs/{code}/ferry/rules.md", "[at least]", "[au moins]")
    edit(root / f"docs/{code}/ferry/rules.md", "[7]{CAPACITY} crates", "[sept]{CAPACITY} caisses")
    (root / "languages").mkdir()
    (root / f"languages/{code}.toml").write_text(FRENCH_FIGURES, "utf-8")


HOST_SETTINGS = """\
site_name: Our club
theme:
  name: material
  font: false
  palette: {primary: pink}
  features: [navigation.tabs]
markdown_extensions: [attr_list]
nav:
  - Welcome: index.md
  - Club news: news.md
  - Our ferry game:
      - ferry/index.md
      - ferry/rules.md
      - ferry/tutorial.md
      - ferry/reference.md
plugins:
  - search
  - insuto:
      languages: [en]
      folders: [ferry]
      games:
        ferry: "ferry:BOX"
"""


def move_into_host(root):
    """Make the project a plain Material site, of which only the game's folder is Insuto's."""
    docs = root / "docs"
    shutil.move(docs / "en/ferry", docs / "ferry")
    shutil.rmtree(docs / "en")
    shutil.rmtree(docs / "ja")
    (docs / "index.md").write_text("# Welcome\n\nSee [sinking](ferry/rules.md#sinking).\n")
    (docs / "news.md").write_text("# News\n\n@marmalade won 3 games.\n\n```\n>>> 1\n2\n```\n")
    (root / "examples/script.py").write_text("print('the club has examples too')\n")
    edit(docs / "ferry/index.md", "Start with", "It is in [the news](../news.md). Start with")
    (root / "mkdocs.yml").write_text(HOST_SETTINGS)
