"""What the build gives the browser to search."""

import json
import shutil

import pytest
from tests.support.projects import edit

from insuto.pages.project import Project
from insuto.site.model import Site
from insuto.site.search.index import index_files
from insuto.site.stage import stage
from insuto.verify.check import Check, check
from insuto.verify.selection import Selection

CASES = """# Cases {#cases}

## May I take on one crate too many? {#too-many}

No: **she [goes
down](rule:sinking)** at [8]{overloaded:sank.crates} & more.
"""


@pytest.fixture
def entries(rulebook):
    def entries(language):
        files = dict(index_files(Site(Check(Selection(Project.find(rulebook), "ferry")))))
        return json.loads(files[f"assets/insuto/search/index/ferry.{language}.json"])["entries"]

    return entries


def at(entries, anchor):
    return next(entry for entry in entries if entry["url"].endswith(anchor))


def test_a_rule_is_indexed_as_it_is_read_and_without_its_code(entries):
    japanese = entries("ja")
    sinking = at(japanese, "ja/ferry/rules/#sinking")
    assert (sinking["kind"], sinking["number"], sinking["title"]) == ("rule", "1.2", "沈没")
    assert sinking["text"].startswith("船には木箱を7個まで積めます。")
    assert "木箱が8個になり" in sinking["asides"]
    assert "Sinking" in sinking["names"]
    assert "Game.at" not in str(japanese)


def test_a_rule_borrows_the_words_of_its_cases_and_of_its_refusals(rulebook, entries):
    (rulebook / "docs/en/ferry/cases.md").write_text(CASES)
    english = entries("en")
    case, sinking = at(english, "#too-many"), at(english, "#sinking")
    assert case["text"] == "No: she goes down at 8 & more."
    assert [english[place] for place in case["rules"]] == [sinking]
    assert "goes down" in sinking["asides"]
    assert "May I take on one crate too many?" in sinking["asides"]
    assert "An empty ferry cannot sail." in at(english, "#empty-ferry")["asides"]


def write_search_words(rulebook, text):
    path = rulebook / "search/ferry/en.toml"
    path.parent.mkdir(parents=True)
    path.write_text(text)


def test_a_rule_has_the_phrasings_that_its_language_gives_it(rulebook, entries):
    write_search_words(rulebook, '[rules]\nsinking = "too heavy, capsize"')
    assert at(entries("en"), "rules/#sinking")["phrasings"] == ["too heavy", "capsize"]
    assert at(entries("ja"), "rules/#sinking")["phrasings"] == []


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('[rules]\nsinkin = "capsize"', "en.toml:2: there is no rule `sinkin`; did you mean"),
        ('[rules]\nsinking = ["capsize"]', "en.toml:1: each of `rules` must be a string"),
        ('synonyms = "crate, box"', "en.toml:1: `synonyms` must be a list of strings"),
        ("\nslang = []", "en.toml:2: `slang` is none of"),
        ("version = 2", "en.toml:1: this Insuto reads version 1"),
        ("synonyms = [", "en.toml:1: this is not valid TOML"),
    ],
)
def test_unsound_search_words_are_a_fault(rulebook, text, said):
    write_search_words(rulebook, text)
    (fault,) = check(Project.find(rulebook)).faults
    assert said in str(fault)


def test_a_project_may_have_one_language(rulebook):
    edit(rulebook / "mkdocs.yml", "[en, ja]", "[ja]")
    shutil.rmtree(rulebook / "docs/en")
    files = [path for path in stage(Project.find(rulebook)).files if "search/index/" in path]
    assert {path.rpartition("/")[2] for path in files} == {"ja.json", "ferry.ja.json"}


@pytest.mark.parametrize("name", ["search.md", "search/index.md"])
def test_a_page_at_the_search_pages_address_is_a_fault(rulebook, name):
    page = rulebook / "docs/en" / name
    page.parent.mkdir(exist_ok=True)
    page.write_text("# Mine {#mine}\n")
    edit(rulebook / "mkdocs.yml", "[en, ja]", "[en]")
    shutil.rmtree(rulebook / "docs/ja")
    (fault,) = check(Project.find(rulebook)).faults
    assert f"{name}:1: the site's search page has this address" in str(fault)


def test_a_page_of_no_game_can_be_left_out(rulebook):
    def index():
        files = dict(index_files(Site(Check(Selection(Project.find(rulebook), None)))))
        return files["assets/insuto/search/index/en.json"].decode()

    assert "manual/writing" in index()
    page = rulebook / "docs/en/manual/writing.md"
    page.write_text(f"---\nsearch: {{exclude: true}}\n---\n{page.read_text('utf-8')}", "utf-8")
    assert "manual/writing" not in index()


def test_a_rule_is_indexed_though_its_section_holds_a_mere_listing(rulebook, entries):
    for page in rulebook.glob("docs/*/ferry/rules.md"):
        edit(page, "{#sinking .rule}\n", "{#sinking .rule}\n\n@progress\n")
    assert at(entries("en"), "rules/#sinking")["kind"] == "rule"
