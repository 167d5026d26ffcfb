"""A country's box, and the links between boxes."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from insuto.core import Words, label
from insuto.core.drawing import (
    Markup,
    Pen,
    circle,
    ems,
    group,
    join,
    path,
    rect,
    tag,
    text,
    wrapped,
)
from insuto.games.twilight_struggle.components import COUNTRIES
from insuto.games.twilight_struggle.diagram.layout import BOX_HEIGHT, BOX_WIDTH, Cell, links
from insuto.games.twilight_struggle.diagram.markers import (
    LEFT_TO_RIGHT,
    marker,
)
from insuto.games.twilight_struggle.rules.influence import controller
from insuto.games.twilight_struggle.sides import US, USSR, Side
from insuto.games.twilight_struggle.state import State

_LEFT, _TOP, _BOTTOM = -BOX_WIDTH // 2, -BOX_HEIGHT // 2, BOX_HEIGHT // 2
_BAND = 21
_NAME_ROOM, _NAME_SIZE, _TWO_LINE_SIZE = BOX_WIDTH - 4, 12, 10
MARKER_X: dict[Side, int] = {US: -22, USSR: 22}
MARKER_Y = 10
_SHIELD = path("ts-shield", f"M-6 {MARKER_Y - 6}h12v9l-6 5-6-5z")


class _Look(NamedTuple):
    """All that a box's markup depends on, so that a move redraws only the boxes it changes."""

    country: str
    cell: Cell
    before: tuple[int, ...]
    after: tuple[int, ...]
    controller: Side | None
    targeted: bool
    refused: bool
    home_tag: bool


@dataclass(frozen=True)
class Painter:
    """Draws the countries of one position."""

    state: State
    before: State
    pen: Pen
    targets: Collection[str] = ()
    refused: Collection[str] = ()

    def boxes(self, cells: Mapping[str, Cell], *, homes_drawn: Collection[str] = ()) -> Markup:
        """A country gets a tag for its home space, unless that link is drawn."""
        return join(
            _box(self._look(country, cell, country not in homes_drawn), self.pen.words)
            for country, cell in cells.items()
        )

    def _look(self, country: str, cell: Cell, home_tag: bool) -> _Look:
        return _Look(
            country,
            cell,
            tuple(self.before.influence[side][country] for side in LEFT_TO_RIGHT),
            tuple(self.state.influence[side][country] for side in LEFT_TO_RIGHT),
            controller(self.state, country),
            country in self.targets,
            country in self.refused,
            home_tag,
        )


def lines(cells: Mapping[str, Cell]) -> Markup:
    """The links among some countries. One that crosses into another region is dashed."""
    paths = {"ts-link": "", "ts-link ts-link--border": ""}
    for one, other in links(cells):
        crosses = COUNTRIES[one].region != COUNTRIES[other].region
        paths["ts-link ts-link--border" if crosses else "ts-link"] += line(cells[one], cells[other])
    return join(path(kind, outline) for kind, outline in paths.items() if outline)


def line(start: Cell, end: Cell) -> str:
    """From the edge of one box to the edge of the other, so that a short link keeps its dashes."""
    (x, y), (to_x, to_y) = start.centre, end.centre
    dx, dy = to_x - x, to_y - y
    covered = 0.5 / max(abs(dx) / BOX_WIDTH, abs(dy) / BOX_HEIGHT)
    free = 1 - 2 * covered
    return f"M{x + dx * covered:.0f} {y + dy * covered:.0f}l{dx * free:.0f} {dy * free:.0f}"


def signpost(country: str, cell: Cell, pen: Pen) -> Markup:
    """Stands where a link leads to a country in another panel."""
    apart = text("", 0, MARKER_Y + 3, pen.say("drawn-apart"))
    parts = _outline("ts-empty"), _name(pen.name(country)), apart
    return group("ts-signpost", *cell.centre, parts, aria_hidden="true")


