"""Small tools for a page's tree of HTML."""

import re
from collections.abc import Callable, Container, Iterable, Iterator
from itertools import pairwise, takewhile
from typing import Literal, TypeAlias

from lxml.html import HtmlElement, html_parser
from markdown.util import BLOCK_LEVEL_ELEMENTS

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
APART = frozenset((*BLOCK_LEVEL_ELEMENTS, "caption", "img", "label", "rt", "svg", "text", "title"))
"""The elements whose text does not run on into their neighbours'."""
UNSEEN = ("script", "style")
BINDING, BLOCK = "insuto-binding", "insuto-block"
"""The elements for a bound figure, and for the place of a directive or a fence."""

Slot: TypeAlias = tuple[HtmlElement, Literal["text", "tail"]]
"""Where a piece of text is kept."""


def make(tag: str, text: str = "", /, **attributes: str) -> HtmlElement:
    element = html_parser.makeelement(tag, {k.strip("_"): v for k, v in attributes.items()})
    element.text = text or None
    return element


def wrap(slot: Slot, spans: Iterable[tuple[int, int, HtmlElement]]) -> None:
    """Put an element in the place of each span of a slot's text."""
    holder, side = slot
    text = getattr(holder, side) or ""
    last, end_of_last = slot, 0
    for start, end, element in spans:
        setattr(*last, text[end_of_last:start])
        if last[1] == "text":
            holder.insert(0, element)
        else:
            last[0].addnext(element)
        last, end_of_last = (element, "tail"), end
    if end_of_last:
        setattr(*last, text[end_of_last:])


def body_under(heading: HtmlElement) -> list[HtmlElement]:
    """What follows a heading, up to the next."""
    return list(takewhile(lambda each: each.tag not in HEADINGS, heading.itersiblings()))


def cited_rule(element: HtmlElement) -> str:
    """The id in `[](rule:id)`, a link that leaves its words to the site. Empty for all else."""
    if element.tag != "a" or len(element) or (element.text or "").strip():
        return ""
    scheme, _, rule = element.get("href", "").partition(":")
    return rule if scheme == "rule" else ""


def words(
    *elements: HtmlElement, without: Container[HtmlElement] = (), cite: Callable[[str], str] = str
) -> str:
    """What some elements say, on one line. `cite` gives the words of `[](rule:id)`, from the id."""
    text = " ".join("".join(_pieces(each, without, cite)) for each in elements)
    return re.sub(r"[ \n]+", " ", text).strip()


def _pieces(
    element: HtmlElement, without: Container[HtmlElement], cite: Callable[[str], str]
) -> Iterator[str]:
    gap = " " if element.tag in APART else ""
    yield gap
    if element.tag not in UNSEEN and element not in without:
        yield cite(rule) if (rule := cited_rule(element)) else element.text or ""
        for child in element:
            yield from _pieces(child, without, cite)
            yield child.tail or ""
    yield gap


def signposts(tree: HtmlElement) -> Iterator[HtmlElement]:
    """Each bold line and the list of nothing but links under it, which are no use on paper."""
    for label, items in pairwise(tree):
        is_list = items.tag == "ul" and all(_holds_only(item, "a") for item in items)
        if is_list and label.tag == "p" and _holds_only(label, "strong"):
            yield from (label, items)


def _holds_only(element: HtmlElement, tag: str) -> bool:
    only = [child for child in element if child.tag == tag and not (child.tail or "").strip()]
    return len(only) == len(element) == 1 and not (element.text or "").strip()
