"""Insuto in a site that was there before it, and that gives it a folder at a time."""

import pytest
from tests.support.projects import edit, move_into_host

from insuto.pages.faults import Unreadable


@pytest.fixture
def host(rulebook):
    move_into_host(rulebook)
    return rulebook


def test_only_the_adopted_folders_are_checked(host, faults):
    assert faults() == []
    edit(host / "docs/ferry/rules.md", "[7]", "[8]")
    edit(host / "docs/ferry/index.md", "../news.md", "../olds.md")
    assert [fault.split(":")[0] for fault in faults()] == [
        "docs/ferry/index.md",
        "docs/ferry/rules.md",
    ]


def test_a_page_is_checked_once_it_is_adopted(host, faults):
    edit(host / "mkdocs.yml", "[ferry]", "[ferry, news.md]")
    assert {fault.split(":")[0] for fault in faults()} == {"docs/news.md"}


def test_a_second_language_has_a_folder_beside_the_hosts_pages(host, faults):
    edit(host / "mkdocs.yml", "[en]", "[en, ja]")
    assert any("write docs/ja/ferry/rules.md" in fault for fault in faults())


@pytest.mark.parametrize(
    ("folders", "message"),
    [
        ("[fery]", "there is no docs/fery"),
        ("ferry", "must be a list"),
        ("[../x]", "must be a list"),
    ],
)
def test_a_wrong_folder_is_named(host, faults, folders, message):
    edit(host / "mkdocs.yml", "[ferry]", folders)
    with pytest.raises(Unreadable, match=f"mkdocs.yml:20: .*{message}"):
        faults()
