"""The practice map, and a list of the units on it."""

from collections.abc import Collection, Iterator
from functools import cache
from itertools import combinations
from math import cos, pi, sin, sqrt

from insuto.core import Scene, Words, say, verbatim
from insuto.games.war_in_europe.diagram.parts import row, title
from insuto.games.war_in_europe.practice import (
    FORCES,
    HEXES,
    LAKE,
    OWNERS,
    PORTS,
    RAILWAY,
    distance,
)
from insuto.games.war_in_europe.rules.ground import HEX_CHOICES, camp_of
from insuto.games.war_in_europe.state import State

_RADIUS = 28
_HEIGHT = _RADIUS * sqrt(3)
_SIZE = (12.5 * _RADIUS, 5.5 * _HEIGHT)
_MARGINS = (4 * _RADIUS, 1.5 * _HEIGHT)
_LARGEST_SCALE = 1.4
_STACK_SHIFT = 11
_NAME_HEXES = ("P1", "P5", "R5", "U2", "T5", "W5")
_CROSS = "M-8-8l16 16m0-16l-16 16"
_ANCHOR = "M0-5v9M-2.5-2.5h5M-4 1q4 6 8 0"


def _centre(name: str) -> tuple[float, float]:
    column, line = HEXES[name]
    return _RADIUS * (1 + 1.5 * column), _HEIGHT * (line + 0.5 + column % 2 / 2)


def _point(name: str) -> str:
    return "{:.1f} {:.1f}".format(*_centre(name))


def _outline(radius: float) -> str:
    corners = (n * pi / 3 for n in range(6))
    return " ".join(f"{radius * cos(at):.0f},{radius * sin(at):.1f}" for at in corners)


def _hexside(first: str, second: str) -> str:
    (x1, y1), (x2, y2) = _centre(first), _centre(second)
    across, down = (y2 - y1) / sqrt(12), (x1 - x2) / sqrt(12)
    return (
        f"M{(x1 + x2) / 2 - across:.1f} {(y1 + y2) / 2 - down:.1f}l{2 * across:.1f} {2 * down:.1f}"
    )


@cache
def _terrain() -> str:
    lands = dict.fromkeys(OWNERS.get(name, "sea") for name in HEXES)
    shapes = {
        land: "".join(_hexagon(name) for name in HEXES if OWNERS.get(name, "sea") == land)
        for land in lands
    }
    borders = "".join(
        _hexside(*two)
        for two in combinations(OWNERS, 2)
        if distance(*two) == 1 and len({OWNERS[each] for each in two}) > 1
    )
    ports = "".join(
        f'<path class="we-port" transform="translate({_point(name)})translate(-19)" d="{_ANCHOR}"/>'
        for name in sorted(PORTS)
    )
    return (
        "".join(f'<path class="we-land we-{land}" d="{path}"/>' for land, path in shapes.items())
        + f'<path class="we-border" d="{borders}"/>'
        + f'<path class="we-lake" d="{_hexside(*sorted(LAKE))}"/>'
        + f'<path class="we-rail" d="M{"L".join(map(_point, sorted(RAILWAY)))}"/>{ports}'
    )


def _hexagon(name: str) -> str:
    half, rise = _RADIUS / 2, f"{_HEIGHT / 2:.2f}"
    sides = f"l{half}-{rise}h{_RADIUS}l{half} {rise}l-{half} {rise}h-{_RADIUS}z"
    return f"M{_point(name)}m-{_RADIUS} 0{sides}"


def _frame(hexes: Collection[str]) -> str:
    """The attributes that crop the map to some hexes and their surroundings."""
    axes = zip(zip(*map(_centre, hexes), strict=True), _MARGINS, _SIZE, strict=True)
    (left, right), (top, bottom) = (
        (max(min(along) - margin, 0), min(max(along) + margin, size))
        for along, margin, size in axes
    )
    view = f"{left:.0f} {top:.0f} {right - left:.0f} {bottom - top:.0f}"
    return f'viewBox="{view}" style="max-width:{(right - left) * _LARGEST_SCALE:.0f}px"'


