from scripts import api_page
from tests.support.projects import edit

from insuto.verify.directives.api import public_names


def test_a_name_is_followed_to_its_definition_and_its_docstring():
    entries = {entry.name: entry for entry in public_names("insuto.core")}
    assert entries["CHANCE"].doc == "The actor who rolls dice and turns up cards."
    assert entries["apply"].signature == "(state: S, choice: Choice) -> Result[S]"
    members = {member.name: member for member in entries["Table"].members}
    assert members["options"].signature == ": tuple[Choice, ...]"
    assert "Set a game up" in members["__init__"].doc


def test_a_module_that_cannot_be_shown_is_a_fault(rulebook, page):
    [fault] = page("@api fery", folder="manual")
    assert "No module named 'fery'" in fault
    edit(rulebook / "ferry/__init__.py", "BOX = ", '__all__ = ["Game"]\nBOX = ')
    [fault] = page("@api ferry", folder="manual")
    assert "nothing to show for `Game`" in fault


def test_the_manuals_page_says_what_the_docstrings_say():
    assert api_page.PAGES
    for page in (path.read_text("utf-8") for path in api_page.PAGES):
        assert page == api_page.up_to_date(page), "run `make api`"
