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
MOST_COLUMNS = 4
"""What a phone shows at full size."""


class Cell(NamedTuple):
    column: int
    row: int

    @property
    def centre(self) -> tuple[int, int]:
        x, y = self.column * CELL_WIDTH, self.row * CELL_HEIGHT
        return x + CELL_WIDTH // 2, y + CELL_HEIGHT // 2


_ROWS = (files(__package__) / "layout.tsv").read_text("utf-8-sig").splitlines()
GRID = {
    Cell(column, row): content
    for row, line in enumerate(_ROWS)
    for column, content in enumerate(line.split("\t"))
    if content != "."
}
CELLS = {content: cell for cell, content in GRID.items() if content in COUNTRIES}


def size(cells: Collection[Cell]) -> tuple[int, int]:
    across, down = zip(*cells, strict=True)
    return (max(across) + 1) * CELL_WIDTH, (max(down) + 1) * CELL_HEIGHT


def around(countries: Collection[str]) -> frozenset[Cell]:
    """The smallest rectangle of the map that holds some countries."""
    across, down = zip(*(CELLS[each] for each in countries), strict=True)
    return frozenset(
        Cell(column, row)
        for column in range(min(across), max(across) + 1)
        for row in range(min(down), max(down) + 1)
    )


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


class Part(NamedTuple):
    countries: list[str]
    signposts: frozenset[str]
    """Those of them that another part draws. They are here only for their links to lead to."""


def narrow_clusters(
    countries: Collection[str], *, keep_links: bool, signposts: frozenset[str] = frozenset()
) -> Iterator[Part]:
    """Clusters that fit a phone. A wide one is cut from north to south, through the fewest links.

    With `keep_links`, the narrower part gets signposts for its neighbours across the cut.
    """
    for cluster in clusters(countries):
        if signposts.issuperset(cluster):
            continue
        if columns(cluster) <= MOST_COLUMNS:
            yield Part(cluster, signposts.intersection(cluster))
            continue
        narrower, wider = min(_cuts(cluster), key=lambda cut: (len(_across(*cut)), columns(cut[1])))
        across = _across(narrower, wider) if keep_links else []
        parts = Part(narrower + across, signposts.union(across)), Part(wider, signposts)
        for part in sorted(parts, key=lambda each: min(map(CELLS.__getitem__, each.countries))):
            yield from narrow_clusters(
                part.countries, keep_links=keep_links, signposts=part.signposts
            )


def _cuts(cluster: list[str]) -> Iterator[list[list[str]]]:
    for column in sorted({CELLS[each].column for each in cluster})[1:]:
        west = [each for each in cluster if CELLS[each].column < column]
        yield sorted((west, [each for each in cluster if each not in west]), key=columns)


def _across(here: list[str], there: list[str]) -> list[str]:
    return [each for each in there if set(COUNTRIES[each].neighbours).intersection(here)]
