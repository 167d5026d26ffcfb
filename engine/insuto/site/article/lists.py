"""Two kinds of list that are more than lists: signposts and checklists."""

from collections.abc import Iterator
from itertools import pairwise, takewhile

from lxml.html import HtmlElement

from insuto.pages.tree import APART, BLOCK, make


def signposts(tree: HtmlElement) -> Iterator[HtmlElement]:
    """Each bold line and the list of nothing but links under it, which are no use on paper."""
    for label, items in pairwise(tree):
        is_list = items.tag == "ul" and all(_holds_only(item, "a") for item in items)
        if is_list and label.tag == "p" and _holds_only(label, "strong"):
            yield from (label, items)


def label_checkboxes(tree: HtmlElement) -> None:
    """Make an item's text the label of its box, for a finger and for a screen reader."""
    for box in tree.xpath(".//li[@class='task-list-item']/descendant::input[1]"):
        text = list(takewhile(lambda each: each.tag not in {*APART, BLOCK}, box.itersiblings()))
        box.addprevious(label := make("label"))
        label.extend([box, *text])


def _holds_only(element: HtmlElement, tag: str) -> bool:
    only = [child for child in element if child.tag == tag and not (child.tail or "").strip()]
    return len(only) == len(element) == 1 and not (element.text or "").strip()
