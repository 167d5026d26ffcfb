"""What readers get where there is no translation."""

import pytest
from lxml.html import fromstring
from tests.support.projects import edit

from insuto.pages.project import Project
from insuto.site.search.index import index_path
from insuto.site.stage import stage


@pytest.fixture
def staged(rulebook):
    return lambda: stage(Project.find(rulebook))


def test_a_rule_that_has_fallen_behind_is_shown_in_the_original(rulebook, staged):
    edit(rulebook / "docs/en/ferry/rules.md", "@doubt", "@untranslated\n\n@doubt")
    site = staged()
    assert "insuto-notice" not in site.pages["en/ferry/rules.md"].article
    article = fromstring(site.pages["ja/ferry/rules.md"].article)
    heading = article.get_element_by_id("sinking")
    notice, text, example, *_ = heading.itersiblings()
    assert [each.get("lang") for each in (heading, notice, text)] == ["en", "ja", "en"]
    assert heading.text_content().startswith("1.2 Sinking")
    assert "原文を表示しています" in notice.text
    assert example.find("summary/span").get("lang") == "en"
    assert article.get_element_by_id("sailing").get("lang") is None
    index = site.files[index_path("ferry", "ja")].decode()
    assert "まで積めます" not in article.text_content() + index
    assert "The ferry holds" in index
    assert '"沈没"' in index


def test_a_page_is_lent_with_its_pictures_and_the_readers_own_links(write, staged):
    write("en/ferry/map.svg", "<svg/>")
    text = "# River {#river}\n\n![A map](map.svg) See [sinking](rule:sinking), [all](rules.md).\n"
    write("en/ferry/river.md", f"@untranslated\n\n{text}")
    site = staged()
    page = site.pages["ja/ferry/river.md"]
    paragraph = fromstring(page.article)[2]
    assert paragraph.get("lang") == "en"
    urls = paragraph.xpath(".//@src | .//@href")
    assert urls == ["../../../en/ferry/map.svg", "../rules/#sinking", "../rules/"]
    assert "ja/ferry/river.md" in str(site.menu("ja", str))
    assert 'hreflang="ja"' not in site.pages["en/ferry/river.md"].head


def test_another_languages_own_page_is_reached_only_by_a_link(write, staged):
    write("ja/ferry/note.md", "@one-language\n\n# 訳語について {#note}\n\n意訳\nです。\n")
    site = staged()
    assert '<p lang="ja">意訳です。</p>' in site.pages["en/ferry/note.md"].article
    assert "is not translated" in site.pages["en/ferry/note.md"].article
    for code, is_found in (("ja", True), ("en", False)):
        assert ("note.md" in str(site.menu(code, str))) == is_found
        assert ("訳語について" in site.files[index_path("ferry", code)].decode()) == is_found


def test_an_example_that_only_a_note_shows_is_listed_in_every_language(rulebook, staged):
    examples = rulebook / "examples/ferry"
    (examples / "aside.pycon").write_bytes((examples / "first-load.pycon").read_bytes())
    note = "### 訳注 {#note}\n\n@one-language\n\n@example aside\n\n## 出航 "
    edit(rulebook / "docs/ja/ferry/rules.md", "## 出航 ", note)
    pages = staged().pages
    assert "訳注" not in pages["en/ferry/rules.md"].article
    assert "/ja/ferry/rules/#example-aside" in pages["en/ferry/reference.md"].article
