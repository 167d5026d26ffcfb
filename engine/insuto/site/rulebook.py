"""`@rulebook`: a game's numbered rules, bound into one document for printing."""

import re
from collections.abc import Callable
from urllib.parse import urlsplit
from xml.etree.ElementTree import Element

from markdown.treeprocessors import Treeprocessor
from markupsafe import Markup

from insuto.site.context import Context
from insuto.site.extension import PageExtension, Sheet
from insuto.site.material import converter
from insuto.site.tree import HEADINGS, classes

SCREEN_ONLY = {"headerlink", "insuto-signpost"}
HREF = re.compile(r'(<a\s[^<>]*?href=")([^"]*)')


def bind(context: Context, make_sheet: Callable[[Context], Sheet]) -> str:
    site = context.site
    pages = [
        page
        for page in site.outline(context.language)
        if page.game == context.game.id and site.layout.number(page.name)
    ]
    links = [context.near(site.link(page)) for page in pages]
    numbers = {link.url: link.number for link in links}
    chapters = []
    for page, link in zip(pages, links, strict=True):
        chapter = Context(site, page, printed_in=context.page)
        html = _convert(make_sheet(chapter), chapter, link.number)
        chapters.append((link, Markup(_link_within(html, link.url, numbers))))
    return context.render("rulebook.html", chapters=chapters)


def _convert(sheet: Sheet, context: Context, number: str) -> str:
    extension = PageExtension()
    extension.sheet = sheet
    markdown = converter(extension)
    markdown.treeprocessors.register(_Chapter(context, number), "insuto-chapter", -20)
    return markdown.convert(sheet.markdown)


def _link_within(html: str, own_url: str, numbers: dict[str, str]) -> str:
    """Turn the links to the chapters' own pages into links within the document."""

    def within(link: re.Match[str]) -> str:
        path, _, anchor = link[2].partition("#")
        path = path or own_url
        if path not in numbers:
            return link[0]
        if anchor.startswith("example-"):  # These have no ids here, since one may be shown twice.
            return f"{link[1]}{path}#{anchor}"
        return f"{link[1]}#{_id(numbers[path], anchor)}"

    return HREF.sub(within, html)


def _id(number: str, anchor: str) -> str:
    """Two pages may use one id, so each chapter's have a prefix."""
    return f"chapter-{number}-{anchor}".removesuffix("-")


class _Chapter(Treeprocessor):
    """Makes a page into a part of another."""

    def __init__(self, context: Context, number: str) -> None:
        super().__init__()
        self._context = context
        self._number = number

    def run(self, root: Element) -> None:
        for element in root.iter():
            element[:] = [each for each in element if not classes(each) & SCREEN_ONLY]
            if element.tag in HEADINGS:
                element.tag = f"h{min(int(element.tag[1]) + 1, 6)}"
            if element.tag == "img" and not urlsplit(source := element.get("src", "")).scheme:
                element.set("src", self._context.resolve(source))
            for name in element.attrib.keys() & {"id", "for", "name"}:
                element.set(name, _id(self._number, element.attrib[name]))
