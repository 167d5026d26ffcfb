"""Reads what comes before the first move: any title, the bids, the sides and the settings."""

import re
from collections.abc import Sequence
from dataclasses import replace

from insuto.core import NotALog
from insuto.games.twilight_struggle.logs.grammar import Unreadable
from insuto.games.twilight_struggle.sides import US, USSR, Side
from insuto.games.twilight_struggle.state import Options

LONGEST_TITLE = 20
"""In lines that are not blank."""

# A player's name can be anything, so only the end of these lines is looked at.
_SEAT_OR_BID = re.compile(r"(?:will play as|bids [0-9]{1,2} [Ii]nfluence for) (?:USSR|USA?)\.?$")
_BID = re.compile(r"\bbids?\b")
_HANDICAP = re.compile(
    r"(?i)(?:Handicap influence|Additional Influence from bidding):"
    r" (?:(USSR|USA?) \+?([0-9]{1,2})|None|\+?0)"
)
_OPTIONAL_CARDS = "Optional Cards Added"
_OTHER_GAME = re.compile(r"(?:Scenario(?!: Standard$)|Handicap influence|Additional).*|.* Added")
_IDLE_SETTING = re.compile(r"(?!Event:|Target:)[A-Z][A-Za-z ]+:.*")


def first_row(rows: Sequence[str]) -> int:
    """Where the log itself begins. Raises `NotALog`."""
    for index, row in enumerate(rows[: LONGEST_TITLE + 1]):
        if _SEAT_OR_BID.search(row):
            return index
    raise NotALog("this is not a Twilight Struggle log: it does not begin with the sides")


def with_setting(options: Options, row: str) -> Options | None:
    """The options after a line of the preamble. None if it is no such line."""
    if _SEAT_OR_BID.search(row):
        return options
    if match := _HANDICAP.fullmatch(row):
        return _with_handicap(options, USSR if match[1] == "USSR" else US, int(match[2] or 0))
    if row == _OPTIONAL_CARDS:
        return replace(options, optional_cards=True)
    if _OTHER_GAME.fullmatch(row):
        raise Unreadable("unsupported", may_be_cut=True)
    return options if _IDLE_SETTING.fullmatch(row) or _BID.search(row) else None


def _with_handicap(options: Options, side: Side, points: int) -> Options:
    if not points:
        return options
    if options.handicap and side != options.handicap_side:
        raise Unreadable("unsupported", may_be_cut=False)
    return replace(options, handicap=options.handicap + points, handicap_side=side)
