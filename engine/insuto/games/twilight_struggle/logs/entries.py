"""Reads a whole log into its options and its entries. Nothing here knows how the game is played."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from insuto.core import NotALog, lines_of
from insuto.games.twilight_struggle.components import REGIONS
from insuto.games.twilight_struggle.logs import lines
from insuto.games.twilight_struggle.logs.grammar import Unreadable, read_line
from insuto.games.twilight_struggle.logs.lines import Entry, Line
from insuto.games.twilight_struggle.logs.quirks import tidy
from insuto.games.twilight_struggle.state import Options

LONGEST_ENTRY = 200
"""In lines, and far above any real entry. It bounds the work that one decision can take."""

_SEAT_ENDINGS = ("will play as USSR.", "will play as USA.")
_HANDICAP = re.compile(r"Handicap influence: (?:US \+([0-9]{1,2})|None)")
_OPTIONAL_CARDS = "Optional Cards Added"
_IDLE_SETTING = re.compile(r"Scenario: Standard|Time per Player:.*")
_OTHER_SETTING = re.compile(r"(?:Scenario|Handicap influence):.*|.* Added")
_CHERNOBYL = lines.Happens("chernobyl")
_INFERRED = (_CHERNOBYL, *map(lines.Happens, ("olympic_games", "summit", "wargames")))
_BESIDE_THE_POINT = (lines.Aside(), lines.InPlay("chernobyl"))
_MOST_GARBLED = 2


@dataclass
class Log:
    options: Options
    entries: list[Entry]
    unreadable: tuple[int, str] | None = None
    """The line at which reading had to stop, and the kind of mismatch that it is."""


def parse(text: str) -> Log:
    rows = list(_rows(text))
    # A player's name can be anything, so only the end of these lines is looked at.
    seats = [row for row in rows[: len(_SEAT_ENDINGS)] if row[1].endswith(_SEAT_ENDINGS)]
    if not seats or seats[0] != rows[0]:
        raise NotALog("this is not a Twilight Struggle log: it does not begin with the sides")
    log = Log(Options(unknown_hands=True), [Entry(lines.Header(number=rows[0][0]))])
    for number, row in rows[len(seats) :]:
        try:
            _read(log, row, number)
        except Unreadable as error:
            if _may_be_garbled(log.entries[-1].lines) and not row.startswith("Turn "):
                log.entries[-1].lines.append(lines.Aside(number=number))
                continue
            if number != rows[-1][0] or not (error.may_be_cut or _in_settings(log)):
                log.unreadable = number, error.kind
            break
    tidy(log.entries)
    return log


def _rows(text: str) -> Iterator[tuple[int, str]]:
    for number, row in enumerate(lines_of(text), start=1):
        if words := row.replace("\ufeff", "").split():
            yield number, " ".join(words)


def _in_settings(log: Log) -> bool:
    return len(log.entries) == 1 and not log.entries[0].lines


def _read(log: Log, row: str, number: int) -> None:
    if _in_settings(log) and _read_setting(log, row):
        return
    if len(log.entries[-1].lines) >= LONGEST_ENTRY:
        raise Unreadable("overlong", may_be_cut=False)
    for line in read_line(row, number):
        if isinstance(line, lines.Header):
            log.entries.append(Entry(line))
        else:
            _add(log.entries[-1].lines, line)


def _read_setting(log: Log, row: str) -> bool:
    if match := _HANDICAP.fullmatch(row):
        log.options = replace(log.options, handicap=int(match[1] or 0))
    elif row == _OPTIONAL_CARDS:
        log.options = replace(log.options, optional_cards=True)
    elif _IDLE_SETTING.fullmatch(row):
        pass
    elif _OTHER_SETTING.fullmatch(row):
        raise Unreadable("unsupported", may_be_cut=True)
    else:
        return False
    return True


def _add(entry: list[Line], line: Line) -> None:
    """Add a line, unless it only repeats the last, as some kinds of line do."""
    last = entry[-1] if entry else None
    if isinstance(line, lines.Chooses) and last == _CHERNOBYL and line.option not in REGIONS:
        line = lines.Aside(number=line.number)
    if isinstance(line, lines.Takes):
        line = lines.Reveals(**vars(line))
    elif not isinstance(line, lines.Happens | lines.Plays):
        last = None
    if line != last:
        entry.append(line)


def _may_be_garbled(entry: list[Line]) -> bool:
    """Whether this is the place for a choice or a result that can be inferred from what follows.

    Chernobyl's region is known to come garbled. The wording of a boycott, a tied Summit or a
    declined Wargames is not known at all.
    """
    recent = [line for line in entry[-_MOST_GARBLED:] if line not in _BESIDE_THE_POINT]
    return bool(recent) and recent[-1] in _INFERRED
