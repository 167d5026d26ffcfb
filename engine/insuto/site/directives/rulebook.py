"""`@rulebook`: a game's numbered rules, bound into one document for printing."""

import re

from markupsafe import Markup

from insuto.pages.tree import HEADINGS
from insuto.site.article.html import Show, article_html, article_tree
from insuto.site.context import Context
from insuto.verify.directives.contents import Content

_HREF = re.compile(r'(<a\s[^<>]*?href=")([^"]*)')


def chapters(context: Context, show: Show) -> Content:
    site = context.site
    pages = [page for page in site.in_order(context.language) if site.outline.number(page.name)]
    links = [context.near(site.link(page)) for page in pages]
    numbers = {link.url: link.number for link in links}
    bound = []
    for page, link in zip(pages, links, strict=True):
        html = _chapter(Context(site, page, printed_in=context.page), link.number, show)
        bound.append((link, Markup(_link_within(html, link.url, numbers))))
    return {"chapters": bound}


def _chapter(context: Context, number: str, show: Show) -> str:
    """A page, as a part of another."""
    tree = article_tree(context)
    for signpost in tree.find_class("insuto-signpost"):
        signpost.drop_tree()
    for element in tree.iter():
        if element.tag in HEADINGS:
            element.tag = HEADINGS[min(HEADINGS.index(str(element.tag)) + 1, 5)]
        for name in {"id", "for", "name"}.intersection(element.keys()):
            element.set(name, _id(number, element.attrib[name]))
    return article_html(tree, context, show)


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

    return _HREF.sub(within, html)


def _id(number: str, anchor: str) -> str:
    """Two pages may use one id, so each chapter's have a prefix."""
    return f"chapter-{number}-{anchor}".removesuffix("-")
