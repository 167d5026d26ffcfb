"""The parts that tables are made of. The site's stylesheet gives them their looks."""

from collections.abc import Iterable
from typing import Literal

from insuto.core.drawing.markup import (
    NOTHING,
    Attribute,
    Content,
    Markup,
    bold,
    div,
    join,
    small,
    span,
    tag,
)


def diagram(classes: str, /, *content: Content) -> Markup:
    """Holds a whole drawing, with its parts one under another. `classes` are the game's own."""
    return div(f"kit {classes}", content)


def row(*content: Content, classes: str = "") -> Markup:
    """Things side by side, on as many lines as they need."""
    return div(f"kit-row {classes}".rstrip(), content)


def grid(*content: Content, classes: str = "") -> Markup:
    """Tiles in equal columns, each at least `--tile` wide."""
    return div(f"kit-grid {classes}".rstrip(), content)


def section(heading: Content, *content: Content, classes: str = "") -> Markup:
    """Things under a small heading. Without any, there is no heading either."""
    body = join(content, between=" ")
    return body and div(f"kit-section {classes}".rstrip(), div("kit-heading", heading), body)


def tile(
    title: Content,
    *body: Content,
    aside: Content = None,
    classes: str = "",
    choice: str = "",
    changed: bool = False,
) -> Markup:
    """A card or a place, with a band in its `--hue` for its title and what stands `aside`."""
    head = div("kit-head", bold(title), aside)
    return div(f"kit-tile {classes}".rstrip(), head, body, cover(choice), changed=changed)


def cover(choice: str) -> Markup:
    """Makes a choice of the positioned part that it is in.

    A button's own contents are not read out, and it could not hold other choices.
    """
    return span("kit-cover", choice=choice) if choice else NOTHING


def chip(choice: str | int, *content: Content, **attributes: Attribute) -> Markup:
    """A choice that has no place of its own on the table."""
    return span("kit-chip", content, choice=choice, **attributes)


def piece(
    shape: Literal["disc", "cube", "pawn", "flag"], classes: str, letter: str, spoken: str = ""
) -> Markup:
    """A playing piece in its `--hue`. The letter repeats the colour."""
    return tag("b", f"kit-{shape} {classes}".rstrip(), letter, spoken=spoken)


def stamp(text: Content, *, changed: bool = False) -> Markup:
    """A word on a card or a board, such as "Sold"."""
    return span("kit-stamp", text, changed=changed)


def change(before: str | int, after: str | int) -> Markup:
    """A value, marked with what it was if it has changed."""
    was, now = (
        str(each).replace("-", "−") if isinstance(each, int) else each for each in (before, after)
    )
    return bold(now) if was == now else tag("b", "insuto-change", was, " → ", now, changed=True)


def reading(name: Content, *value: Content, **attributes: Attribute) -> Markup:
    """A value beside its name. In a status line it stands under it."""
    return span("kit-reading", small(name), value, **attributes)


def track(
    stops: Iterable[Content], now: int, was: int | None = None, **attributes: Attribute
) -> Markup:
    """A row of spaces, with a marker that has moved between two indexes. Either may be off it."""
    has_moved = was not in (None, now)
    spaces = (
        tag("b", "", stop, aria_current="step", changed=has_moved)
        if at == now
        else tag("em" if at == was else "i", "", stop)
        for at, stop in enumerate(stops)
    )
    return span("kit-track", spaces, **attributes)


def fold(summary: Content, *content: Content, is_open: bool = False) -> Markup:
    """Things that open on a tap. Without any, it is nothing."""
    body = join(content)
    return body and tag("details", "insuto-more", tag("summary", "", summary), body, open=is_open)


def about(name: str, *content: Content, rule: str = "") -> Markup:
    """On a live board, a "?" that shows `content` in place, or else the text of a rule."""
    hidden = div("kit", content, hidden=True)
    return tag("span", "kit-about", "?", hidden, title=name, rule=rule)
