"""A country's box, and the links between boxes."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from html import escape
from typing import NamedTuple

from insuto.core import Words, label
from insuto.games.twilight_struggle.components import COUNTRIES
from insuto.games.twilight_struggle.diagram.layout import BOX_HEIGHT, BOX_WIDTH, Cell, links
from insuto.games.twilight_struggle.diagram.markup import (
    LEFT_TO_RIGHT,
    ems,
    marker,
    rect,
    text,
    wrapped,
)
from insuto.games.twilight_struggle.rules.influence import controller
from insuto.games.twilight_struggle.sides import US, USSR, Side
from insuto.games.twilight_struggle.state import State

_LEFT, _TOP, _BOTTOM = -BOX_WIDTH // 2, -BOX_HEIGHT // 2, BOX_HEIGHT // 2
_BAND = 21
_NAME_ROOM, _NAME_SIZE, _TWO_LINE_SIZE = BOX_WIDTH - 5, 11, 9.5
MARKER_X: dict[Side, int] = {US: -22, USSR: 22}
MARKER_Y = 10
_SHIELD = f'<path class="ts-shield" d="M-6 {MARKER_Y - 6}h12v9l-6 5-6-5z"/>'


class _Look(NamedTuple):
    """All that a box's markup depends on, so that a move redraws only the boxes it changes."""

    country: str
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
    words: Words
    targets: Collection[str] = ()
    refused: Collection[str] = ()

    def boxes(self, cells: Mapping[str, Cell], *, homes_drawn: Collection[str] = ()) -> str:
        """A country gets a tag for its home space, unless that link is drawn."""
        return "".join(
            f'<g transform="translate({cell.centre[0]} {cell.centre[1]})" '
            + _box(self._look(country, country not in homes_drawn), self.words)
            for country, cell in cells.items()
        )

    def _look(self, country: str, home_tag: bool) -> _Look:
        return _Look(
            country,
            tuple(self.before.influence[side][country] for side in LEFT_TO_RIGHT),
            tuple(self.state.influence[side][country] for side in LEFT_TO_RIGHT),
            controller(self.state, country),
            country in self.targets,
            country in self.refused,
            home_tag,
        )


def lines(cells: Mapping[str, Cell]) -> str:
    """The links among some countries. One that crosses into another region is dashed."""
    paths = {"ts-link": "", "ts-link ts-link--border": ""}
    for one, other in links(cells):
        crosses = COUNTRIES[one].region != COUNTRIES[other].region
        paths["ts-link ts-link--border" if crosses else "ts-link"] += line(cells[one], cells[other])
    return "".join(f'<path class="{kind}" d="{path}"/>' for kind, path in paths.items() if path)


def line(start: Cell, end: Cell) -> str:
    """From the edge of one box to the edge of the other, so that a short link keeps its dashes."""
    (x, y), (to_x, to_y) = start.centre, end.centre
    dx, dy = to_x - x, to_y - y
    covered = 0.5 / max(abs(dx) / BOX_WIDTH, abs(dy) / BOX_HEIGHT)
    free = 1 - 2 * covered
    return f"M{x + dx * covered:.0f} {y + dy * covered:.0f}l{dx * free:.0f} {dy * free:.0f}"


def signpost(country: str, cell: Cell, words: Words) -> str:
    """Stands where a link leads to a country in another panel."""
    x, y = cell.centre
    return (
        f'<g transform="translate({x} {y})" class="ts-signpost" aria-hidden="true">'
        + rect(_LEFT, _TOP, BOX_WIDTH, BOX_HEIGHT, "ts-empty")
        + _name(words.name(country))
        + text(0, MARKER_Y + 3, words.say("diagram.drawn-apart"))
        + "</g>"
    )


@lru_cache(maxsize=1024)
def _box(look: _Look, words: Words) -> str:
    """The rest of a group, from the middle of its opening tag, drawn around its centre."""
    country = COUNTRIES[look.country]
    area, *also = country.subregions or (country.region,)
    kinds = f"ts-country ts-{area}"
    kinds += " ts-battleground" * country.battleground + " ts-targeted" * look.targeted
    changed = ' data-changed=""' * (look.before != look.after)
    parts = [
        f'class="{kinds}" role="img" data-choice="{country.id}"{changed}>',
        f"<title>{escape(' '.join(_description(look, words)))}</title>",
        rect(_LEFT, _TOP, BOX_WIDTH, BOX_HEIGHT, "ts-ground"),
        *(rect(0, _TOP, BOX_WIDTH / 2, BOX_HEIGHT, f"ts-ground ts-{each}") for each in also),
        rect(_LEFT, _TOP, BOX_WIDTH, _BAND, "ts-band") if country.battleground else "",
        rect(_LEFT, _TOP, BOX_WIDTH, BOX_HEIGHT, "insuto-target"),
        _name(words.name(country.id)),
        _SHIELD + text(0, MARKER_Y + 3.4, country.stability, "ts-stability"),
        *map(_influence, LEFT_TO_RIGHT, look.before, look.after, [look.controller] * 2),
        _home_tag(country.home, words) if country.home and look.home_tag else "",
        _refusal(country.home) if look.refused else "",
    ]
    return "".join(parts) + "</g>"


def _name(name: str) -> str:
    rows = wrapped(name, _NAME_ROOM / _NAME_SIZE)
    one_line = len(rows) == 1
    size, kind = (_NAME_SIZE, "ts-name") if one_line else (_TWO_LINE_SIZE, "ts-name ts-small")
    return "".join(
        text(0, _TOP + drop, row, kind, _NAME_ROOM if ems(row) * size > _NAME_ROOM else 0)
        for row, drop in zip(rows, (14.5,) if one_line else (9.5, 18.5), strict=True)
    )


def _influence(side: Side, before: int, after: int, holder: Side | None) -> str:
    x, drawn = MARKER_X[side], ""
    if after:
        kind = "ts-solid" if side == holder else "ts-hollow"
        drawn = marker(side, x, MARKER_Y, 20, kind) + text(x, MARKER_Y + 4.7, after, "ts-points")
    if before != after:
        change = f"{before}→{after}"
        width = 12 + 6 * len(change)
        drawn += rect(x - width / 2, _BOTTOM - 3, width, 12, "ts-tag", radius=4)
        drawn += text(x, _BOTTOM + 6.6, change, "ts-delta")
    return drawn


def _home_tag(side: Side, words: Words) -> str:
    name = label(words, side)
    width = round(ems(name) * 8) + 5
    x = _LEFT + width / 2 if side == US else -_LEFT - width / 2
    tab = rect(x - width / 2, _TOP - 9, width, 10, f"ts-{side} ts-solid", radius=2)
    return tab + text(x, _TOP - 1.2, name, "ts-home-tag")


def _refusal(home: Side | None) -> str:
    """A cross on whichever top corner is clear of the home tag."""
    x = _LEFT + 3 if home == USSR else -_LEFT - 3
    return (
        rect(_LEFT, _TOP, BOX_WIDTH, BOX_HEIGHT, "ts-barred")
        + f'<circle class="ts-stop" cx="{x}" cy="{_TOP - 2}" r="6.5"/>'
        + f'<path class="ts-cross" d="M{x - 3} {_TOP - 5}l6 6m0-6l-6 6"/>'
    )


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
