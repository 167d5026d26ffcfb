"""Shapes and text in SVG."""

from unicodedata import east_asian_width

from insuto.core.drawing.markup import Attribute, Content, Markup, tag

_NARROW = frozenset("fijlrtI /.")


def svg(
    classes: str, view: tuple[float, float, float, float], /, *content: Content, **more: Attribute
) -> Markup:
    """A drawing of the area `(left, top, width, height)`. Twelve of its units make an em."""
    box = " ".join(f"{each:g}" for each in view)
    return tag("svg", classes, content, viewBox=box, style=f"--width:{view[2] / 12:.1f}em", **more)


def group(classes: str, x: float, y: float, /, *content: Content, **more: Attribute) -> Markup:
    """Shapes that are drawn around a point."""
    return tag("g", classes, content, transform=f"translate({x:g} {y:g})", **more)


def rect(
    classes: str, x: float, y: float, width: float, height: float, radius: float = 3
) -> Markup:
    """A rectangle, from its top left corner."""
    return tag("rect", classes, x=x, y=y, width=width, height=height, rx=radius)


def circle(classes: str, x: float, y: float, radius: float) -> Markup:
    """A circle, from its centre."""
    return tag("circle", classes, cx=x, cy=y, r=radius)


def path(classes: str, outline: str, **more: Attribute) -> Markup:
    """A line or a shape, in SVG's path commands."""
    return tag("path", classes, d=outline, **more)


def text(classes: str, x: float, y: float, content: Content, **more: Attribute) -> Markup:
    """A line of text, from the middle of its baseline."""
    return tag("text", classes, content, x=x, y=y, **more)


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
