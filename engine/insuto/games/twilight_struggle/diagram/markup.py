"""Small pieces of SVG and HTML."""

from html import escape
from unicodedata import east_asian_width

from insuto.games.twilight_struggle.sides import US, USSR, Side

LEFT_TO_RIGHT: tuple[Side, Side] = (US, USSR)
"""West is on the left in every picture."""

_UNITS_PER_EM = 12
_NARROW = frozenset("fijlrtI /.")


def svg(width: int, height: int, content: str, attributes: str, trim: int = 0) -> str:
    """Sized in ems, so that all the drawings in a diagram keep to one scale."""
    width -= 2 * trim
    style = f"--width:{width / _UNITS_PER_EM:.1f}em"
    return f'<svg viewBox="{trim} 0 {width} {height}" style="{style}" {attributes}>{content}</svg>'


def rect(x: float, y: float, width: float, height: float, kind: str, radius: float = 3) -> str:
    corner = f'x="{x:g}" y="{y:g}"'
    return f'<rect class="{kind}" {corner} width="{width:g}" height="{height:g}" rx="{radius:g}"/>'


def text(x: float, y: float, content: object, kind: str = "", squeeze_to: float = 0) -> str:
    attributes = f' class="{kind}"' if kind else ""
    if squeeze_to:
        attributes += f' textLength="{squeeze_to:g}" lengthAdjust="spacingAndGlyphs"'
    return f'<text x="{x:g}" y="{y:g}"{attributes}>{escape(str(content))}</text>'


def ems(content: str) -> float:
    """A generous guess at a text's width, since there is no font to measure it in."""
    return sum(
        1 if east_asian_width(each) in "WFA" else 0.33 if each in _NARROW else 0.62
        for each in content
    )


def wrapped(content: str, room: float) -> list[str]:
    """One line if it fits in so many ems, or else two, if it has somewhere to break."""
    breaks = [n + 1 for n, each in enumerate(content) if each in " /／"]
    if ems(content) <= room or not breaks:
        return [content]
    middle = min(breaks, key=lambda n: abs(2 * n - len(content)))
    return [content[:middle].rstrip(), content[middle:]]


def marker(side: Side, x: float, y: float, width: float, kind: str) -> str:
    """Around a point: a square for the US and a circle for the USSR, so colour is never needed."""
    if side == US:
        width *= 0.9
        return rect(x - width / 2, y - width / 2, width, width, f"ts-us {kind}", radius=1)
    return f'<circle class="ts-ussr {kind}" cx="{x:g}" cy="{y:g}" r="{width / 2:g}"/>'


def group(heading: str, content: str, kind: str = "") -> str:
    """Things in a row that wraps, under a small heading."""
    title = f'<div class="ts-heading">{heading}</div>' if heading else ""
    return f'<div class="ts-group {kind}">{title}<div class="ts-row">{content}</div></div>'
