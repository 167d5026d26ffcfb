"""Parts of the map: clusters of countries, a region's holdings, and the key to them."""

from collections import defaultdict
from collections.abc import Collection
from html import escape

from insuto.core import label, say
from insuto.games.twilight_struggle.components import COUNTRIES, listed
from insuto.games.twilight_struggle.diagram.country import Painter, lines, signpost
from insuto.games.twilight_struggle.diagram.layout import (
    BOX_WIDTH,
    CELL_WIDTH,
    crop,
    narrow_clusters,
    size,
)
from insuto.games.twilight_struggle.diagram.markup import LEFT_TO_RIGHT, group, svg
from insuto.games.twilight_struggle.rules.influence import controller

_SPARE = (CELL_WIDTH - BOX_WIDTH) // 2 - 1


def panel(countries: Collection[str], painter: Painter, signposts: Collection[str] = ()) -> str:
    cells = crop(countries)
    drawing = lines(cells) + painter.boxes({c: cells[c] for c in cells if c not in signposts})
    drawing += "".join(signpost(c, cells[c], painter.words) for c in cells if c in signposts)
    return svg(*size(cells.values()), drawing, 'class="ts-panel" role="group"', trim=_SPARE)


def panels(countries: Collection[str], painter: Painter, *, keep_links: bool) -> str:
    """A panel for each cluster, under the names of the areas that it lies in."""
    by_areas: dict[tuple[str, ...], str] = defaultdict(str)
    for cluster, signposts in narrow_clusters(countries, keep_links=keep_links):
        drawn = [each for each in cluster if each not in signposts]
        by_areas[_areas(drawn)] += panel(cluster, painter, signposts)
    return "".join(
        group(escape(" · ".join(label(painter.words, each) for each in areas)), drawings)
        for areas, drawings in by_areas.items()
    )


def _areas(cluster: list[str]) -> tuple[str, ...]:
    """The subregions that all of a cluster shares, or else its regions."""
    countries = [COUNTRIES[each] for each in cluster]
    shared = [s for s in countries[0].subregions if all(s in c.subregions for c in countries)]
    return tuple(shared or dict.fromkeys(each.region for each in countries))


def holdings(area: str, countries: Collection[str], painter: Painter) -> str:
    """An area's countries as scoring counts them: by who controls them, battlegrounds first."""
    words, groups = painter.words, []
    ordered = sorted(listed(area), key=lambda each: not COUNTRIES[each].battleground)
    for side in (*LEFT_TO_RIGHT, None):
        held = [c for c in ordered if c in countries and controller(painter.state, c) == side]
        if held:
            whose = say(words, "held-by", side=side) if side else say(words, "held-by-nobody")
            heading = f"{escape(label(words, area))} · {whose}"
            boxes = "".join(panel([each], painter) for each in held)
            groups.append(group(heading, boxes, "ts-holdings"))
    return "".join(groups)


def key(painter: Painter, countries: Collection[str]) -> str:
    """What the signs on these countries mean."""
    words, shown = painter.words, [COUNTRIES[each] for each in countries]
    signs = {
        "control": any(controller(painter.state, each) for each in countries),
        "stability": True,
        "battleground": any(each.battleground for each in shown),
        "home": any(each.home for each in shown),
        "refused": any(each in painter.refused for each in countries),
    }
    entries = {side: escape(label(words, side)) for side in LEFT_TO_RIGHT}
    meanings = {sign: say(words, f"key.{sign}") for sign, is_used in signs.items() if is_used}
    items = "".join(
        f'<span class="ts-key-{sign}">{meaning}</span>'
        for sign, meaning in (*entries.items(), *meanings.items())
    )
    return f'<div class="ts-key" aria-hidden="true">{items}</div>'
