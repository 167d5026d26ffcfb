from string import Formatter

import pytest
from markupsafe import escape
from tests.support.projects import edit

from insuto.core import Words
from insuto.pages.project import Project
from insuto.site.stage import stage
from insuto.verify.check import check


def page(title, *rules, front=""):
    sections = "".join(f"## {rule} {{#{rule} .rule}}\n\n" for rule in rules)
    return (f"---\n{front}\n---\n" if front else "") + f"# {title} {{#title}}\n\n{sections}"


def names(site, language):
    return [each.name.removeprefix("ferry/") for each in site.in_order(language)]


def test_an_order_given_in_one_language_holds_in_both(write, load_site):
    write("en/ferry/zebra.md", page("Zebra", front="order: 1"))
    write("en/ferry/cards/index.md", page("Cards", front="order: 2"))
    write("en/ferry/cards/a.md", page("A"))
    for name in ("zebra.md", "cards/index.md", "cards/a.md"):
        write(f"ja/ferry/{name}", page("題"))
    expected = "index.md zebra.md cards/index.md cards/a.md reference.md rules.md tutorial.md"
    assert names(load_site(), "en") == names(load_site(), "ja") == expected.split()


def menu(root, language):
    return stage(Project.find(root)).menu(language, escape)


def test_games_come_before_other_folders(write, rulebook):
    for language in ("en", "ja"):
        write(f"{language}/about/index.md", page("About"))
    assert [next(iter(entry)) for entry in menu(rulebook, "en")][:3] == ["Home", "Ferry", "About"]


def test_the_menu_takes_its_titles_from_the_pages(rulebook):
    for language in ("en", "ja"):
        path = rulebook / "docs" / language / "ferry/tutorial.md"
        edit(path, path.read_text("utf-8").partition(" {#")[0], "# **[7個]{CAPACITY}**の木箱 & 船")
    assert menu(rulebook, "ja")[1] == {
        "渡し船": [
            {"渡し船": "ja/ferry/index.md"},
            {"資料": "ja/ferry/reference.md"},
            {"1. ルール": "ja/ferry/rules.md"},
            {"7個の木箱 &amp; 船": "ja/ferry/tutorial.md"},
        ]
    }


def test_rules_are_numbered_by_topic_except_where_a_folder_opts_out(write, load_site):
    write("en/ferry/first.md", page("First", "a", "b", front="order: 1"))
    write("en/ferry/cards/index.md", page("Cards", front="order: 2\nnumbered: false"))
    write("en/ferry/cards/early.md", page("Early", "c"))
    numbers = {rule: link.number for rule, link in load_site().rules("en").items()}
    assert list(numbers.items())[:4] == [("a", "1.1"), ("b", "1.2"), ("c", ""), ("loading", "2.1")]


@pytest.mark.parametrize(
    ("front", "message"),
    [
        ("order: soon", "`order` must be a number"),
        ("order: true", "`order` must be a number"),
        ("wide: 1", "`wide` must be true or false"),
        ("order: 2", "`order` is 1 in another language; give it in one language only"),
    ],
)
def test_a_bad_setting_is_a_fault_at_its_line(write, rulebook, front, message):
    write("en/ferry/new.md", page("New", front="order: 1"))
    write("ja/ferry/new.md", page("新", front=f"numbered: true\n{front}"))
    assert list(map(str, check(Project.find(rulebook)).faults)) == [
        f"docs/ja/ferry/new.md:3: {message}"
    ]


def test_urls_follow_the_mkdocs_setting(rulebook, load_site):
    assert load_site().url("ja", "ferry/積み荷 a.md") == "ja/ferry/%E7%A9%8D%E3%81%BF%E8%8D%B7%20a/"
    edit(rulebook / "mkdocs.yml", "theme:", "use_directory_urls: false\ntheme:")
    flat = load_site()
    assert flat.rule("en", "sinking").url == "en/ferry/rules.html#sinking"
    assert flat.url("en", "index.md") == "en/index.html"


def test_the_interface_has_the_same_messages_and_values_in_each_language():
    def shape(language):
        messages = Words.load(language, "insuto.site").messages
        return {
            key: {field for _, field, _, _ in Formatter().parse(str(text))} - {None}
            for key, text in messages.items()
        }

    assert shape("en") == shape("ja")
