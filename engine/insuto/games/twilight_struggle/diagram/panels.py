"""Parts of the map: clusters of countries, a region's holdings, and the key to them."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from html import escape

from insuto.core import Words
from insuto.games.twilight_struggle.components import COUNTRIES, REGIONS, listed
from insuto.games.twilight_struggle.diagram.country import Painter, lines
from insuto.games.twilight_struggle.diagram.layout import clusters, crop, size
from insuto.games.twilight_struggle.diagram.markup import LEFT_TO_RIGHT, group, label, say, svg
from insuto.games.twilight_struggle.rules.influence import controller

_MOST_COLUMNS = 5
"""What a phone can show at a size that can be read."""


def panel(countries: Collection[str], painter: Painter) -> str:
    cells = crop(countries)
    drawing = lines(cells) + painter.boxes(cells)
    return svg(*size(cells.values()), drawing, 'class="ts-panel" role="group"')


def panels(countries: Collection[str], painter: Painter, *, keep_links: bool) -> str:
    """A panel for each cluster, under the names of its regions."""
    by_regions: dict[tuple[str, ...], str] = defaultdict(str)
    for cluster in _clusters(countries, keep_links):
        regions = {COUNTRIES[country].region for country in cluster}
        by_regions[tuple(each for each in REGIONS if each in regions)] += panel(cluster, painter)
    return "".join(
        group(escape(" · ".join(label(painter.words, each) for each in regions)), drawings)
        for regions, drawings in by_regions.items()
    )


def _clusters(countries: Collection[str], keep_links: bool) -> Iterator[list[str]]:
    """One that is too wide is parted by region, unless its links matter."""
    for cluster in clusters(countries):
        if keep_links or max(crop(cluster).values()).column < _MOST_COLUMNS:
            yield cluster
            continue
        for region in REGIONS:
            yield from clusters([each for each in cluster if COUNTRIES[each].region == region])


def holdings(area: str, countries: Collection[str], painter: Painter) -> str:
    """An area's countries as scoring counts them: by who controls them, battlegrounds first."""
    words, groups = painter.words, []
    ordered = sorted(listed(area), key=lambda each: not COUNTRIES[each].battleground)
    for side in (*LEFT_TO_RIGHT, None):
        held = [c for c in ordered if c in countries and controller(painter.state, c) == side]
        if held:
            whose = say(words, "held-by", side=side) if side else say(words, "held-by-nobody")
            heading = f"{escape(label(words, area))} · {whose}"
            groups.append(group(heading, "".join(panel([each], painter) for each in held)))
    return "".join(groups)


def key(words: Words, *, homes: bool = False, refusals: bool = False) -> str:
    entries = [
        *((f"ts-{side} ts-hollow", "", escape(label(words, side))) for side in LEFT_TO_RIGHT),
        ("ts-solid", "", say(words, "key.control")),
        ("ts-band", "", say(words, "key.battleground")),
        ("", "", say(words, "key.stability")),
        *[("", "", say(words, "key.home"))] * homes,
        *[("ts-stop", "×", say(words, "key.refused"))] * refusals,
    ]
    items = "".join(
        f'<span><i class="{kind}">{sign}</i>{meaning}</span>' if kind else f"<span>{meaning}</span>"
        for kind, sign, meaning in entries
    )
    return f'<div class="ts-key" aria-hidden="true">{items}</div>'
