"""Draws a position as SVG. The colours are in diagram.css."""

from insuto.core import Scene, Words
from insuto.core.drawing import (
    Markup,
    Pen,
    change,
    circle,
    diagram,
    group,
    pane,
    path,
    reading,
    rect,
    row,
    screen,
    svg,
    text,
)
from sunbeam.rules import CUSHIONS, State

WIDTH = 54
SUN = path("ray", "M21 16h12l20 82H1z"), circle("sun", 27, 14, 11)
CAT = (
    path("fur", "M13 92q-5-15 4-24l-3-19 9 7h8l9-7-3 19q9 9 4 24z"),
    path("tail", "M41 89q11-2 7-16"),
    path("face", "M20 64q2 3 5 0m4 0q3 3 5 0"),
)


def draw(scene: Scene[State], words: Words) -> str:
    state, before, pen = scene.state, scene.before or scene.state, Pen(words)
    label = pen.say("veranda", **state.cushions)
    if state.sun:
        label += pen.say("sun", cushion=state.sun)
    cushions = (cushion(state, number) for number in CUSHIONS)
    view = (0, 0, len(CUSHIONS) * WIDTH, 120)
    veranda = svg("veranda", view, cushions, role="group", aria_label=label)
    naps = (
        reading(pen.say("naps", cat=cat), change(before.naps[cat], state.naps[cat]))
        for cat in state.seats
    )
    if scene.whole:
        return screen("sunbeam", pane("veranda", pen.name("sunbeam"), veranda), status=naps)
    return diagram("sunbeam", veranda, row(naps))


def cushion(state: State, number: int) -> Markup:
    """With a `choice`, a reader can tap it. `insuto-target` is outlined when that is legal."""
    return group(
        "",
        (number - 1) * WIDTH,
        0,
        SUN if state.sun == number else None,
        rect("air", 0, 0, WIDTH, 120),
        rect("cushion insuto-target", 4, 90, 46, 24, radius=10),
        text("", 27, 107, number),
        (group(cat, 0, 0, CAT, choice=cat) for cat, at in state.cushions.items() if at == number),
        choice=number,
    )
