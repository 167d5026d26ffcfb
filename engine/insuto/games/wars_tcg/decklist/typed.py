"""A list as people type it, or save it from a spreadsheet, with headings and remarks in it."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise

from insuto.core import Remark, UnreadableFile, lines_of
from insuto.games.wars_tcg.decklist.entries import Entry, count_of, passed_over
from insuto.games.wars_tcg.decklist.headings import is_outside, opens_deck, opens_outside
from insuto.games.wars_tcg.decklist.rows import SEPARATOR, has_count_cell, read_row
from insuto.games.wars_tcg.decklist.table import Table

_LONGEST_LINE = 2000
_MOST_LINES = 1000
_MOST_CELLS = 120
_COMMENT = re.compile(r"(^|\s)(#(?!\d)|//|```).*")
_PHRASES = re.compile(r"[\t,;|、:()\[\]【】]| - | {2,}")
_STAND_INS = {"Cf": "", "Co": " ", "So": " "}
"""By Unicode category."""
_STRAY_KANA = re.compile("(?<![｡-ﾟ])[｡-ﾟ]{1,2}(?![｡-ﾟ])")
"""No word, but what a symbol such as × or ’ becomes in a file that is taken for Shift_JIS."""
_ORDINAL = re.compile(r"\s*(\d{1,3})[.)]\s")


def entries(text: str) -> Iterator[Entry | Remark]:
    """The entries, and a remark on whatever else is not a heading, a note or a comment."""
    lines = _unnumbered(_lines(text))
    is_tabular = any(map(has_count_cell, lines.values()))
    table, is_in_deck = None, True
    for n, line in lines.items():
        content = _COMMENT.sub("", line)
        # A heading is often written as a comment.
        first, *others = [*filter(_has_words, _PHRASES.split(content or line)), ""]
        is_in_deck = opens_deck(first) or (is_in_deck and not opens_outside(first))
        if not is_in_deck:
            yield passed_over("outside-deck", n, line)
        elif content and any(map(is_outside, others)):
            yield Remark("partly-outside", line=n)
        elif header := Table.headed_by(line):
            table = header
        elif count_of(content) is not None:
            yield passed_over("skipped", n, line)
        elif table and table.has_counts and table.separator in content:
            yield from table.read(n, line)
        elif table and not table.has_counts and has_count_cell(content):
            yield Remark("no-count-column", line=n)
        else:
            is_row = is_tabular and bool(SEPARATOR.search(content))
            yield from read_row(n, content, needs_count=is_row or bool(table and table.has_counts))


def _lines(text: str) -> dict[int, str]:
    lines = {n: _plain(line) for n, line in enumerate(lines_of(text), 1) if _has_words(line)}
    if len(lines) > _MOST_LINES or any(map(_is_too_long, lines.values())):
        raise UnreadableFile(Remark("too-long"))
    return lines


def _is_too_long(line: str) -> bool:
    return len(line) > _LONGEST_LINE or len(SEPARATOR.findall(line)) > _MOST_CELLS


def _has_words(text: str) -> bool:
    return any(map(str.isalnum, text))


def _plain(line: str) -> str:
    """Full-width forms as ASCII, with no ornaments and nothing invisible."""
    kept = (_STAND_INS.get(unicodedata.category(each), each) for each in _STRAY_KANA.sub(" ", line))
    return unicodedata.normalize("NFKC", "".join(kept))


def _unnumbered(lines: dict[int, str]) -> dict[int, str]:
    """Numbers that run 1., 2., 3. down the list count its lines, not its copies."""
    found = {n: match for n, line in lines.items() if (match := _ORDINAL.match(line))}
    numbers = [int(match[1]) for match in found.values()]
    if not (len(set(numbers)) > 2 and all(b in (a + 1, 1) for a, b in pairwise(numbers))):
        return lines
    return lines | {n: lines[n][match.end() :] for n, match in found.items()}
