import re

import pytest
from markdown import Markdown

from insuto.site.context import Context
from insuto.site.extension import PageExtension
from insuto.site.material import EXTENSIONS
from insuto.site.model import Site
from insuto.site.sheets import draw, make_sheet
from insuto.verify import Project, check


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
    """The project as it stands, whatever faults a check would find in it."""
    return lambda **options: Site(check(Project.find(rulebook)), **options)


@pytest.fixture
def html(write, load_site):
    """Markdown in, HTML out, as a page of the game and with no site build."""

    def html(text, language="en"):
        write(f"{language}/ferry/trial.md", text)
        site, extension = load_site(), PageExtension()
        context = Context(site, site.report.pages.get(language, "ferry/trial.md"))
        blocks, faults = draw(context)
        assert not faults
        extension.sheet = make_sheet(context, blocks)
        converter = Markdown(
            extensions=["toc", *EXTENSIONS, extension], extension_configs=EXTENSIONS
        )
        return re.sub(r">\n+<", "><", converter.convert(extension.sheet.markdown))

    return html
