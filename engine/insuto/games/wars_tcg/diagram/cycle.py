"""The energy cycle: the three piles that are a player's energy, and the ways out and back."""

from insuto.core import Words
from insuto.core.drawing import Markup, Pen, annotated, group, path, rect, svg, tag, text
from insuto.games.wars_tcg.state import ACTIVE, HAND, LOST, RESERVE, USED

_PILES = {RESERVE: (56, 70), ACTIVE: (264, 70), USED: (160, 152), LOST: (56, 268), HAND: (264, 268)}
"""The centre of each."""
_ARROWS = {
    "activate": ("M84 64Q160 36 232 62", 160, 42),
    "pay": ("M236 114Q220 144 190 152", 238, 152),
    "recycle": ("M134 152Q100 146 84 118", 66, 152),
    "draw": ("M282 116V238", 256, 226),
    "lose": ("M44 208V238", 22, 228),
    "retrieve": ("M82 262Q150 254 158 200", 166, 264),
}
"""Each way that a card goes, and where its name is written."""


def energy_cycle(words: Words) -> str:
    pen = Pen(words)
    tip = tag(
        "marker",
        "",
        path("", "M0 0 8 4 0 8z"),
        id="wt-tip",
        viewBox="0 0 8 8",
        refX=5,
        refY=4,
        markerWidth=4.5,
        markerHeight=4.5,
        orient="auto",
    )
    arrows = (
        (
            path("wt-arrow", way, marker_end="url(#wt-tip)"),
            text("wt-verb", x, y, pen.say(f"cycle.{verb}")),
        )
        for verb, (way, x, y) in _ARROWS.items()
    )
    ring = rect("wt-ring", 2, 2, 316, 204, 16), text("wt-caption", 160, 21, pen.say("cycle.energy"))
    piles = (_pile(pen, pile, x, y) for pile, (x, y) in _PILES.items())
    spoken = pen.say("cycle.description")
    return annotated(
        "wt", svg("wt-cycle", (0, 0, 320, 316), tip, ring, piles, arrows, spoken=spoken)
    )


def _pile(pen: Pen, pile: str, x: int, y: int) -> Markup:
    """Face down if it is energy. The hand is fanned."""
    turns = (-16, 0, 16) if pile == HAND else (0, 0, 0)
    side = "front" if pile in (HAND, LOST) else "back"
    cards = (
        tag(
            "g",
            "",
            rect(f"wt-{side}", -12 - 3 * n * (pile != HAND), -18 - 2 * n, 30, 42, 4),
            transform=f"rotate({turn} 3 34)",
        )
        for n, turn in enumerate(turns)
    )
    bolt = path("wt-spark", "M0-12-10 1h6l-2 9 10-13h-6z") * (side == "back")
    return group("", x, y, cards, bolt, text("", 0, 39, pen.title(pile)))
