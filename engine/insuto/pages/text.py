"""What a reader sees of some prose."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple
from unicodedata import normalize
from urllib.parse import unquote

from lxml.html import HtmlElement

from insuto.pages.blocks import Prose
from insuto.pages.lines import Letters, Source

NOT_A_RULE = "-"
CLAIM = "!"
"""What the target starts with, where a binding is to a claim."""
MOST_REPEATS = 20
"""How many times one mistake is reported in one text."""
GAP = "\0"
"""Stands between texts that do not run on, and for what is no prose, such as code."""


class Binding(NamedTuple):
    """`[text]{target}`."""

    text: str
    target: str
    """With `:name` spelt out as `example:name` inside a directive that shows an example."""
    line: int


class Link(NamedTuple):
    target: str
    """As written: `rule:ID`, `example:NAME`, a relative path or an address."""
    nth: int = 0
    """How many links before it, in the same text, have that target."""

    @property
    def scheme(self) -> str:
        match = re.match(r"([A-Za-z][\w+-]*):", self.target)
        return match[1] if match else ""

    @property
    def anchor(self) -> str:
        return unquote(self.target.partition("#")[2])

    def path_from(self, page: str) -> str:
        """Where a relative link leads. Both paths are under the docs folder."""
        file = normalize("NFC", unquote(re.split("[?#]", self.target)[0]))
        return posixpath.normpath(posixpath.join(posixpath.dirname(page), file)) if file else page


@dataclass(eq=False)
class Text:
    """A section's running text, or one caption."""

    source: Source
    """All the prose that it may have come from."""
    line: int
    content: str = ""
    bindings: dict[int, Binding] = field(default_factory=dict)
    """By where the words of each start in the content."""
    bound: dict[HtmlElement, Binding] = field(default_factory=dict)
    """The same, by the element of each."""
    claims: list[Binding] = field(default_factory=list)
    """Their words are prose like any other."""
    elements: list[HtmlElement] = field(default_factory=list)
    """All that it was read from, in order. The first is the heading, or else the tree's root."""
    problem: str = ""
    """Why it could not be converted at all, if it could not."""

    @classmethod
    def plain(cls, content: str, line: int) -> "Text":
        """Text that is shown as it is written, such as a message."""
        return cls(Source([Prose(content, line)]), line, content)

    @cached_property
    def unbound(self) -> str:
        """The content, with gaps for its bindings."""
        pieces, end = [], 0
        for start, binding in self.bindings.items():
            pieces += [self.content[end:start], GAP * len(binding.text)]
            end = start + len(binding.text)
        return "".join([*pieces, self.content[end:]])

    def links(self) -> Iterator[Link]:
        """The targets of links, and the sources of images and the like."""
        seen = Counter[str]()
        for element in self.elements:
            for target in (element.get("href"), element.get("src")):
                if target is not None:
                    yield Link(target, seen[target])
                    seen[target] += 1

    def line_of(self, literal: str, nth: int = 0, before: str = "", after: str = "") -> int | None:
        """Where something is written, unescaped and between two patterns, however it is wrapped."""
        words = (r"\s*".join(map(re.escape, word)) for word in literal[:200].split())
        letters = r"\s*[*_[]{0,3}".join(words)  # A word may start emphasis or a link.
        return self.source.line_of(rf"{before}(?<!\\)({letters}){after}", self.line, nth)

    def line_at(self, offset: int) -> int:
        return self.source.line_at(self._letters, offset, self.line)

    @cached_property
    def _letters(self) -> Letters:
        return Letters.of(self.content)


def gap(match: re.Match[str]) -> str:
    """In place of what a pattern found, so that the text around it keeps its offsets."""
    return GAP * len(match[0])
