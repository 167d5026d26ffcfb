"""The README is no page of the site, so the check does not read it."""

import doctest
import re

from tests.conftest import ROOT

README = (ROOT / "README.md").read_text("utf-8")


def test_its_example_runs():
    [source] = re.findall(r"^```pycon\n(.*?)^```$", README, re.MULTILINE | re.DOTALL)
    example = doctest.DocTestParser().get_doctest(source, {}, "README.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(example)
    assert (failed, attempted) == (0, source.count(">>>"))


def test_its_links_lead_to_files_and_to_every_page_of_the_manual():
    linked = {ROOT / path for path in re.findall(r"]\(([^)#]+)", README)}
    assert [path for path in linked if not path.is_file()] == []
    assert {*ROOT.glob("docs/en/manual/*.md")} - linked == {ROOT / "docs/en/manual/index.md"}
