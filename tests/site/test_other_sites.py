"""Sites unlike this project's own: in one language or three, or that were there before Insuto."""

import json
import shutil

import pytest
from playwright.sync_api import expect
from tests.support.projects import add_french, edit, move_into_host
from tests.support.sites import build_site, run, serving
from tests.support.widgets import choose

HEADER_COLOUR = "getComputedStyle(document.querySelector('.md-header')).backgroundColor"


def test_a_site_in_one_language_offers_no_other(rulebook):
    edit(rulebook / "mkdocs.yml", "[en, ja]", "[ja]")
    shutil.rmtree(rulebook / "docs/en")
    site = build_site(rulebook, rulebook / "site")
    assert "hreflang=" not in (site / "ja/ferry/rules/index.html").read_text("utf-8")
    assert not (site / "en").exists()


@pytest.mark.parametrize(("code", "footer"), [("fr", "Suivant"), ("frp", "Next")])
def test_a_third_language_speaks_the_projects_words(rulebook, code, footer):
    """Material has words of its own for the first of these, and none for the second."""
    add_french(rulebook, code)
    edit(rulebook / "words" / code / "site.toml", 'label = "Example"', 'label = "Exemple"')
    site = build_site(rulebook, rulebook / "site")
    page = (site / code / "ferry/rules/index.html").read_text("utf-8")
    assert f'<html lang="{code}"' in page
    assert "Exemple" in page
    assert footer in page
    assert "Français" in (site / "ja/ferry/rules/index.html").read_text("utf-8")


def test_a_host_keeps_its_pages_menu_search_and_colours(rulebook, open_page):
    move_into_host(rulebook)
    settings = (rulebook / "mkdocs.yml").read_text()
    (rulebook / "plain.yml").write_text(settings.partition("  - insuto")[0])
    assert run(rulebook, "mkdocs", "build", "-f", "plain.yml", "-d", "before").returncode == 0
    assert run(rulebook, "mkdocs", "build", "--strict", "-d", "after").returncode == 0
    before, after = rulebook / "before", rulebook / "after"
    for name in ("index.html", "news/index.html", "404.html"):
        assert (after / name).read_text("utf-8") == (before / name).read_text("utf-8")
    index = json.loads((after / "search/search_index.json").read_text("utf-8"))
    assert {"news/", "ferry/rules/#sinking"} <= {each["location"] for each in index["docs"]}

    with serving(after) as url:
        page = open_page(f"{url}news/", own_runtime=True)
        colour = page.evaluate(HEADER_COLOUR)
        page.goto(f"{url}ferry/tutorial/")
        assert page.evaluate(HEADER_COLOUR) == colour
        choose(page.locator(".insuto-exercise"), "load", "sail")
        expect(page.get_by_text("You have landed 5 crates.")).to_be_visible()
        page.goto(f"{url}ferry/")
        page.get_by_role("link", name="the news").click()
        expect(page).to_have_url(f"{url}news/")
        page.close()
