"""One line with no column names above it: an entry, or several side by side."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from insuto.core import Remark
from insuto.games.wars_tcg.decklist.cells import Cell, read_cell
from insuto.games.wars_tcg.decklist.entries import Entry, count_of, passed_over, unclear
from insuto.games.wars_tcg.decklist.headings import is_heading
from insuto.games.wars_tcg.decklist.titles import exactly, nearest

SEPARATOR = re.compile(r"[\t,;|、](?![^()]*\))")
_LABEL = re.compile(r"(\D[^:]{0,40}?)(?::| - )(.+)")
_NEXT_ENTRY = re.compile(r" {3,}| (?=\d{1,2}x? [^\d ])")
_DECK_NAME = re.compile(r"\b(cards?|deck)\b|デッキ", re.IGNORECASE)
"""As in "60 card Gongen rush", where the number counts no copies."""
_MISSPELLING = 0.8


def has_count_cell(text: str) -> bool:
    parts = SEPARATOR.split(text)
    return any(count_of(each) is not None for each in parts) and any(map(exactly, parts))


def read_row(line: int, text: str, needs_count: bool) -> Iterator[Entry | Remark]:
    """With `needs_count`, a title alone is a row with a blank cell, and not a single copy."""
    text, is_labelled = _unlabelled(text)
    cells = _paired(_cells(text))
    if cells is None:
        yield unclear(line, text)
        return
    for cell in cells:
        if cell.card is None:
            yield _unknown(line, cell)
        elif cell.copies is None and is_labelled:
            yield Entry(line, 1, cell.title, cell.card, is_doubtful=True)
        elif cell.copies is None:
            yield Entry(line, None if needs_count or cell.rest else 1, cell.title, cell.card)
        else:
            yield Entry(line, cell.copies, cell.title, cell.card)
        if read_cell(cell.rest).card:
            yield unclear(line, text)
        elif cell.rest and cell.copies is not None:
            yield passed_over("skipped", line, cell.rest)


def _unlabelled(text: str) -> tuple[str, bool]:
    """Without a heading on the same line, such as "Starting:". "Gongen - Michiyo" has none."""
    label = _LABEL.fullmatch(text)
    if label and is_heading(label[1]) and (read_cell(label[2]).card or not read_cell(text).card):
        return label[2], True
    return text, False


def _cells(text: str) -> list[Cell | int]:
    cells: list[Cell | int] = []
    for part in SEPARATOR.split(text):
        if (count := count_of(part.replace('"', ""))) is not None:
            cells.append(count)
        elif not is_heading(part):
            cells += _run(part.strip())
    return cells


def _run(text: str) -> list[Cell]:
    """Entries may have only spaces between them, as in a list copied from a PDF."""
    if (whole := read_cell(text)).card:
        return [whole]
    run = [read_cell(part) for part in _NEXT_ENTRY.split(text)]
    return run if all(each.card and each.copies for each in run) else [whole]


def _paired(cells: Sequence[Cell | int]) -> list[Cell] | None:
    """Gives each number that stands alone to its title. None unless they alternate."""
    counts = [at for at, each in enumerate(cells) if isinstance(each, int)]
    named = {at: each for at, each in enumerate(cells) if isinstance(each, Cell)}
    bare = [at for at, each in named.items() if each.copies is None or not each.card]
    real = [at for at in bare if named[at].card]
    titles = real if len(real) >= len(counts) else bare
    if not counts or not named:
        return list(named.values())
    order = sorted(counts + titles)
    if len(counts) != len(titles) or counts not in (order[::2], order[1::2]):
        return None if any(each.card for each in named.values()) else list(named.values())
    for at, count in zip(titles, (each for each in cells if isinstance(each, int)), strict=True):
        named[at] = named[at]._replace(copies=count, is_sure=count in range(1, 10))
    return list(named.values())


def _unknown(line: int, cell: Cell) -> Entry | Remark:
    entry = Entry(line, 1 if cell.copies is None else cell.copies, cell.title, None)
    if card := exactly(re.sub(r"^[^A-Za-z]*\d|\d[^A-Za-z]*$", "", cell.title)):
        return Entry(line, None, cell.title, card)
    if cell.is_sure and not _DECK_NAME.search(cell.title):
        return entry
    if entry.copies in range(2, 10) or nearest(cell.title, _MISSPELLING):
        return replace(entry, is_doubtful=True)
    return passed_over("skipped", line, cell.text)
