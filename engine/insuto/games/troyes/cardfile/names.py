"""The names that an owner types, and the cards that the site knows by them."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files
from typing import Any

from insuto.core import Remark, Words, quoted
from insuto.games.troyes.cardfile.values import fold
from insuto.games.troyes.pieces import NEUTRAL, PLAYERS
from insuto.games.troyes.rules.actions import PASS
from insuto.games.troyes.rules.black_dice import PUT_BACK
from insuto.games.troyes.rules.buildings import BUILDINGS
from insuto.games.troyes.rules.card_limits import LONGEST_NAME
from insuto.games.troyes.rules.citizens import SUPPLY
from insuto.games.troyes.rules.influence import FAVOURS

_PACKAGE = "insuto.games.troyes"
_RESERVED = (
    *(*PLAYERS, NEUTRAL, *BUILDINGS, *FAVOURS),
    *("cathedral", "agriculture", "marauding", PASS, PUT_BACK, SUPPLY),
)
"""What is offered or told beside cards. A card of the same name would be mistaken for it."""
_NOT_TEXT = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ufffe\uffff]")
"""Line breaks and control codes, and marks that would reverse the sentence around a name."""


def words_in(language: str) -> Words:
    """As the ruleset's. It cannot be asked, since it has its cards vetted here."""
    return Words.load(language, "insuto.core", _PACKAGE)


@cache
def _names(thing: str) -> set[str]:
    languages = (each.name for each in (files(_PACKAGE) / "words").iterdir() if each.is_dir())
    return {thing, *(fold(words_in(language).name(thing)) for language in languages)}


def by_name(ids: Iterable[str]) -> Mapping[str, str]:
    """Each id under its folded name in every language, and under itself."""
    return {name: each for each in ids for name in _names(each)}


def name_mistake(name: Any, line: int) -> Remark | None:
    if not isinstance(name, str) or not name.strip() or _NOT_TEXT.search(name):
        return Remark("bad-name", line=line)
    if len(name) > LONGEST_NAME:
        return Remark("long-name", {"most": LONGEST_NAME}, line)
    if fold(name) in by_name(_RESERVED):
        return Remark("reserved-name", {"name": quoted(name)}, line)
    return None