def draw(scene: Scene[State], words: Words, subjects: Collection[object] | None = None) -> str:
    """The whole map; or, given `subjects`, the part with them and the units."""
    state, before = scene.state, scene.before or scene.state
    held = {unit.hex for each in (state, before) for unit in each.units.values()}
    shown = [
        name for name in HEXES if subjects is None or name in held or verbatim(name) in subjects
    ]
    losses = "".join(
        f'<path class="we-loss" transform="translate({_point(old.hex)})" d="{_CROSS}"/>'
        for name, old in before.units.items()
        if name not in state.units
    )
    trails = "".join(_trails(scene, before))
    hexes = "".join(_hex(state, name, words) for name in HEXES)
    return (
        f'<div><svg class="we-map" {_frame(shown)} role="group" aria-label="{say(words, "map")}">'
        f"{_terrain()}{losses}{trails}{hexes}</svg>"
        f'<div class="we-heading">{say(words, "map")}</div></div>'
        + row(_roster(state, before, words))
        + "".join(_stores(state, words))
    )


def _trails(scene: Scene[State], before: State) -> Iterator[str]:
    """Along the routes that the story tells of, and otherwise straight."""
    for name, old in before.units.items():
        if (new := scene.state.units.get(name)) and new.hex != old.hex:
            told = (each.values for each in scene.story if each.values.get("unit") == name)
            routes = (route for each in told if isinstance(route := each.get("route"), tuple))
            way = (
                old.hex,
                *(HEX_CHOICES[str(each)] for route in routes for each in route),
                new.hex,
            )
            yield f'<path class="we-trace" d="M{"L".join(map(_point, way))}"/>'


def _hex(state: State, name: str, words: Words) -> str:
    here = [unit for unit, each in state.units.items() if each.hex == name]
    parts = [
        f'<polygon class="insuto-target" points="{_outline(_RADIUS - 3)}"/>',
        f'<text class="we-label" y="-15">{name}</text>',
    ]
    if name in _NAME_HEXES:
        parts.append(f'<text class="we-name" y="22">{say(words, f"land.{OWNERS[name]}")}</text>')
    shift = _STACK_SHIFT * 2 / max(len(here), 2)
    for n, unit in enumerate(here):
        parts.append(_counter(state, unit, (n - (len(here) - 1) / 2) * shift * 2, words))
    if name in state.markers:
        marker = f"<title>{say(words, 'marker')}</title>"
        parts.append(f'<path class="we-marker" d="M12-4l7-12l7 12z">{marker}</path>')
    place = f'data-choice="{verbatim(name)}" aria-label="{name}"'
    return f'<g transform="translate({_point(name)})" {place}>{"".join(parts)}</g>'


def _counter(state: State, unit: str, shift: float, words: Words) -> str:
    force = FORCES[unit]
    spent = " we-spent" if unit in state.acted else ""
    underline = '<path d="M-6 11.5h12"/>' if force.underlined else ""
    losses = '<path d="M-12 5l8 8"/>' if state.units[unit].reduced else ""
    return (
        f'<g class="we-counter we-{camp_of(state, unit)}{spent}" data-choice="{unit}" '
        f'transform="translate({shift:.0f})"><title>{title(words, unit)}</title>'
        '<rect class="insuto-target" x="-12" y="-12" width="24" height="26" rx="2"/>'
        f'<text y="-2">{say(words, f"counter.{unit}")}</text>'
        f'<text class="we-allowance" y="9.5">{force.allowance}</text>{underline}{losses}</g>'
    )


def _roster(state: State, before: State, words: Words) -> Iterator[str]:
    for name in {**before.units, **state.units}:
        old, new = before.units.get(name), state.units.get(name)
        where = " → ".join(dict.fromkeys(each.hex for each in (old, new) if each))
        notes = [where if new else f"{where} → {say(words, 'gone')}"]
        if new and new.reduced:
            notes.append(say(words, "reduced"))
        if name in state.acted:
            notes.append(say(words, f"acted.{state.acted[name]}"))
        change = "" if old == new else ' class="insuto-change" data-changed=""'
        yield (
            f'<span class="we-chip we-unit" data-choice="{name}">{title(words, name)} '
            f"<small{change}>{say(words, 'separator').join(notes)}</small></span>"
        )


def _stores(state: State, words: Words) -> Iterator[str]:
    if state.step == "replacement":
        for side, points in state.replacements.items():
            yield f"<div>{say(words, 'replacements', side=side, points=points)}</div>"
