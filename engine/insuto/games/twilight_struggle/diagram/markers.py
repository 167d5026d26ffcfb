"""The sides' markers."""

from insuto.core.drawing import Markup, circle, rect
from insuto.games.twilight_struggle.sides import US, USSR, Side

LEFT_TO_RIGHT: tuple[Side, Side] = (US, USSR)
"""West is on the left in every picture."""


def marker(side: Side, x: float, y: float, width: float, kind: str) -> Markup:
    """Around a point: a square for the US and a circle for the USSR, so colour is never needed."""
    if side == US:
        width *= 0.9
        return rect(f"ts-us {kind}", x - width / 2, y - width / 2, width, width, radius=1)
    return circle(f"ts-ussr {kind}", x, y, width / 2)
