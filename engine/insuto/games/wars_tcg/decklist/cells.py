"""One title as it is typed, with its number of copies before or after it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from insuto.games.wars_tcg.decklist.entries import TIMES, UNIT
from insuto.games.wars_tcg.decklist.titles import LONGEST_ENTRY, at_dashes, exactly

_COUNT = r"(?P<copies>\d{1,3})(?:\.0+)?(?!\d)"
_MARK = rf"(?:{TIMES}|{UNIT})"
_GAP = r"[ :.()\[\]=\-\N{EN DASH}—]"
_TITLE = r"(?P<title>.+?)"
_FORMS = [
    (re.compile(pattern, re.IGNORECASE), is_sure)
    # Any heading or remark might look like the last three.
    for pattern, is_sure in (
        (rf"[(\[]?(?:{TIMES} ?)?{_COUNT}(?: ?{_MARK})?{_GAP}+{_TITLE}", True),
        (rf"{_TITLE}{_GAP}{TIMES} ?{_COUNT} ?{UNIT}?[)\]]?", True),
        (rf"{_TITLE}{_COUNT} ?{_MARK}[)\]]?", True),
        (rf"{_TITLE}(?:{_GAP}|{TIMES}){_COUNT}[)\]]?", False),
        (rf"{_COUNT}{_TITLE}", False),
        (rf"{_COUNT} ?{_MARK}{_TITLE}", False),
    )
]
_BULLET = re.compile(r"^(?:[-+*]+ |[ >•・]|[-*](?![-\d]))+")
_BRACKETS = re.compile(r"[(\[【][^()\[\]【】]*[)\]】]")
_BRACKETED_COUNT = re.compile(rf"(?i). ?{TIMES}? ?\d+ ?{_MARK}? ?.")
_SMALL_NUMBER = re.compile(r"(?<![a-wyz\d])\d{1,2}(?![a-wyz\d])", re.IGNORECASE)


class Cell(NamedTuple):
    title: str
    card: str | None
    copies: int | None = None
    is_sure: bool = False
    """Whether the number can only be a number of copies."""
    rest: str = ""
    """What else it holds that may be a number of copies, or another card."""
    text: str = ""
    """As it was typed, if it is no card."""


def read_cell(text: str) -> Cell:
    """The way of reading it that gives a real title, or failing that the plainest."""
    text = _BULLET.sub("", " ".join(text.replace('"', "").replace("**", "").split()))
    if len(text) > LONGEST_ENTRY:
        return Cell(text, None, text=text)
    notes = _BRACKETS.findall(text)
    counted = _BRACKETS.sub(
        lambda note: note[0] if _BRACKETED_COUNT.fullmatch(note[0]) else "", text
    )
    for spelling in dict.fromkeys((counted, _BRACKETS.sub("", text))):
        for head, tail in at_dashes(spelling):
            for cell in _readings(head.strip(" .。")):
                if cell.card:
                    left = [note for note in notes if note not in head]
                    return cell._replace(rest=_rest(cell, tail, left))
    plain, *others = _readings(counted.strip())
    return (others[0] if others else plain)._replace(text=text)


def _readings(text: str) -> Iterator[Cell]:
    yield Cell(text, exactly(text))
    for form, is_sure in _FORMS:
        if match := form.fullmatch(text):
            yield Cell(match["title"], exactly(match["title"]), int(match["copies"]), is_sure)


def _rest(cell: Cell, tail: str, notes: list[str]) -> str:
    """A note may say anything once the number is known, short of giving another."""
    if _SMALL_NUMBER.search(tail) or exactly(tail):
        return tail
    is_number = _SMALL_NUMBER.search if cell.copies is None else _BRACKETED_COUNT.fullmatch
    return " ".join(filter(is_number, notes))
