"""Reads a whole log into its options and its entries. Nothing here knows how the game is played."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from insuto.core import lines_of
from insuto.games.twilight_struggle.components import REGIONS
from insuto.games.twilight_struggle.logs import lines
from insuto.games.twilight_struggle.logs.grammar import Unreadable, read_line
from insuto.games.twilight_struggle.logs.lines import Entry, Line
from insuto.games.twilight_struggle.logs.preamble import first_row, with_setting
from insuto.games.twilight_struggle.logs.quirks import tidy
from insuto.games.twilight_struggle.state import Options

LONGEST_ENTRY = 200
"""In lines, and far above any real entry. It bounds the work that one decision can take."""

_CHERNOBYL = lines.Happens("chernobyl")
_INFERRED = (_CHERNOBYL, *map(lines.Happens, ("olympic_games", "summit", "wargames")))
_MOST_GARBLED = 2


@dataclass
class Log:
    options: Options
    entries: list[Entry]
    unreadable: tuple[int, str] | None = None
    """The line at which reading had to stop, and the kind of mismatch that it is."""


def parse(text: str) -> Log:
    rows = list(_rows(text))
    rows = rows[first_row([row for _, row in rows]) :]
    log = Log(Options(unknown_hands=True), [Entry(lines.Header(number=rows[0][0]))])
    for number, row in rows:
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
    if _in_settings(log) and (options := with_setting(log.options, row)):
        log.options = options
        return
    if len(log.entries[-1].lines) >= LONGEST_ENTRY:
        raise Unreadable("overlong", may_be_cut=False)
    for line in read_line(row, number):
        if isinstance(line, lines.Header):
            _open(log.entries, line)
        else:
            _add(log.entries[-1].lines, line)


def _open(entries: list[Entry], header: lines.Header) -> None:
    """A header that comes again goes on with its entry, or takes the place of an empty one."""
    last = entries[-1]
    if not last.lines and _is_same_round(last.header, header):
        last.header = header
    elif header != last.header:
        entries.append(Entry(header))


def _is_same_round(first: Line, second: Line) -> bool:
    if isinstance(first, lines.Round) and isinstance(second, lines.Round):
        return replace(first, card=second.card) == second
    return first == second


def _add(entry: list[Line], line: Line) -> None:
    """After Chernobyl, any choice but a region is a garbled one."""
    if isinstance(line, lines.Chooses) and entry[-1:] == [_CHERNOBYL]:
        line = line if line.option in REGIONS else lines.Aside(number=line.number)
    entry.append(line)


def _may_be_garbled(entry: list[Line]) -> bool:
    """Whether this is the place for a choice or a result that can be inferred from what follows.

    Chernobyl's region is known to come garbled. The wording of a boycott, a tied Summit or a
    declined Wargames is not known at all.
    """
    recent = [line for line in entry[-_MOST_GARBLED:] if not isinstance(line, lines.Aside)]
    return bool(recent) and recent[-1] in _INFERRED
