"""What surrounds an article works the same with our small scripts as with the theme's own."""

import re

import pytest
from playwright.sync_api import expect
from tests.support import audits
from tests.support.projects import copy_rulebook, edit
from tests.support.sites import run, serving

from insuto.pages.project import Project
from insuto.site.theme import needs_stock_script

FILLER = "Row on.\n\n" * 30
LONG = f"""# Tides {{#tides}}

| {" | ".join(["Incomprehensibilities"] * 4)} |
|---|---|---|---|
| a | b | c | d |

| Tide |
|---|
| Low |

## Ebb {{#ebb}}

{FILLER}
## Flood {{#flood}}

??? note "Spring tides"

    They are [high]{{-}}.
    {{: #spring }}

{FILLER}"""
TABS = '# Weather {#weather}\n\n=== "Fair"\n\n    Row.\n\n=== "Foul"\n\n    Wait.\n'
AUTOMATIC = """name: material
  palette:
    - {media: (prefers-color-scheme), toggle: {icon: material/link, name: To light}}
    - {media: "(prefers-color-scheme: light)", toggle: {icon: material/link, name: To dark}}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      toggle: {icon: material/link, name: To the system's}"""
ACTIVE = re.compile("md-nav__link--active")


def build(project, generator):
    done = run(project, "insuto", "build", "--generator", generator, "--out", "out")
    assert done.returncode == 0, done.stderr
    return project / "out"


def has_stock_script(page):
    return page.evaluate("'document$' in window")


@pytest.fixture(scope="module", params=["mkdocs", "zensical"])
def site(chromium, request, tmp_path_factory):
    project = copy_rulebook(tmp_path_factory.mktemp("frame") / "project")
    edit(project / "mkdocs.yml", "name: material", AUTOMATIC)
    for language in ("en", "ja"):
        (project / "docs" / language / "ferry/tides.md").write_text(LONG)
        (project / "docs" / language / "ferry/weather.md").write_text(TABS)
    return build(project, request.param)


@pytest.fixture(scope="module")
def url(site):
    with serving(site) as url:
        yield url


def test_a_page_of_rules_is_light(open_page, site, url):
    page = open_page(f"{url}ja/ferry/rules/")
    page.wait_for_load_state("networkidle")
    assert not has_stock_script(page)
    assert audits.weight(page, site, url) <= audits.MEDIAN_BYTES


def test_the_contents_follow_the_reader_and_keys_turn_the_page(open_page, url):
    page = open_page(f"{url}en/ferry/tides/")
    ebb, flood = page.locator(".md-sidebar--secondary a").all()
    flood.click()
    expect(flood).to_have_class(ACTIVE)
    expect(flood).to_be_in_viewport()
    ebb.click()
    expect(ebb).to_have_class(ACTIVE)
    expect(flood).not_to_have_class(ACTIVE)

    note = page.get_by_text("They are high")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(note).to_be_visible()
    page.evaluate("dispatchEvent(new Event('afterprint'))")
    expect(note).to_be_hidden()
    page.goto(f"{url}en/ferry/tides/#spring")
    expect(note).to_be_in_viewport()

    following = page.locator("link[rel=next]").evaluate("link => link.href")
    page.get_by_role("searchbox").press("n")
    expect(page.get_by_role("searchbox")).to_have_value("n")
    page.goto(f"{url}en/ferry/tides/")
    page.keyboard.press("n")
    expect(page).to_have_url(following)


def test_the_drawer_closes_on_a_heading_and_opens_its_sections_by_keyboard(open_page, url):
    page = open_page(f"{url}en/ferry/tides/", width=audits.PHONE_WIDTH)
    page.locator(".md-header [for=__drawer]").click()
    menu = page.locator(".md-sidebar--primary")
    menu.locator(".md-nav__link[for=__toc]").click()
    menu.get_by_role("link", name="Flood").click()
    expect(menu).not_to_be_in_viewport()
    expect(page.locator("#flood")).to_be_in_viewport()

    label = menu.locator("label[tabindex='0']").first
    section = menu.locator(f"[aria-labelledby={label.get_attribute('id')}]")
    expect(section).to_have_attribute("aria-expanded", "true")
    label.press("Enter")
    expect(section).to_have_attribute("aria-expanded", "false")


