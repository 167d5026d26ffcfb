"""Text that is shown in its original language says so, to the reader and to the browser."""

from collections.abc import Iterable

from lxml.html import HtmlElement

from insuto.pages.page import WHOLE
from insuto.pages.tree import BLOCK, HEADINGS, body_under, make
from insuto.site.context import Context


def announce(tree: HtmlElement, context: Context) -> None:
    page, headings = context.page, list(tree.iter(*HEADINGS))
    if original := page.originals.get(WHOLE):
        _set_language(tree, original.language)
        below_title = int(bool(headings) and headings[0] is tree[0])
        tree.insert(below_title, _notice(f"{page.marks[WHOLE].name}-page", context))
    for heading in headings:
        if original := page.originals.get(heading.get("id", "-")):
            _set_language([heading, *body_under(heading)], original.language)
            heading.addnext(_notice("untranslated-section", context))


def _set_language(elements: Iterable[HtmlElement], language: str) -> None:
    """A directive speaks the reader's language, but for its captions."""
    for element in elements:
        if element.tag != BLOCK:
            element.set("lang", element.get("lang", language))


def _notice(key: str, context: Context) -> HtmlElement:
    attributes = {"class": "insuto-notice", "lang": context.language, "data-search-exclude": "true"}
    return make("p", context.ui.say(f"original.{key}"), **attributes)
