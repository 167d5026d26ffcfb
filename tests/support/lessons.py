"""Reads a game's tutorial from this project's own pages and examples."""

import re
from doctest import DocTestParser, DocTestRunner
from pathlib import Path

ROOT = Path(__file__).parents[2]


def lessons(game, folder=""):
    pages = (ROOT / "docs/en" / game / "tutorial" / folder).glob("*.md")
    texts = [page.read_text("utf-8") for page in pages if page.name != "index.md"]
    return sorted(texts, key=lambda text: int(re.search(r"^order: (\d+)", text, re.M)[1]))


def shown(lesson):
    return re.findall(r"^@(example|diagram|exercise|question) (\S+)", lesson, re.M)


def run(game, name):
    """The variables that an example leaves behind."""
    source = (ROOT / "examples" / game / "tutorial" / f"{name}.pycon").read_text("utf-8")
    test = DocTestParser().get_doctest(source, {}, name, name, 0)
    assert not DocTestRunner().run(test, clear_globs=False).failed
    return test.globs
