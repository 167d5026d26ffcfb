"""Finds the real card that a title means, however loosely it is spelt."""

import re
import unicodedata
from difflib import get_close_matches
from functools import cache
from heapq import nlargest
from itertools import islice, pairwise

from insuto.games.wars_tcg.catalogue import REAL_CARDS

LONGEST_ENTRY = 160
_LONGEST_TITLE = 60
_DASH = re.compile(r"\s[-\N{EN DASH}—]+\s")
_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_NUMBER = re.compile(r"\b\d ?(?:[CURS]|PF) ?\d{1,3}\b", re.IGNORECASE)
_TAGS = re.compile(rf"{_NUMBER.pattern}|\b(?:start(?:ing)?|foil|promo)\b", re.IGNORECASE)
_OTHER_TITLES = {"2U158": "Gongen/Michiyo Shrine"}
"""Where the publisher's list differs from the card."""


def key(title: str) -> str:
    """Letters and digits alone keep all the titles apart."""
    plain = unicodedata.normalize("NFKD", title.replace("&", "and")).casefold()
    return "".join(each for each in plain if each.isalnum() and unicodedata.category(each) != "Lm")


_BY_NUMBER = {key(card.number): card.id for card in REAL_CARDS.values()}
_BY_TITLE = {key(card.title): card.id for card in REAL_CARDS.values()} | {
    key(title): _BY_NUMBER[key(number)] for number, title in _OTHER_TITLES.items()
}


def exactly(title: str) -> str | None:
    """By its collector number, or its title with at most a number or a word like "foil" by it."""
    if _NUMBER.fullmatch(title.strip()):
        return _BY_NUMBER.get(key(title))
    # No title has an accented letter, so one is either the plain letter or a stray.
    spellings = dict.fromkeys((title, _TAGS.sub("", title), re.sub("[À-ÿ]", "", title)))
    return next(filter(None, (_BY_TITLE.get(key(each)) for each in spellings)), None)


def find(title: str) -> str | None:
    """Allowing also for a note in brackets, and a printing's name after a dash."""
    bare = _BRACKETS.sub("", title) if len(title) <= LONGEST_ENTRY else ""
    return next(filter(None, (exactly(head) for head, _ in at_dashes(bare))), None)


def at_dashes(text: str) -> list[tuple[str, str]]:
    """Whole, and then cut in two at each dash. The first may be a location's slash, mistyped."""
    dashes = reversed(list(islice(_DASH.finditer(text), 3)))
    return [(text, ""), *((text[: dash.start()], text[dash.end() :]) for dash in dashes)]


def nearest(title: str, likeness: float = 0.01) -> str | None:
    """The card whose title is most like this."""
    wanted = key(_BRACKETS.sub("", title[:LONGEST_ENTRY]))[:_LONGEST_TITLE]
    pairs, known = set(pairwise(f" {wanted} ")), _letter_pairs()
    # Comparing with every title in full would take a minute for a long list.
    likely = nlargest(5, known, key=lambda each: len(pairs & known[each]) / len(wanted + each))
    return next((_BY_TITLE[each] for each in get_close_matches(wanted, likely, 1, likeness)), None)


@cache
def _letter_pairs() -> dict[str, set[tuple[str, str]]]:
    return {each: set(pairwise(f" {each} ")) for each in _BY_TITLE}
