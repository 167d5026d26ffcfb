"""Marks a glossary's terms in running text, so that a script can show what they mean."""

import re
from collections.abc import Callable, Iterable
from xml.etree.ElementTree import Element

from markdown.treeprocessors import Treeprocessor

from insuto.site.tree import HEADINGS, classes, cut
from insuto.verify import Mention

Finder = Callable[[str], Iterable[Mention]]
MARKED = re.compile(r'<span class="insuto-term" data-term="([^"]+)"')
UNMARKED_TAGS = {"a", "abbr", "button", "code", "label", "pre", "summary", "thead"}
UNMARKED_CLASSES = {"insuto-ways", "task-list-item"}
"""A tap on these does something else."""


class Terms(Treeprocessor):
    """Marks each term where a section first uses it."""

    def __init__(self, find: Finder) -> None:
        super().__init__()
        self._find = find
        self._seen: set[str] = set()

    def run(self, root: Element) -> None:
        self._seen.clear()
        self._visit(root)

    def _visit(self, parent: Element) -> None:
        if parent.tag in HEADINGS:
            self._seen.clear()
        elif parent.tag not in UNMARKED_TAGS and not classes(parent) & UNMARKED_CLASSES:
            parent.text, children = cut(parent.text, self._marks(parent.text))
            for child in parent:
                self._visit(child)
                child.tail, marks = cut(child.tail, self._marks(child.tail))
                children += [child, *marks]
            parent[:] = children

    def _marks(self, text: str | None) -> Iterable[tuple[int, int, Element]]:
        for start, end, term in self._find(text) if text and not text.isspace() else ():
            if not term.everyday and term.id not in self._seen:
                self._seen.add(term.id)
                yield start, end, Element("span", {"class": "insuto-term", "data-term": term.id})
