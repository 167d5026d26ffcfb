"""The way back from what a reader sees to the line that it came from, for a fault's message.

Markdown keeps no positions, but it changes little besides punctuation. So a place is found by the
letters around it.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cached_property
from html import unescape
from itertools import accumulate, islice
from typing import NamedTuple

from insuto.pages.blocks import BINDING_SYNTAX, Prose

_LETTER = re.compile(r"[^\W_]")
_WINDOWS = ((20, 20), (0, 20), (20, 1), (6, 6), (0, 6), (6, 1), (0, 2), (0, 1))
"""How many letters before a place, and from it on, to seek. The surest come first."""


class Letters(NamedTuple):
    """A text's letters and digits, and where each is in it."""

    text: str
    offsets: list[int]

    @classmethod
    def of(cls, text: str) -> "Letters":
        found = list(_LETTER.finditer(text))
        return cls("".join(each[0] for each in found), [each.start() for each in found])


class Source:
    """Some prose, in order. A search starts at a line, and then tries from the top."""

    def __init__(self, prose: Sequence[Prose]) -> None:
        self._prose = prose

    def line_of(self, pattern: str, line: int, nth: int) -> int | None:
        """Of the pattern's first group, where it matches for the `nth` time or else the last."""
        text, compiled = self._text, re.compile(pattern, re.MULTILINE)
        for start in (_start_of(line, text), 0):
            for match in list(islice(compiled.finditer(text.whole, start), nth + 1))[-1:]:
                return bisect_right(text.starts, match.start(1))
        return None

    def line_at(self, seen: Letters, offset: int, line: int) -> int:
        """Of a place in a text that was made from the source at `line`."""
        text, written = self._unescaped
        at = bisect_left(seen.offsets, offset)
        own = bisect_left(written.offsets, _start_of(line, text))
        for before, after in _WINDOWS:
            start = max(at - before, 0)
            window = seen.text[start : at + after]
            found = written.text.find(window, own)
            if window and (found := written.text.find(window) if found < 0 else found) >= 0:
                # The same words may be written many times over.
                for _ in range(seen.text.count(window, 0, start + len(window) - 1)):
                    found = max(found, written.text.find(window, found + len(window)))
                place = written.offsets[min(found + at - start, len(written.offsets) - 1)]
                return bisect_right(text.starts, place)
        return line

    @cached_property
    def _text(self) -> "_Lines":
        """Each line in its place, with a binding's words for the binding."""
        lines: list[str] = []
        for prose in self._prose:
            lines += [""] * (prose.line - 1 - len(lines))
            lines += BINDING_SYNTAX.sub(r"\g<text>", prose.text).split("\n")
        return _Lines.of(lines)

    @cached_property
    def _unescaped(self) -> tuple["_Lines", Letters]:
        text = _Lines.of([unescape(line) for line in self._text.whole.split("\n")])
        return text, Letters.of(text.whole)


class _Lines(NamedTuple):
    whole: str
    starts: list[int]

    @classmethod
    def of(cls, lines: list[str]) -> "_Lines":
        return cls("\n".join(lines), [0, *accumulate(len(line) + 1 for line in lines)])


def _start_of(line: int, text: _Lines) -> int:
    return text.starts[min(line, len(text.starts)) - 1]
