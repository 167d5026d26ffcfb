"""Markdown as it must work in a script that puts no spaces between its words."""

import re
from collections.abc import Iterator
from functools import cache
from unicodedata import east_asian_width
from xml.etree.ElementTree import Element

import budoux
from markdown.inlinepatterns import SimpleTagInlineProcessor
from markdown.treeprocessors import Treeprocessor
from markdown.util import STX

LINE_BREAK = re.compile(r"[ \t]*\n[ \t]*")
NAME_PART = re.compile(r"[^・]+・*|・+")


class JoinLines(Treeprocessor):
    """Drops a line break of the source that has a full-width character on either side.

    A browser would show it as a space, and search would split a word there.
    """

    def run(self, root: Element) -> None:
        for block in root.iter():
            if self.md.is_block_level(block.tag) and block.tag != "pre":
                _join(list(self._slots(block)))

    def _slots(self, element: Element) -> Iterator[tuple[Element, str]]:
        """Where a block's own running text is kept, in order."""
        yield element, "text"
        for child in element:
            if not self.md.is_block_level(child.tag):
                yield from self._slots(child)
            yield child, "tail"


def _join(slots: list[tuple[Element, str]]) -> None:
    texts = [getattr(element, slot) or "" for element, slot in slots]
    for index, (element, slot) in enumerate(slots):
        text = texts[index]
        for found in reversed(list(LINE_BREAK.finditer(text))):
            before = "".join([*texts[:index], text[: found.start()]])[-1:]
            after = "".join([text[found.end() :], *texts[index + 1 :]])[:1]
            if _is_wide(before) or _is_wide(after):
                text = text[: found.start()] + text[found.end() :]
                setattr(element, slot, text)


def _is_wide(character: str) -> bool:
    return bool(character) and east_asian_width(character) in "WFH"


def underscore_emphasis() -> Iterator[SimpleTagInlineProcessor]:
    """Markdown wants a word boundary around `_this_`, and running Japanese has none."""
    for marks, tag in (("__", "strong"), ("_", "em")):
        pattern = rf"(?<![0-9A-Za-z_])({marks})(?![\s_])(.+?)(?<![\s_])\1(?![0-9A-Za-z_])"
        yield SimpleTagInlineProcessor(pattern, tag)


def phrases(text: str, language: str) -> list[str]:
    """A heading in the pieces that a line should not break."""
    if language.partition("-")[0] != "ja" or STX in text:  # Markdown's placeholders stay whole.
        return [text]
    return [part for phrase in _japanese().parse(text) for part in NAME_PART.findall(phrase)]


@cache
def _japanese() -> budoux.Parser:
    return budoux.load_default_japanese_parser()