@lru_cache(maxsize=1024)
def _box(look: _Look, words: Words) -> Markup:
    country = COUNTRIES[look.country]
    area, *also = country.subregions or (country.region,)
    kinds = " ts-battleground" * country.battleground + " ts-targeted" * look.targeted
    return group(
        f"ts-country ts-{area}{kinds}",
        *look.cell.centre,
        tag("title", "", " ".join(_description(look, words))),
        _outline("ts-ground"),
        (rect(f"ts-ground ts-{each}", 0, _TOP, BOX_WIDTH / 2, BOX_HEIGHT) for each in also),
        rect("ts-band", _LEFT, _TOP, BOX_WIDTH, _BAND) * country.battleground,
        _outline("insuto-target"),
        _name(words.name(country.id)),
        _SHIELD,
        text("", 0, MARKER_Y + 3.4, country.stability),
        map(_influence, LEFT_TO_RIGHT, look.before, look.after, [look.controller] * 2),
        _home_tag(country.home, words) if country.home and look.home_tag else "",
        _refusal(country.home) if look.refused else "",
        role="img",
        choice=country.id,
        changed=look.before != look.after,
    )


def _outline(kind: str) -> Markup:
    return rect(kind, _LEFT, _TOP, BOX_WIDTH, BOX_HEIGHT)


def _name(name: str) -> Iterator[Markup]:
    """A name that is still too long on two lines is squeezed."""
    rows = wrapped(name, _NAME_ROOM / _NAME_SIZE)
    one_line = len(rows) == 1
    size, kind = (_NAME_SIZE, "ts-name") if one_line else (_TWO_LINE_SIZE, "ts-name ts-small")
    for part, drop in zip(rows, (15,) if one_line else (9.5, 19), strict=True):
        room = _NAME_ROOM if ems(part) * size > _NAME_ROOM else None
        squeeze = room and "spacingAndGlyphs"
        yield text(kind, 0, _TOP + drop, part, textLength=room, lengthAdjust=squeeze or None)


def _influence(side: Side, before: int, after: int, holder: Side | None) -> Iterator[Markup]:
    x = MARKER_X[side]
    if after:
        yield marker(side, x, MARKER_Y, 20, "ts-solid" if side == holder else "ts-hollow")
        yield text("ts-points", x, MARKER_Y + 4.7, after)
    if before != after:
        delta = f"{before}→{after}"
        width = 12 + 6 * len(delta)
        yield rect("ts-tag", x - width / 2, _BOTTOM - 3, width, 12, radius=4)
        yield text("ts-delta", x, _BOTTOM + 6.6, delta)


def _home_tag(side: Side, words: Words) -> Iterator[Markup]:
    name = label(words, side)
    width = round(ems(name) * 9) + 5
    x = _LEFT + width / 2 if side == US else -_LEFT - width / 2
    yield rect(f"ts-{side} ts-solid", x - width / 2, _TOP - 9, width, 10, radius=2)
    yield text("ts-home-tag", x, _TOP - 0.8, name)


def _refusal(home: Side | None) -> Iterator[Markup]:
    """A cross on whichever top corner is clear of the home tag."""
    x = _LEFT + 3 if home == USSR else -_LEFT - 3
    yield _outline("ts-barred")
    yield circle("ts-stop", x, _TOP - 2, 6.5)
    yield path("ts-cross", f"M{x - 3} {_TOP - 5}l6 6m0-6l-6 6")


def _description(look: _Look, words: Words) -> Iterator[str]:
    country = COUNTRIES[look.country]
    kind = "battleground" if country.battleground else "country"
    yield words.say(f"alt.{kind}", country=country.id, stability=country.stability)
    for side, before, after in zip(LEFT_TO_RIGHT, look.before, look.after, strict=True):
        if before != after:
            yield words.say("alt.influence-changed", side=side, before=before, points=after)
        elif after:
            yield words.say("alt.influence", side=side, points=after)
    if look.controller:
        yield words.say("alt.controlled", side=look.controller)
    if look.targeted:
        yield words.say("alt.targeted")
    if look.refused:
        yield words.say("alt.refused")
    home = (country.home,) if country.home else ()
    yield words.say("alt.neighbours", countries=(*country.neighbours, *home))
