"""The files of a site that are not pages."""

import posixpath
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

from insuto.browser.service import to_json
from insuto.pages.blocks import Directive, Heading
from insuto.pages.outline import INDEX
from insuto.site.model import Site
from insuto.site.templating import render

SOURCES = Path(__file__).parent / "assets"
STYLES = SOURCES / "styles"
ASSETS = "assets/insuto"
STYLESHEET = f"{ASSETS}/insuto.css"
FOR_PAPER = ("print.css", "rulebook.css", "sheet.css")
"""These come last, to override the rest."""
HOST_STYLES = {"baseline.css", "frame.css", "offline.css", "search.css"}
"""These dress the theme itself, which a guest leaves alone."""
DIAGRAM_STYLES, COVER = "diagram.css", "cover.svg"
COMMENT = re.compile(rb"^ *(?:/\*(?:[^*]|\*(?!/))*\*/|// .*)\n", re.MULTILINE)


def site_files(site: Site) -> Iterator[tuple[str, bytes | Path]]:
    """Each file's path in the site, with its content or the file to copy."""
    for path in SOURCES.rglob("[!.]*.*"):
        if path.is_file() and path.parent != STYLES:
            content = _lean(path) if path.suffix == ".js" else path
            yield f"{ASSETS}/{path.relative_to(SOURCES).as_posix()}", content
    styles = sorted(STYLES.glob("[!.]*.css"), key=lambda path: (path.name in FOR_PAPER, path))
    unused = HOST_STYLES if site.project.is_guest else ()
    sheet = b"\n".join(_lean(path) for path in styles if path.name not in unused)
    yield STYLESHEET, re.sub(rb"\n\s+", b"\n", sheet)


def _lean(path: Path) -> bytes:
    """One of our own scripts or stylesheets, less its lines of comment."""
    return COMMENT.sub(b"", path.read_bytes())


@cache
def modules(folder: str = "") -> list[str]:
    """Those in a folder of the assets. Every page loads the ones at the top."""
    paths = sorted((SOURCES / folder).glob("[!.]*.js"))
    return [f"{ASSETS}/{path.relative_to(SOURCES).as_posix()}" for path in paths]


def game_file(game: str, folder: Path, name: str) -> dict[str, Path]:
    """A file in a game's folder, by its path in the site. Empty if there is no such file."""
    source = folder / name
    return {f"{ASSETS}/{game}/{name}": source} if source.is_file() else {}


def rule_addresses(site: Site, game: str) -> Iterator[tuple[str, bytes]]:
    """Where each rule and card is now, by any id that it has had, for links that miss it.

    Other anchors are unique only on their page, so each is listed under its folder.
    """
    for language in site.interface:
        headings = (each for page in site.in_order(language) for each in page.all(Heading))
        rules = [each for each in headings if "rule" in each.classes]
        ids = {was: each.id for each in rules for was in each.former_ids}
        ids |= {each.id: each.id for each in rules}
        urls = {name: site.rule(language, rule).url for name, rule in ids.items()}
        urls |= dict(_other_addresses(site, language))
        cards = site.game.cards[language].faces if site.game else ()
        urls |= {f"card-{card}": site.card(language, card) for card in cards}
        yield f"{ASSETS}/rules/{game}.{language}.json", to_json(urls).encode()


def example_positions(site: Site, game: str) -> Iterator[tuple[str, bytes]]:
    """What the Try it page fetches for a reader who comes from an example."""
    pages = (page for (_, name), page in site.showing.items() if name == "try-it")
    if page := next(pages, None):
        directive = next(each for each in page.all(Directive) if each.name == "try-it")
        examples = site.contents.of(directive, page.language)["examples"]
        yield f"{ASSETS}/positions/{game}.json", to_json(examples).encode()


def _other_addresses(site: Site, language: str) -> Iterator[tuple[str, str]]:
    for page in reversed(site.in_order(language)):
        index = site.url(language, f"{posixpath.dirname(page.name)}/{INDEX}")
        sections = (each.id for each in page.all(Heading) if "rule" not in each.classes)
        examples = (f"example-{each.example}" for each in page.all(Directive) if each.example)
        for anchor in (*sections, *examples):
            yield (
                f"{index.removesuffix(site.index)}#{anchor}",
                f"{site.url(language, page.name)}#{anchor}",
            )


def outer_pages(site: Site) -> Iterator[tuple[str, bytes]]:
    """The pages that belong to no one language."""
    base = urlsplit(site.project.url or "/").path
    values = {
        "site_name": site.name,
        "languages": site.interface,
        "index": site.index,
        "base": base,
        "games": list(site.project.games),
    }
    yield "index.html", render("root.html", **values).encode()
    yield "404.html", render("not-found.html", **values).encode()
