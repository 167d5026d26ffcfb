"""`[](rule:id)` says the rule's number and title, wherever its words are used."""

from tests.support.projects import edit

from insuto.pages.project import Project
from insuto.site.search.entries import Entries
from insuto.site.staged_page import stage_page
from insuto.verify.check import check

CITED = '<span class="insuto-number">1.2</span> Sinking</a>'


def test_in_prose_captions_and_each_language(html):
    assert html("See [](rule:sinking).\n\n@doubt As in [](rule:sinking).").count(CITED) == 2
    assert "1.2</span> 沈没</a>を" in html("[](rule:sinking)を見てください。", "ja")


def test_a_rule_with_no_number_gives_its_title(rulebook, html):
    edit(rulebook / "docs/en/ferry/rules.md", "# Rules", "---\nnumbered: false\n---\n# Rules")
    assert ">Sinking</a>" in html("See [](rule:sinking).")


def test_in_print_definitions_search_and_descriptions(rulebook, write, load_site):
    edit(rulebook / "docs/en/ferry/rules.md", "[load](rule:loading)", "mind [](rule:sinking)")
    edit(rulebook / "docs/en/ferry/rules.md", "North rolls", "Before [](rule:sinking), North rolls")
    edit(
        rulebook / "ferry/words/en/ferry.toml", 'definition = "', 'definition = "[](rule:sinking) '
    )
    write("en/ferry/print.md", "# Print {#print}\n\n@rulebook\n")
    write("en/ferry/index.md", "# Ferry {#ferry}\n\nBeware [](rule:sinking).\n")
    site = load_site()
    printed = stage_page(site, site.pages.get("en", "ferry/print.md")).article
    assert f'href="#chapter-1-sinking" data-cites="1.2">{CITED}' in printed
    assert CITED in stage_page(site, site.pages.get("en", "ferry/reference.md")).article
    entries = {each.url.partition("#")[2]: each for each in Entries(site, "en")}
    assert entries["empty-ferry"].text == "You must mind 1.2 Sinking before you sail."
    assert any(
        each.text.startswith("1.2 Sinking") for each in entries.values() if each.kind == "term"
    )
    assert site.example("en", "first-load").title == "Before 1.2 Sinking, North rolls 4."
    home = load_site(None)
    assert home.description(home.overview("ferry", "en")) == "Beware 1.2 Sinking."


def test_a_title_must_have_its_own_words(rulebook, write):
    for language in ("en", "ja"):
        text = '---\ndescription: "On [](rule:sailing)"\n---\n# On [](rule:sinking) {#on}\n'
        write(f"{language}/ferry/on.md", text)
    faults = check(Project.find(rulebook), [rulebook / "docs/en/ferry/on.md"]).faults
    assert [each.line for each in faults if "has no words" in each.message] == [2, 4, 2, 4]
