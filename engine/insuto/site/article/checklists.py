"""Checklists."""

from itertools import takewhile

from lxml.html import HtmlElement

from insuto.pages.tree import APART, BLOCK, make


def label_checkboxes(tree: HtmlElement) -> None:
    """Make an item's text the label of its box, for a finger and for a screen reader."""
    for box in tree.xpath(".//li[@class='task-list-item']/descendant::input[1]"):
        text = list(takewhile(lambda each: each.tag not in {*APART, BLOCK}, box.itersiblings()))
        box.addprevious(label := make("label"))
        label.extend([box, *text])
