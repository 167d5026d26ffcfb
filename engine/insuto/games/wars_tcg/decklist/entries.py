"""What a list holds, whatever its format."""

import re
import unicodedata
from dataclasses import dataclass

from insuto.core import Remark, quoted

MOST_ENTRIES = 600
"""Room for every title."""
TIMES = "[x×*]"
UNIT = r"(?:枚|cop(?:y|ies)(?: of)?)"
_COUNT = re.compile(rf"(?i)(?:{TIMES} ?)?(\d{{1,3}}(?:\.\d+)?(?:e\+?\d\d?)?) ?(?:{TIMES}|{UNIT})?")


@dataclass(frozen=True)
class Entry:
    """So many copies of a title."""

    line: int
    copies: int | None
    """None if the number is missing from its place, or makes no sense."""
    title: str
    card: str | None
    is_doubtful: bool = False
    """It may be no entry at all, but the deck's name or a remark."""


def count_of(text: str) -> int | None:
    """A number of copies that stands alone, as in a spreadsheet's cell."""
    match = _COUNT.fullmatch(unicodedata.normalize("NFKC", text).strip())
    return int(float(match[1])) if match and float(match[1]) in range(1000) else None


def unclear(line: int, text: str) -> Remark:
    return Remark("unclear-line", {"text": quoted(text)}, line)


def passed_over(kind: str, line: int, text: str) -> Remark:
    return Remark(kind, {"text": quoted(text)}, line, is_warning=True)
