"""What a page's headings are given: numbers, permalinks, former ids and places to break."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import accumulate

import budoux
from lxml.html import HtmlElement

from insuto.pages.blocks import Heading
from insuto.pages.page import Page
from insuto.pages.tree import HEADINGS, Slot, make, wrap
from insuto.site.context import Context
from insuto.site.model import Site
from insuto.verify.rules import UNCHECKED

_NAME_PART = re.compile(r"[^・]+・*|・+")


def finish(tree: HtmlElement, context: Context) -> None:
    written = {each.id: each for each in context.page.all(Heading)}
    unchecked = [each.heading for each in context.page.sections if each in context.site.unchecked]
    for element in list(tree.iter(*HEADINGS)):
        if (heading := written.get(element.get("id", ""))) is None:
            continue
        _allow_breaks(element, element.get("lang", context.language))
        if number := _number(heading, context.page, context.site):
            label = make("span", number, class_="insuto-number")
            label.tail, element.text = f" {element.text or ''}", None
            element.insert(0, label)
        element.attrib.pop("was", "")
        element.extend(make("span", class_="insuto-former", id=id) for id in heading.former_ids)
        if heading in unchecked or UNCHECKED in heading.classes:
            badge = context.ui.say("standing.unchecked")
            element.append(make("span", badge, class_="insuto-badge insuto-badge--quiet"))
        if not context.is_printed:
            title = context.ui.say("page.permalink")
            element.append(make("a", "#", class_="headerlink", href=f"#{heading.id}", title=title))


def contents(page: Page, site: Site) -> Iterator[tuple[int, str, str]]:
    """Each heading's level, id and words, for a table of contents."""
    for section in page.sections:
        if heading := section.heading:
            label = f"{_number(heading, page, site)} {page.heading_of(section)}"
            yield heading.level, heading.id, label.strip()


def phrases(text: str, language: str) -> list[str]:
    """A heading in the pieces that a line should not break."""
    if language.partition("-")[0] != "ja":
        return [text]
    return [part for phrase in _japanese().parse(text) for part in _NAME_PART.findall(phrase)]


def _number(heading: Heading, page: Page, site: Site) -> str:
    topic = site.outline.number(page.name) if heading.level == 1 else ""
    return site.outline.number(page.name, heading.id) or topic


def _allow_breaks(heading: HtmlElement, language: str) -> None:
    """Chromium can tell by itself where a line may break, but Safari and Firefox cannot."""
    slots: list[Slot] = [(heading, "text"), *((child, "tail") for child in heading)]
    for slot in slots:
        ends = accumulate(map(len, phrases(getattr(*slot) or "", language)[:-1]))
        wrap(slot, [(at, at, make("wbr")) for at in ends])


@cache
def _japanese() -> budoux.Parser:
    return budoux.load_default_japanese_parser()
