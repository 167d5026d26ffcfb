"""The practice map, and a list of the units on it."""

from collections.abc import Collection, Iterable, Iterator
from functools import cache
from itertools import combinations
from math import cos, pi, sin, sqrt

from insuto.core import Scene, verbatim
from insuto.core.drawing import (
    Markup,
    Pen,
    chip,
    div,
    group,
    join,
    path,
    rect,
    row,
    section,
    svg,
    tag,
    text,
)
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
_STACK_SHIFT = 11
_NAME_HEXES = ("P1", "P5", "R5", "U2", "T5", "W5")
_CROSS = "m-8-8l16 16m0-16l-16 16"
_ANCHOR = "m0-5v9m-2.5-6.5h5m-6.5 3.5q4 6 8 0"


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
    return join(
        (path(f"we-land we-{land}", outline) for land, outline in shapes.items()),
        path("we-border", borders),
        path("we-lake", _hexside(*sorted(LAKE))),
        path("we-rail", _through(sorted(RAILWAY))),
        (path("we-port", f"M{_point(name)}m-19 0{_ANCHOR}") for name in sorted(PORTS)),
    )


def _through(hexes: Iterable[str]) -> str:
    return "M" + "L".join(map(_point, hexes))


def _hexagon(name: str) -> str:
    half, rise = _RADIUS / 2, f"{_HEIGHT / 2:.2f}"
    sides = f"l{half}-{rise}h{_RADIUS}l{half} {rise}l-{half} {rise}h-{_RADIUS}z"
    return f"M{_point(name)}m-{_RADIUS} 0{sides}"


def _frame(hexes: Collection[str]) -> tuple[int, int, int, int]:
    """The part of the map with some hexes and their surroundings."""
    axes = zip(zip(*map(_centre, hexes), strict=True), _MARGINS, _SIZE, strict=True)
    (left, right), (top, bottom) = (
        (max(min(along) - margin, 0), min(max(along) + margin, size))
        for along, margin, size in axes
    )
    return round(left), round(top), round(right - left), round(bottom - top)


def draw(scene: Scene[State], pen: Pen, subjects: Collection[object] | None = None) -> str:
    """The whole map; or, given `subjects`, the part with them and the units."""
    state, before = scene.state, scene.before or scene.state
    held = {unit.hex for each in (state, before) for unit in each.units.values()}
    shown = [
        name for name in HEXES if subjects is None or name in held or verbatim(name) in subjects
    ]
    losses = (
        path("we-loss", f"M{_point(old.hex)}{_CROSS}")
        for name, old in before.units.items()
        if name not in state.units
    )
    layers = _terrain(), losses, _trails(scene, before), (_hex(state, name, pen) for name in HEXES)
    drawing = svg("we-map", _frame(shown), layers, role="group", aria_label=pen.say("map"))
    return join(
        section(pen.say("map"), drawing),
        row(_roster(state, before, pen), classes="we-roster"),
        _stores(state, pen),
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
            yield path("we-trace", _through(way))


def _hex(state: State, name: str, pen: Pen) -> str:
    here = [unit for unit, each in state.units.items() if each.hex == name]
    parts = [
        tag("polygon", "insuto-target", points=_outline(_RADIUS - 3)),
        text("we-label", 0, -15, name),
    ]
    if name in _NAME_HEXES:
        parts.append(text("we-name", 0, 22, pen.say(f"land.{OWNERS[name]}")))
    shift = _STACK_SHIFT * 2 / max(len(here), 2)
    for n, unit in enumerate(here):
        parts.append(_counter(state, unit, (n - (len(here) - 1) / 2) * shift * 2, pen))
    if name in state.markers:
        parts.append(
            tag("path", "we-marker", tag("title", "", pen.say("marker")), d="M12-4l7-12l7 12z")
        )
    return tag(
        "g",
        "",
        parts,
        transform=f"translate({_point(name)})",
        choice=verbatim(name),
        aria_label=name,
    )


def _counter(state: State, unit: str, shift: float, pen: Pen) -> Markup:
    force = FORCES[unit]
    return group(
        f"we-counter we-{camp_of(state, unit)}" + " we-spent" * (unit in state.acted),
        round(shift),
        0,
        tag("title", "", pen.title(unit)),
        rect("insuto-target", -12, -12, 24, 26, radius=2),
        text("", 0, -2, pen.say(f"counter.{unit}")),
        text("we-allowance", 0, 9.5, str(force.allowance)),
        path("", "M-6 11.5h12") * force.underlined,
        path("", "M-12 5l8 8") * state.units[unit].reduced,
        choice=unit,
    )


def _roster(state: State, before: State, pen: Pen) -> Iterator[str]:
    for name in {**before.units, **state.units}:
        old, new = before.units.get(name), state.units.get(name)
        where = " → ".join(dict.fromkeys(each.hex for each in (old, new) if each))
        remarks = [where if new else f"{where} → {pen.say('gone')}"]
        if new and new.reduced:
            remarks.append(pen.say("reduced"))
        if name in state.acted:
            remarks.append(pen.say(f"acted.{state.acted[name]}"))
        said = pen.say("separator").join(remarks)
        yield chip(
            name,
            pen.title(name),
            tag("small", "insuto-change" * (old != new), said, changed=old != new),
        )


def _stores(state: State, pen: Pen) -> Iterator[str]:
    if state.step == "replacement":
        for side, points in state.replacements.items():
            yield div("", pen.say("replacements", side=side, points=points))
