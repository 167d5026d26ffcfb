"""Marks a glossary's terms in running text, so that a script can show what they mean."""

from collections.abc import Iterator

from lxml.html import HtmlElement

from insuto.pages.tree import HEADINGS, UNSEEN, Slot, make, wrap
from insuto.verify.glossary.usage import Mentions

_UNMARKED_TAGS = {"a", "abbr", "button", "code", "label", "pre", "summary", "svg", "thead", *UNSEEN}
_UNMARKED_CLASSES = {"insuto-notice", "insuto-revised", "insuto-ways", "task-list-item"}
"""These are not the author's words, or a tap on them does something else."""


def mark_terms(tree: HtmlElement, find: Mentions) -> list[str]:
    """Mark each term where a section first uses it. Gives the ids of all that were marked."""
    marked, in_section = set[str](), set[str]()
    for slot in list(_slots(tree)):
        if slot is None:
            in_section.clear()
            continue
        text, spans = getattr(*slot) or "", []
        for start, end, term in find(text) if text.strip() else ():
            if not (term.everyday or term.id in in_section):
                in_section.add(term.id)
                attributes = {"class": "insuto-term", "data-term": term.id}
                spans.append((start, end, make("span", text[start:end], **attributes)))
        wrap(slot, spans)
        marked |= in_section
    return sorted(marked)


def _slots(element: HtmlElement) -> Iterator[Slot | None]:
    """The text that may be marked, with None for each heading."""
    classes = element.get("class", "").split()
    if element.tag in HEADINGS:
        yield None
    elif element.tag not in _UNMARKED_TAGS and _UNMARKED_CLASSES.isdisjoint(classes):
        yield element, "text"
        for child in element:
            yield from _slots(child)
            yield child, "tail"
