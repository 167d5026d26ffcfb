import re

import pytest
from tests.conftest import unavailable
from tests.support import audits

from insuto.pages.project import Project
from insuto.site.model import Site
from insuto.site.runtime.npm import Unavailable
from insuto.site.staged_page import stage_page
from insuto.verify.check import Check
from insuto.verify.selection import Selection


@pytest.fixture(scope="session")
def axe():
    try:
        return audits.axe_source()
    except Unavailable as reason:
        return unavailable(f"this test needs axe-core, and {reason}")


@pytest.fixture
def write(rulebook):
    """Adds a page to the project."""

    def write(path, text):
        file = rulebook / "docs" / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, "utf-8", newline="")

    return write


@pytest.fixture
def load_site(rulebook):
    """The game's part of the project as it stands, whatever faults a check would find in it."""
    return lambda part="ferry": Site(Check(Selection(Project.find(rulebook), part)))


@pytest.fixture
def html(write, load_site):
    """Markdown in, HTML out, as a page of the game and with no site build."""

    def html(text, language="en"):
        write(f"{language}/ferry/trial.md", text)
        site = load_site()
        staged = stage_page(site, site.pages.get(language, "ferry/trial.md"))
        return re.sub(r">\n+<", "><", staged.article.strip())

    return html
