"""The whole map."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache

from insuto.core import Words, label, say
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
    size,
)
from insuto.games.twilight_struggle.diagram.markup import rect, svg, text, wrapped
from insuto.games.twilight_struggle.rules.scoring import COUNTRIES_OF
from insuto.games.twilight_struggle.sides import SIDES, Side

_HOMES = {side: [cell for cell, content in GRID.items() if content == side] for side in SIDES}
_LONGEST_LINK = 3


def _home_links() -> Iterator[tuple[str, Cell]]:
    """Japan's link would run round the back of the world, so it is left to a tag."""
    for country, cell in CELLS.items():
        if side := COUNTRIES[country].home:
            distance, nearest = min(
                (abs(each.column - cell.column) + abs(each.row - cell.row), each)
                for each in _HOMES[side]
            )
            if distance <= _LONGEST_LINK:
                yield country, nearest


HOME_LINKS = dict(_home_links())


def world(painter: Painter) -> str:
    content = _backdrop(painter.words) + painter.boxes(CELLS, homes_drawn=HOME_LINKS)
    attributes = f'class="ts-world" role="group" aria-label="{say(painter.words, "map")}"'
    return f'<div class="insuto-pan">{svg(*size(GRID), content, attributes)}</div>'


@lru_cache(maxsize=8)
def _backdrop(words: Words) -> str:
    to_homes = "".join(line(CELLS[country], home) for country, home in HOME_LINKS.items())
    names = (_area_name(area, cell, words) for cell, area in GRID.items() if area in COUNTRIES_OF)
    homes = (_home(side, words) for side in SIDES)
    return "".join(
        (_areas(), lines(CELLS), f'<path class="ts-link" d="{to_homes}"/>', *names, *homes)
    )


@cache
def _areas() -> str:
    """Tinted ground, cut into half cells: Austria and Finland are in both halves of Europe."""
    halves: dict[tuple[int, int], str] = {}
    for (column, row), content in GRID.items():
        if country := COUNTRIES.get(content):
            areas = country.subregions or (country.region,)
        else:
            areas = (content.lstrip("~"),)
        if content not in SIDES:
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
    return "".join(f'<path class="{kind}" d="{path}"/>' for kind, path in paths.items())


def _region_of(area: str) -> str:
    return COUNTRIES[min(COUNTRIES_OF[area])].region


def _area_name(area: str, cell: Cell, words: Words) -> str:
    x, y = cell.centre
    rows = wrapped(label(words, area), room=6)
    top = y + 5 - 7.5 * (len(rows) - 1)
    return "".join(text(x, top + 15 * n, row, "ts-area-name") for n, row in enumerate(rows))


def _home(side: Side, words: Words) -> str:
    (left, top), (right, bottom) = min(_HOMES[side]).centre, max(_HOMES[side]).centre
    width, height = right - left + BOX_WIDTH, bottom - top + BOX_HEIGHT
    space = rect(left - BOX_WIDTH / 2, top - BOX_HEIGHT / 2, width, height, f"ts-home ts-{side}", 8)
    x, y = (left + right) / 2, (top + bottom) / 2
    name = text(x, y, label(words, side), f"ts-home-name ts-{side}")
    return space + name + text(x, y + 18, words.say("diagram.home-space"), "ts-area-name")
