"""Parts of the map: clusters of countries, a region's holdings, and the key to them."""

from collections import defaultdict
from collections.abc import Collection, Iterator

from insuto.core.drawing import Markup, div, row, section, span, svg
from insuto.games.twilight_struggle.components import COUNTRIES, listed
from insuto.games.twilight_struggle.diagram.country import Painter, lines, signpost
from insuto.games.twilight_struggle.diagram.layout import (
    BOX_WIDTH,
    CELL_WIDTH,
    crop,
    narrow_clusters,
    size,
)
from insuto.games.twilight_struggle.diagram.markers import LEFT_TO_RIGHT
from insuto.games.twilight_struggle.rules.influence import controller

_SPARE = (CELL_WIDTH - BOX_WIDTH) // 2 - 1


def panel(countries: Collection[str], painter: Painter, signposts: Collection[str] = ()) -> Markup:
    cells = crop(countries)
    width, height = size(cells.values())
    return svg(
        "ts-panel",
        (_SPARE, 0, width - 2 * _SPARE, height),
        lines(cells),
        painter.boxes({c: cells[c] for c in cells if c not in signposts}),
        (signpost(c, cells[c], painter.pen) for c in cells if c in signposts),
        role="group",
    )


def panels(countries: Collection[str], painter: Painter, *, keep_links: bool) -> Iterator[Markup]:
    """A panel for each cluster, under the names of the areas that it lies in."""
    by_areas: dict[tuple[str, ...], list[Markup]] = defaultdict(list)
    for cluster, signposts in narrow_clusters(countries, keep_links=keep_links):
        drawn = [each for each in cluster if each not in signposts]
        by_areas[_areas(drawn)].append(panel(cluster, painter, signposts))
    for areas, drawings in by_areas.items():
        yield section(" · ".join(map(painter.pen.title, areas)), row(drawings))


def _areas(cluster: list[str]) -> tuple[str, ...]:
    """The subregions that all of a cluster shares, or else its regions."""
    countries = [COUNTRIES[each] for each in cluster]
    shared = [s for s in countries[0].subregions if all(s in c.subregions for c in countries)]
    return tuple(shared or dict.fromkeys(each.region for each in countries))


def holdings(area: str, countries: Collection[str], painter: Painter) -> Iterator[Markup]:
    """An area's countries as scoring counts them: by who controls them, battlegrounds first."""
    pen = painter.pen
    ordered = sorted(listed(area), key=lambda each: not COUNTRIES[each].battleground)
    for side in (*LEFT_TO_RIGHT, None):
        held = [c for c in ordered if c in countries and controller(painter.state, c) == side]
        if held:
            whose = pen.say("held-by", side=side) if side else pen.say("held-by-nobody")
            boxes = row(panel([each], painter) for each in held)
            yield section(f"{pen.title(area)} · {whose}", boxes, classes="ts-holdings")


def key(painter: Painter, countries: Collection[str]) -> Markup:
    """What the signs on these countries mean."""
    pen, shown = painter.pen, [COUNTRIES[each] for each in countries]
    signs = {
        "control": any(controller(painter.state, each) for each in countries),
        "stability": True,
        "battleground": any(each.battleground for each in shown),
        "home": any(each.home for each in shown),
        "refused": any(each in painter.refused for each in countries),
    }
    meanings = {side: pen.title(side) for side in LEFT_TO_RIGHT} | {
        name: pen.say(f"key.{name}") for name, is_used in signs.items() if is_used
    }
    items = (span(f"ts-key-{name}", meaning) for name, meaning in meanings.items())
    return div("ts-key", items, aria_hidden="true")
