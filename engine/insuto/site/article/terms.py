"""Marks a glossary's terms in running text, so that a script can show what they mean."""

from collections.abc import Iterator
from unicodedata import east_asian_width

from lxml.html import HtmlElement

from insuto.pages.tree import HEADINGS, UNSEEN, Slot, make, wrap
from insuto.verify.glossary.usage import Mentions

_UNMARKED_TAGS = {"a", "abbr", "button", "code", "label", "pre", "summary", "svg", "thead", *UNSEEN}
_UNMARKED_CLASSES = {"insuto-notice", "insuto-revised", "insuto-ways", "task-list-item"}
"""These are not the author's words, or a tap on them does something else."""
SCREENFUL = 700
"""About how many letters of running text a phone shows at once. A Japanese one counts as two."""


def mark_terms(tree: HtmlElement, find: Mentions) -> list[str]:
    """Mark each term once in a section, and once in a screenful. Gives the ids of those marked."""
    marked_at: dict[str, int] = {}
    in_section, reached = set[str](), 0
    for slot in list(_slots(tree)):
        if slot is None:
            in_section.clear()
            continue
        text, spans = getattr(*slot) or "", []
        for start, end, term in find(text) if text.strip() else ():
            at = reached + _width(text[:start])
            is_in_sight = term.id in marked_at and at - marked_at[term.id] < SCREENFUL
            if not (term.everyday or is_in_sight or term.id in in_section):
                marked_at[term.id] = at
                in_section.add(term.id)
                attributes = {"class": "insuto-term", "data-term": term.id}
                spans.append((start, end, make("span", text[start:end], **attributes)))
        wrap(slot, spans)
        reached += _width(text)
    return sorted(marked_at)


def _width(text: str) -> int:
    return len(text) + sum(east_asian_width(each) in "WF" for each in text)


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
