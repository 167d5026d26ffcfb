"""Markdown as it must work in a script that puts no spaces between its words."""

import re
from collections.abc import Iterator
from unicodedata import east_asian_width

from lxml.html import HtmlElement
from markdown.inlinepatterns import SimpleTagInlineProcessor

from insuto.pages.tree import APART, UNSEEN, Slot

_LINE_BREAK = re.compile(r"(?<! ) *\n *+(?![-*+]\s|\d\. |\|)")
"""One stays before what was meant as an item or a row, so that the check finds it."""


def join_lines(tree: HtmlElement) -> None:
    """Drop each line break of the source that has a full-width character on either side.

    A browser would show it as a space, and search would split a word there.
    """
    for block in tree.iter():
        if block.tag in APART and block.tag not in UNSEEN:
            _join(list(_slots(block)))


def _slots(element: HtmlElement) -> Iterator[Slot]:
    """Where a block's own running text is kept, in order."""
    yield element, "text"
    for child in element:
        if child.tag not in APART:
            yield from _slots(child)
        yield child, "tail"


def _join(slots: list[Slot]) -> None:
    texts = [getattr(*slot) or "" for slot in slots]
    whole, start = "".join(texts), 0

    def joined(found: re.Match[str]) -> str:
        before, after = start + found.start(), start + found.end()
        beside = whole[max(before - 1, 0) : before] + whole[after : after + 1]
        return "" if any(east_asian_width(each) in "WFH" for each in beside) else found[0]

    for slot, text in zip(slots, texts, strict=True):
        if "\n" in text:
            setattr(*slot, _LINE_BREAK.sub(joined, text))
        start += len(text)


def underscore_emphasis() -> Iterator[SimpleTagInlineProcessor]:
    """Markdown wants a word boundary around `_this_`, and running Japanese has none."""
    for marks, tag in (("__", "strong"), ("_", "em")):
        pattern = rf"(?<![0-9A-Za-z_])({marks})(?![\s_])(.+?)(?<![\s_])\1(?![0-9A-Za-z_])"
        yield SimpleTagInlineProcessor(pattern, tag)
