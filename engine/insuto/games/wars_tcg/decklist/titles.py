"""Finds the real card that a title means, however loosely it is spelt."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache
from itertools import islice

from insuto.games.wars_tcg.catalogue import REAL_CARDS

_SUFFIX = re.compile(r"\s[-\N{EN DASH}—]+\s|:\s")
"""What follows is a special printing's name, or a remark. No title has one."""
MOST_ENTRIES = 600
"""Room for every title. Looking for the nearest to thousands of others would take minutes."""
LONGEST_ENTRY = 160
_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_TAGS = re.compile(r"\b(?:\d ?(?:[CURS]|PF) ?\d{1,3}|start(?:ing)?|foil|promo)\b", re.IGNORECASE)
_OTHER_TITLES = {"2U158": "Gongen/Michiyo Shrine"}
"""Where the publisher's list differs from the card."""
_LONGEST_TITLE = 60


@dataclass(frozen=True)
class Entry:
    """So many copies of a title."""

    line: int
    copies: int | None
    """None if the number makes no sense."""
    title: str
    card: str | None
    is_doubtful: bool = False
    """It may be no entry at all, but the deck's name or a remark."""


def key(title: str) -> str:
    """Letters and digits alone keep all the titles apart."""
    plain = unicodedata.normalize("NFKD", title.replace("&", "and")).casefold()
    return "".join(each for each in plain if each.isalnum() and unicodedata.category(each) != "Lm")


_BY_NUMBER = {key(card.number): card.id for card in REAL_CARDS.values()}
_BY_TITLE = {key(card.title): card.id for card in REAL_CARDS.values()} | {
    key(title): _BY_NUMBER[key(number)] for number, title in _OTHER_TITLES.items()
}


def exactly(title: str) -> str | None:
    """No title has an accented letter, so one is either the plain letter or stray."""
    keys = (key(title), key(re.sub("[À-ÿ]", "", title)))
    return next(filter(None, (_BY_TITLE.get(each) or _BY_NUMBER.get(each) for each in keys)), None)


def find(title: str) -> str | None:
    """Allowing for a note in brackets, a printing's suffix or a collector number beside it."""
    bare = _BRACKETS.sub("", title[:LONGEST_ENTRY])
    spellings = (each for text in (title, bare, _TAGS.sub("", bare)) for each in shortened(text))
    return next(filter(None, map(exactly, dict.fromkeys(spellings))), None)


def shortened(text: str) -> list[str]:
    """As it is, and then without a suffix. The first dash may be a location's slash, mistyped."""
    ends = [dash.start() for dash in islice(_SUFFIX.finditer(text), 3)]
    return [text, *(text[:end] for end in reversed(ends))]


@lru_cache(maxsize=1024)
def misspelling_of(title: str) -> str | None:
    """The card whose title this is but for a slip or two."""
    return _closest(title, _BY_TITLE, 0.8)


def nearest(title: str) -> str | None:
    """Failing a misspelling, a title that this is part of, or else the most alike."""
    part = key(title)
    holders = [each for each in _BY_TITLE if part in each]
    return misspelling_of(title) or _closest(title, holders or _BY_TITLE, 0.01)


def _closest(title: str, keys: Iterable[str], cutoff: float) -> str | None:
    wanted = key(_SUFFIX.split(_BRACKETS.sub("", title[:LONGEST_ENTRY]))[0])[:_LONGEST_TITLE]
    return next((_BY_TITLE[each] for each in get_close_matches(wanted, keys, 1, cutoff)), None)
