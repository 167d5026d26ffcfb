"""One line of a typed list: what is mere decoration, and where its number may stand."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from insuto.games.wars_tcg.decklist.titles import LONGEST_ENTRY, exactly, find, shortened

_TIMES = r"[x×✕✖*]"
_COUNT = r"(?P<copies>\d{1,9})(?:\.0+)?"
_UNIT = r"\s*(?:枚|cop(?:y|ies)(?: of)?)"
_GAP = r"[\s,;:|.)\]=\-\N{EN DASH}—、]"
_TITLE = r"(?P<title>.+?)"

LEADING, MARKED, TRAILING, BARE = "leading", "marked", "trailing", "bare"
_FORMS = [
    (form, re.compile(pattern, re.IGNORECASE))
    for form, pattern in (
        (LEADING, rf"[(\[]?{_COUNT}(?:\s*{_TIMES}|{_UNIT}){_GAP}+{_TITLE}"),
        (LEADING, rf"[(\[]?(?:{_TIMES}\s*)?{_COUNT}{_GAP}+{_TITLE}"),
        (MARKED, rf"{_TITLE}(?:{_GAP}|[(\[])+{_TIMES}\s*{_COUNT}(?:{_UNIT})?[)\]]?"),
        (MARKED, rf"{_TITLE}(?:{_GAP}|[(\[])+{_COUNT}(?:\s*{_TIMES}|{_UNIT})[)\]]?"),
        (TRAILING, rf"{_TITLE}(?:{_GAP}|[(\[])+(?P<copies>\d{{1,3}})(?:\.0+)?[)\]]?"),
    )
]
_RUN_TOGETHER = [
    (form, re.compile(pattern, re.IGNORECASE))
    for form, pattern in (
        (LEADING, rf"{_COUNT}{_TITLE}"),
        (LEADING, rf"{_COUNT}\s*(?:{_TIMES}|枚){_TITLE}"),
        (MARKED, rf"{_TITLE}{_TIMES}\s*{_COUNT}枚?"),
        (MARKED, rf"{_TITLE}{_COUNT}枚"),
    )
]
"""With no gap, as in "4xZocho". These are believed only where they give a real title."""

_COMMENT = re.compile(r"(^|\s)(#(?!\d)|//).*")
_BULLET = re.compile(r"^(?:[-+*]+\s|[\s>|,;•・●○■□]|[-*](?![-\d]))+")
_NOTE = re.compile(
    rf"[(\[【](?!\s*{_TIMES}?\s*\d+\s*(?:{_TIMES}|{_UNIT})?\s*[)\]])[^()\[\]【]*[)\]】]"
)


class Reading(NamedTuple):
    form: str
    copies: int
    title: str
    card: str | None


def plain(line: str) -> str:
    """Full-width forms as ASCII, with no ornaments and nothing invisible."""
    kept = "".join(each for each in line if unicodedata.category(each) not in ("Cf", "So"))
    return unicodedata.normalize("NFKC", kept)


def tidy(line: str) -> str:
    """Without comments, notes, bullets and a spreadsheet's quotation marks."""
    bare = _NOTE.sub(" ", _COMMENT.sub("", line)).replace('"', "").replace("**", "")
    return re.sub(r"[\s,;|]{2,}", "\t", _BULLET.sub("", bare).strip(" \t,;|.、。\x1a"))


def read(text: str) -> Reading:
    """The way of reading it that gives a real title, or failing that the plainest."""
    if (card := exactly(text)) or len(text) > LONGEST_ENTRY:
        return Reading(BARE, 1, text, card)
    for each in shortened(text):
        for form, copies, title in _ways(each, [*_FORMS, *_RUN_TOGETHER]):
            if card := find(title):
                return Reading(form, copies, title, card)
    return Reading(*next(_ways(text, _FORMS)), None)


def _ways(text: str, forms: list[tuple[str, re.Pattern[str]]]) -> Iterator[tuple[str, int, str]]:
    for form, pattern in forms:
        if match := pattern.fullmatch(text):
            yield form, int(match["copies"]), match["title"]
    yield BARE, 1, text
