"""The whole map, or a window on it."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import lru_cache

from insuto.core import Words
from insuto.core.drawing import Markup, Pen, div, join, path, rect, svg, text, wrapped
from insuto.games.twilight_struggle.components import COUNTRIES
from insuto.games.twilight_struggle.diagram.country import Painter, line, lines
from insuto.games.twilight_struggle.diagram.layout import (
    BOX_HEIGHT,
    BOX_WIDTH,
    CELL_HEIGHT,
    CELL_WIDTH,
    CELLS,
    GRID,
    Cell,
    around,
    size,
)
from insuto.games.twilight_struggle.diagram.tracks import TRACKS, tracks
from insuto.games.twilight_struggle.rules.scoring import COUNTRIES_OF
from insuto.games.twilight_struggle.sides import SIDES, Side

_HOMES = {side: [cell for cell, content in GRID.items() if content == side] for side in SIDES}
_LONGEST_LINK = 3


def _home_links() -> Iterator[tuple[str, Cell]]:
    """A long link, such as Japan's round the back of the world, is left to a tag."""
    for country, cell in CELLS.items():
        if side := COUNTRIES[country].home:
            distance, nearest = min(
                (abs(each.column - cell.column) + abs(each.row - cell.row), each)
                for each in _HOMES[side]
            )
            if distance <= _LONGEST_LINK:
                yield country, nearest


HOME_LINKS = dict(_home_links())


def world(painter: Painter) -> Markup:
    """The tracks stand in its corner, as they do on the board."""
    pen = painter.pen
    boxes = painter.boxes(CELLS, homes_drawn=HOME_LINKS)
    view = (0, 0, *size(GRID))
    drawing = svg(
        "ts-land", view, _backdrop(pen.words), boxes, role="group", aria_label=pen.say("map")
    )
    corner = tracks(TRACKS, painter.state, painter.state, pen)
    return div("insuto-pan", div("ts-world", drawing, corner))


def window(countries: Collection[str], painter: Painter) -> Markup:
    """One piece of the map, with these countries and all that lie among them."""
    cells = around(countries)
    shown = {country: cell for country, cell in CELLS.items() if cell in cells}
    left, top = min(cells).column * CELL_WIDTH, min(cells).row * CELL_HEIGHT
    right, bottom = size(cells)
    drawing = svg(
        "ts-land ts-window",
        (left, top - 2, right - left, bottom - top + 4),
        _areas(cells),
        lines(shown),
        painter.boxes(shown),
        role="group",
        aria_label=painter.pen.say("map"),
    )
    return div("insuto-pan", drawing)


@lru_cache(maxsize=8)
def _backdrop(words: Words) -> Markup:
    pen = Pen(words)
    return join(
        _areas(frozenset(GRID)),
        lines(CELLS),
        path(
            "ts-link", "".join(line(CELLS[country], home) for country, home in HOME_LINKS.items())
        ),
        (_area_name(area, cell, pen) for cell, area in GRID.items() if area in COUNTRIES_OF),
        (_home(side, pen) for side in SIDES),
    )


@lru_cache(maxsize=8)
def _areas(cells: frozenset[Cell]) -> Markup:
    """Tinted ground, cut into half cells: Austria and Finland are in both halves of Europe."""
    halves: dict[tuple[int, int], str] = {}
    for (column, row), content in GRID.items():
        if country := COUNTRIES.get(content):
            areas = country.subregions or (country.region,)
        else:
            areas = (content.lstrip("~"),)
        if content not in SIDES and (column, row) in cells:
            halves[2 * column, row], halves[2 * column + 1, row] = areas[0], areas[-1]

    paths: dict[str, str] = defaultdict(str)
    width = CELL_WIDTH // 2
    for (half, row), area in halves.items():
        paths[f"ts-area ts-{area}"] += (
            f"M{half * width} {row * CELL_HEIGHT}h{width}v{CELL_HEIGHT}h-{width}z"
        )
    for (half, row), area in halves.items():
        for beside, edge in (((half - 1, row), f"v{CELL_HEIGHT}"), ((half, row - 1), f"h{width}")):
            if (other := halves.get(beside, area)) != area:
                kind = "ts-seam" if _region_of(other) == _region_of(area) else "ts-border"
                paths[kind] += f"M{half * width} {row * CELL_HEIGHT}{edge}"
    return join(path(kind, outline) for kind, outline in paths.items())


def _region_of(area: str) -> str:
    return COUNTRIES[min(COUNTRIES_OF[area])].region


def _area_name(area: str, cell: Cell, pen: Pen) -> Iterator[Markup]:
    x, y = cell.centre
    rows = wrapped(pen.title(area), room=6)
    top = y + 5 - 7.5 * (len(rows) - 1)
    return (text("ts-area-name", x, top + 15 * n, part) for n, part in enumerate(rows))


def _home(side: Side, pen: Pen) -> Iterator[Markup]:
    (left, top), (right, bottom) = min(_HOMES[side]).centre, max(_HOMES[side]).centre
    width, height = right - left + BOX_WIDTH, bottom - top + BOX_HEIGHT
    yield rect(f"ts-home ts-{side}", left - BOX_WIDTH / 2, top - BOX_HEIGHT / 2, width, height, 8)
    x, y = (left + right) / 2, (top + bottom) / 2
    yield text(f"ts-home-name ts-{side}", x, y, pen.title(side))
    yield text("", x, y + 18, pen.say("home-space"))
