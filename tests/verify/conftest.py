from dataclasses import replace

import pytest
from tests.support.projects import forget_ferry

from insuto.pages.project import Project
from insuto.verify.check import check


@pytest.fixture
def faults(rulebook):
    """Checks the project afresh, and gives each fault as it is printed."""

    def faults(*paths, time_limit=10, records="renew", is_test=False):
        forget_ferry()
        project = replace(Project.find(rulebook), time_limit=time_limit)
        report = check(project, [rulebook / path for path in paths], records, is_test=is_test)
        return [str(fault) for fault in report.faults]

    return faults


@pytest.fixture
def page(rulebook, faults):
    """Checks a new page whose text starts at line 3. Japanese repeats the English unless given."""

    def page(en, ja=None, folder="ferry"):
        for language, text in (("en", en), ("ja", en if ja is None else ja)):
            path = rulebook / "docs" / language / folder / "new.md"
            path.write_text(f"# New {{#new}}\n\n{text}\n", "utf-8")
        found = faults(f"docs/en/{folder}/new.md", records="leave")
        wanted = [each for each in found if ja is not None or not each.startswith("docs/ja/")]
        return [each.replace(f"/{folder}/new.md", "").removeprefix("docs/") for each in wanted]

    return page


@pytest.fixture
def example(rulebook, faults):
    """Checks an example whose statements start at line 3, after a game has been set up."""

    def example(text, **options):
        path = rulebook / "examples/ferry/first-load.pycon"
        path.write_text(f">>> from ferry import Game\n>>> game = Game.new()\n{text}\n", "utf-8")
        return [each.partition(".pycon:")[2] for each in faults(path, **options)]

    return example
