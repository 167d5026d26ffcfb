"""MkDocs and Zensical publish the same checked site."""

import re

import pytest
from playwright.sync_api import expect
from tests.support.projects import copy_rulebook, edit, move_into_host
from tests.support.sites import run, serving
from tests.support.widgets import choose

GENERATORS = ("mkdocs", "zensical")
THEMES_OWN = re.compile(r"assets/(?!insuto)|search\.json|objects\.inv")


def build(project, generator):
    done = run(project, "insuto", "build", "--generator", generator, "--out", generator)
    assert done.returncode == 0, done.stderr
    return project / generator


def addresses(site):
    files = (path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file())
    return {path for path in files if not THEMES_OWN.match(path)}


def article(page):
    """Material's search takes its own attribute out."""
    html = page.read_text("utf-8").replace(' data-search-exclude="true"', "")
    return re.search(r"(?s)<!--insuto-->.*<!--/insuto-->", html)[0]


@pytest.fixture(scope="module")
def sites(tmp_path_factory):
    project = copy_rulebook(tmp_path_factory.mktemp("both") / "project")
    edit(project / "mkdocs.yml", "theme:", "site_url: https://example.org/ferry\ntheme:")
    edit(project / "mkdocs.yml", "name: material", "name: material\n  palette: {primary: pink}")
    (project / "docs/en/ferry/map.svg").write_text("<svg/>")
    return {generator: build(project, generator) for generator in GENERATORS}


def test_they_have_the_same_addresses_and_articles(sites):
    ours, theirs = sites.values()
    assert addresses(ours) == addresses(theirs)
    for page in (each for each in addresses(ours) if re.match(r"(en|ja)/.*html", each)):
        assert article(ours / page) == article(theirs / page)
    maps = [
        set(re.findall("<loc>(.*)</loc>", (s / "sitemap.xml").read_text())) for s in (ours, theirs)
    ]
    assert maps[0] == maps[1] > {"https://example.org/ferry/ja/ferry/rules/"}


@pytest.mark.parametrize("generator", GENERATORS)
def test_a_reader_browses_searches_learns_and_goes_offline(sites, generator, open_page):
    with serving(sites[generator]) as url:
        page = open_page(f"{url}ja/ferry/", own_runtime=True)
        expect(page.locator("html")).to_have_attribute("lang", "ja")
        colour = "getComputedStyle(document.querySelector('.md-header')).backgroundColor"
        assert page.evaluate(colour) == "rgb(233, 32, 99)"
        menu = page.locator(".md-nav--primary")
        expect(menu.get_by_role("link", name="Rules")).to_have_count(0)
        menu.get_by_role("link", name="1. ルール").click()
        page.locator(".md-sidebar--secondary").get_by_role("link", name="1.2 沈没").click()
        expect(page).to_have_url(f"{url}ja/ferry/rules/#sinking")
        page.goto(f"{url}en/search/?q=sinking")
        expect(page.locator(".insuto-search__results li").first).to_contain_text("Sinking")
        page.goto(f"{url}en/ferry/")
        page.get_by_role("button", name="Keep this game offline").click()
        page.get_by_text("This game is kept").wait_for()
    page.goto(f"{url}en/ferry/tutorial/")
    choose(page.locator(".insuto-exercise"), "load", "sail")
    expect(page.get_by_text("You have landed 5 crates.")).to_be_visible()
    page.close()


@pytest.mark.parametrize("generator", GENERATORS)
def test_an_authors_additions_work_beside_ours(rulebook, generator):
    (rulebook / "overrides").mkdir()
    banner = '{% extends "base.html" %}{% block announce %}New edition{% endblock %}'
    (rulebook / "overrides/main.html").write_text(banner)
    (rulebook / "docs/own.css").write_text("p { color: red }")
    for language in ("en", "ja"):
        (rulebook / f"docs/{language}/notes.markdown").write_text("# Notes {#notes}\n")
    own = "\n  custom_dir: overrides\nextra_css: [own.css]\nunknown: 1\nplugins:\n  - offline"
    edit(rulebook / "mkdocs.yml", "\nplugins:", own)
    html = (build(rulebook, generator) / "en/notes.html").read_text("utf-8")
    assert "New edition" in html
    assert 'href="../ja/notes.html"' in html[html.index("<header") :]
    assert html.index("insuto.css") < html.index("own.css")


def test_zensical_alone_publishes_no_page(rulebook):
    edit(rulebook / "docs/en/ferry/rules.md", "[7]", "[8]")
    done = run(rulebook, "zensical", "build", "--strict")
    assert done.returncode == 1
    assert "insuto build --generator zensical" in done.stderr
    assert "No issues found" not in done.stdout + done.stderr
    assert not list(rulebook.glob("site/en/**/*.html"))


def test_a_build_warns_of_a_missing_guard_and_of_an_unused_nav(rulebook):
    edit(rulebook / "mkdocs.yml", "markdown_extensions: [insuto]", "nav: [en/index.md]")
    done = run(rulebook, "insuto", "build")
    assert done.returncode == 0
    assert "add `markdown_extensions: [insuto]`" in done.stderr
    assert "mkdocs.yml:9: warning: `nav` is not used" in done.stderr


def test_a_host_site_is_built_by_zensical_too(rulebook):
    move_into_host(rulebook)
    ours, theirs = (build(rulebook, generator) for generator in GENERATORS)
    assert article(ours / "ferry/rules/index.html") == article(theirs / "ferry/rules/index.html")
    assert "@marmalade won 3 games." in (theirs / "news/index.html").read_text("utf-8")
    assert "insuto.css" in (theirs / "ferry/rules/index.html").read_text("utf-8")


@pytest.mark.parametrize("generator", GENERATORS)
def test_a_hosts_pages_state_their_language_and_link_to_the_other(rulebook, generator):
    japanese = (rulebook / "docs/ja/ferry").rename(rulebook / "aside")
    move_into_host(rulebook)
    edit(rulebook / "mkdocs.yml", "[en]", "[en, ja]")
    (rulebook / "docs/ja").mkdir()
    (japanese.rename(rulebook / "docs/ja/ferry") / "index.md").unlink()
    edit(rulebook / "docs/ferry/index.md", "# Ferry", "@untranslated\n\n# Ferry")
    site = build(rulebook, generator)
    ja, en = ((site / each / "ferry/rules/index.html").read_text("utf-8") for each in ("ja", ""))
    assert '<html lang="ja"' in ja
    assert '<html lang="en"' in en
    assert 'href="../../../ferry/rules/" lang="en"' in ja
    assert 'href="../../ja/ferry/rules/" lang="ja"' in en
    lent = article(site / "ja/ferry/index.html")
    assert "原文を表示しています" in lent
    assert 'href="../../news/"' in lent
