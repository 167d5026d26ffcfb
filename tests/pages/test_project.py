import pytest
from tests.support.projects import edit

from insuto.pages.faults import Unreadable
from insuto.pages.project import Project


def test_tags_that_only_mkdocs_needs_are_passed_over(rulebook):
    tags = (
        "site_url: !ENV [URL, x]\nf: !!python/name:os.path\ng: !!python/object/apply:a.b {k: v}\n"
    )
    edit(rulebook / "mkdocs.yml", "theme:", tags + "theme:")
    project = Project.find(rulebook / "docs/en")
    assert (project.root, project.languages) == (rulebook, ("en", "ja"))
    assert project.games == {"ferry": "ferry:BOX"}


def test_an_installed_game_counts_when_it_has_pages(rulebook, monkeypatch):
    installed = {"ferry": "ferry:BOX", "chess": "chess:BOX"}
    monkeypatch.setattr("insuto.pages.project.installed_games", lambda: installed)
    (rulebook / "mkdocs.yml").write_text("plugins: [search, insuto]\n")
    assert Project.find(rulebook).games == {"ferry": "ferry:BOX"}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("[en, ja]", "en", "mkdocs.yml:6: `languages` must be a list"),
        ("languages:", "langauges:", "mkdocs.yml:6: .* did you mean `languages`"),
        ('"ferry:BOX"', "[]", "mkdocs.yml:7: `games` must give each id a box"),
        ("- insuto", "- search", "mkdocs.yml:4: add `insuto` to `plugins`"),
        ("theme:", "docs_dir: pages\ntheme:", "mkdocs.yml:2: .* `pages`, does not exist"),
        ("site_name: ", "site_name:\xa0", "mkdocs.yml:1: .* a no-break space"),
        ("  name:", "\tname:", "mkdocs.yml:3: this is not valid YAML"),
    ],
)
def test_a_bad_setting_is_named(rulebook, old, new, message):
    edit(rulebook / "mkdocs.yml", old, new)
    with pytest.raises(Unreadable, match=message):
        Project.find(rulebook)


def test_settings_may_be_inherited_and_come_from_the_environment(rulebook, monkeypatch):
    (rulebook / "mkdocs.yml").rename(rulebook / "base.yml")
    edit(rulebook / "base.yml", "[en, ja]", "[!ENV [FIRST, en], !ENV [SECOND, ja]]")
    (rulebook / "mkdocs.yml").write_text("INHERIT: base.yml\ndocs_dir: !ENV [PAGES, docs]\n")
    monkeypatch.setenv("SECOND", "fr")
    project = Project.find(rulebook)
    assert (project.languages, project.docs) == (("en", "fr"), rulebook / "docs")
    assert project.mkdocs.site_name == "Ferry"


def test_a_slip_in_inherited_settings_is_placed_there(rulebook):
    edit(rulebook / "mkdocs.yml", "theme:", "INHERIT: base.yml\ntheme:")
    (rulebook / "base.yml").write_text("copyright: Ours\nsite_author: a: b\n")
    with pytest.raises(Unreadable, match=r"^base\.yml:2: this is not valid YAML"):
        Project.find(rulebook)


@pytest.mark.parametrize("parent", ["missing.yml", "mkdocs.yml"])
def test_settings_that_cannot_be_inherited(rulebook, parent):
    edit(rulebook / "mkdocs.yml", "theme:", f"INHERIT: {parent}\ntheme:")
    with pytest.raises(Unreadable, match=r"mkdocs\.yml:2: these settings cannot be read"):
        Project.find(rulebook)
