"""Rows under a spreadsheet's column names, which say where the numbers of copies are."""

import csv
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Self

from insuto.core import Remark
from insuto.games.wars_tcg.decklist.entries import Entry, count_of, passed_over, unclear
from insuto.games.wars_tcg.decklist.headings import (
    heads_counts,
    heads_figures,
    heads_titles,
    is_heading,
)
from insuto.games.wars_tcg.decklist.titles import find


@dataclass(frozen=True)
class Table:
    separator: str
    names: list[str]

    @classmethod
    def headed_by(cls, text: str) -> Self | None:
        separator = max("\t|;,", key=text.count)
        names = _split(text, separator)
        is_header = any(map(heads_counts, names)) or (
            any(map(heads_titles, names)) and any(map(heads_figures, names))
        )
        words = [each for each in names if each and count_of(each) is None]
        # Set is a column's name as well as a card's.
        if is_header and len(words) > 1 and not any(map(find, set(names) - {"Set"})):
            return cls(separator, names)
        return None

    def read(self, line: int, text: str) -> Iterator[Entry | Remark]:
        cells = _split(text, self.separator)
        width = max(len(cells), len(self.names))
        cells, names = (each + [""] * (width - len(each)) for each in (cells, self.names))
        for count, block in _blocks(names):
            named = [at for at in block if heads_titles(names[at])]
            unnamed = [at for at in block if not names[at]]
            texts = [cells[at] for at in (named + unnamed if named else block) if at != count]
            titles = [each for each in texts if not is_heading(each)]
            found = {card: each for each in titles if (card := find(each))}
            copies = count_of(cells[count])
            if len(found) > 1:
                yield unclear(line, text)
            elif found or (titles and copies):
                card, title = found.popitem() if found else (None, titles[0])
                yield Entry(line, copies, title, card)
                strays = (cells[at] for at in unnamed if cells[at] in titles and cells[at] != title)
                yield from (passed_over("skipped", line, each) for each in strays)
            elif titles or (copies and not any(texts)):
                yield passed_over("skipped", line, " ".join(cells[at] for at in block))

    @property
    def has_counts(self) -> bool:
        return any(map(heads_counts, self.names))


def _blocks(names: list[str]) -> Iterator[tuple[int, range]]:
    """Each column of counts, with the columns that belong to it."""
    counts = [at for at, name in enumerate(names) if heads_counts(name)]
    titles = [at for at, name in enumerate(names) if heads_titles(name)]
    count_is_last = titles[0] < counts[0] if titles else any(names[: counts[0]])
    edges = [at + 1 for at in counts[:-1]] if count_is_last else counts[1:]
    for count, (start, end) in zip(counts, pairwise([0, *edges, len(names)]), strict=True):
        yield count, range(start, end)


def _split(text: str, separator: str) -> list[str]:
    cells = next(csv.reader([text], delimiter=separator, skipinitialspace=True), [])
    return [each.strip() for each in cells]