def test_an_authors_palette_is_shared_with_a_page_that_has_the_themes_script(open_page, url):
    page = open_page(f"{url}en/ferry/rules/", color_scheme="dark")
    body, scheme = page.locator("body"), "data-md-color-scheme"
    expect(body).to_have_attribute(scheme, "slate")
    page.emulate_media(color_scheme="light")
    expect(body).to_have_attribute(scheme, "default")
    page.get_by_title("To light").click()
    page.get_by_role("radio", name="To dark").press("Enter")
    expect(body).to_have_attribute(scheme, "slate")

    page.goto(f"{url}en/ferry/weather/")
    assert has_stock_script(page)
    expect(body).to_have_attribute(scheme, "slate")
    page.get_by_title("To the system's").click()
    page.goto(f"{url}en/ferry/rules/")
    expect(page.get_by_title("To light")).to_be_visible()
    expect(body).to_have_attribute(scheme, "default")


def test_a_page_opened_as_a_file_has_its_colours(open_page, site):
    file = (site / "en/ferry/rules/index.html").as_uri()
    page = open_page(file, expected_errors=["CORS", "ERR_FAILED"], color_scheme="dark")
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")


def test_what_scrolls_is_a_stop_for_the_keyboard_and_nothing_else_is(open_page, url, axe):
    page = open_page(f"{url}ja/ferry/tides/", width=audits.PHONE_WIDTH)
    wide, narrow = page.locator(".md-typeset__scrollwrap").all()
    expect(wide).to_have_attribute("tabindex", "0")
    assert narrow.get_attribute("tabindex") is None
    assert audits.overflow(page) <= 0
    assert audits.violations(page, axe) == []
    page.set_viewport_size({"width": 900, "height": 640})
    expect(wide).not_to_have_attribute("tabindex", "0")


def test_the_audit_sees_a_folded_region_that_a_keyboard_cannot_reach(open_page, url, axe):
    page = open_page(f"{url}ja/ferry/tides/", width=audits.PHONE_WIDTH)
    page.locator("#spring").evaluate("p => p.style.cssText = 'overflow: auto; height: 2px'")
    assert audits.violations(page, axe)[0].startswith("scrollable-region-focusable")


@pytest.mark.parametrize("generator", ["mkdocs", "zensical"])
def test_an_authors_script_styles_and_features_have_the_whole_theme(rulebook, generator, open_page):
    (rulebook / "docs/own.js").write_text("document$.subscribe(() => (document.title = 'Mine'))")
    (rulebook / "docs/own.css").write_text("h1 { opacity: 0.5 }")
    own = "extra_javascript: [own.js]\nextra_css: [own.css]\ntheme:\n  features: [navigation.top]"
    edit(rulebook / "mkdocs.yml", "theme:", own)
    with serving(build(rulebook, generator)) as url:
        page = open_page(f"{url}en/ferry/rules/", height=400)
        expect(page).to_have_title("Mine")
        expect(page.locator("h1")).to_have_css("opacity", "0.5")
        expect(page.locator("[data-md-component=top]")).to_be_attached()


@pytest.mark.parametrize(
    ("old", "new", "is_needed"),
    [
        ("theme:", "extra_css: [own.css]\ntheme:", False),
        ("plugins:", "plugins:\n  - search", False),
        ("plugins:", "plugins:\n  - tags", True),
        ("theme:", "theme:\n  features: [content.code.copy]", True),
        ("theme:", "theme:\n  custom_dir: ferry", True),
        ("theme:", "extra_javascript: [own.js]\ntheme:", True),
        ("theme:", "extra: {version: {provider: mike}}\ntheme:", True),
    ],
)
def test_the_themes_script_comes_with_any_setting_that_may_use_it(rulebook, old, new, is_needed):
    edit(rulebook / "mkdocs.yml", old, new)
    assert needs_stock_script(Project.find(rulebook), "<p>Row.</p>") == is_needed
