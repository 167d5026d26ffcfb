"""Where things lie on our schematic map.

`layout.tsv` is the map itself, as a grid. A cell holds a country, part of a side's home space, an
area's name, more of an area (`~asia`) or nothing (`.`). A link joins cells that touch, or else runs
along a row or a column, so that a crop may close up empty rows and columns and stay true.
"""

from collections.abc import Collection, Iterator, Mapping
from importlib.resources import files
from typing import NamedTuple

from insuto.games.twilight_struggle.components import COUNTRIES

BOX_WIDTH, BOX_HEIGHT = 72, 46
CELL_WIDTH, CELL_HEIGHT = 82, 64
EASY_COLUMNS, MOST_COLUMNS = 4, 5
"""What a phone shows at full size, and at a size that can still be read."""


class Cell(NamedTuple):
    column: int
    row: int

    @property
    def centre(self) -> tuple[int, int]:
        x, y = self.column * CELL_WIDTH, self.row * CELL_HEIGHT
        return x + CELL_WIDTH // 2, y + CELL_HEIGHT // 2


GRID = {
    Cell(column, row): content
    for row, line in enumerate((files(__package__) / "layout.tsv").read_text("utf-8").splitlines())
    for column, content in enumerate(line.split("\t"))
    if content != "."
}
CELLS = {content: cell for cell, content in GRID.items() if content in COUNTRIES}


def size(cells: Collection[Cell]) -> tuple[int, int]:
    across, down = zip(*cells, strict=True)
    return (max(across) + 1) * CELL_WIDTH, (max(down) + 1) * CELL_HEIGHT


def crop(countries: Collection[str]) -> dict[str, Cell]:
    """Some countries, in reading order, with no empty row or column among them."""
    cells = {country: cell for country, cell in CELLS.items() if country in countries}
    across = sorted({cell.column for cell in cells.values()})
    down = sorted({cell.row for cell in cells.values()})
    return {
        country: Cell(across.index(cell.column), down.index(cell.row))
        for country, cell in cells.items()
    }


def columns(countries: Collection[str]) -> int:
    return len({CELLS[country].column for country in countries})


def links(cells: Mapping[str, Cell]) -> Iterator[tuple[str, str]]:
    for country in cells:
        for neighbour in COUNTRIES[country].neighbours:
            if neighbour in cells and country < neighbour:
                yield country, neighbour


def clusters(countries: Collection[str]) -> Iterator[list[str]]:
    """The groups that links hold together, from west to east."""
    left = sorted(countries, key=CELLS.__getitem__)
    while left:
        cluster = [left.pop(0)]
        for country in cluster:
            cluster += (each for each in COUNTRIES[country].neighbours if each in left)
            left = [each for each in left if each not in cluster]
        yield cluster


def narrow_clusters(countries: Collection[str], *, overlap: bool) -> Iterator[list[str]]:
    """Clusters that fit a phone. A wide one is cut from north to south, through the fewest links.

    With `overlap`, the narrower part repeats its neighbours across the cut, so no link is lost.
    """
    for cluster in clusters(countries):
        if columns(cluster) <= MOST_COLUMNS:
            yield cluster
            continue
        narrower, wider = min(_cuts(cluster), key=lambda cut: (len(_across(*cut)), columns(cut[1])))
        repeated = _across(narrower, wider) if overlap else []
        for part in sorted(
            (narrower + repeated, wider), key=lambda each: min(map(CELLS.__getitem__, each))
        ):
            yield from narrow_clusters(part, overlap=overlap)


def _cuts(cluster: list[str]) -> Iterator[list[list[str]]]:
    for column in sorted({CELLS[each].column for each in cluster})[1:]:
        west = [each for each in cluster if CELLS[each].column < column]
        yield sorted((west, [each for each in cluster if each not in west]), key=columns)


def _across(here: list[str], there: list[str]) -> list[str]:
    return [each for each in there if set(COUNTRIES[each].neighbours).intersection(here)]
