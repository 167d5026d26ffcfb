"""Elements of HTML and SVG. All that goes into one is escaped here, unless it is `Markup`."""

from collections.abc import Iterable
from functools import lru_cache
from html import escape
from typing import SupportsIndex, TypeAlias


class Markup(str):
    """Text that is HTML or SVG already. Adding to it or formatting it gives plain text again."""

    __slots__ = ()

    def __mul__(self, times: SupportsIndex) -> "Markup":
        return Markup(str.__mul__(self, times))


Content: TypeAlias = "str | int | Iterable[Content] | None"
"""Text, a number, `Markup`, or any nesting of them. `None` and empty text are left out."""
Attribute: TypeAlias = str | float | bool | None

NOTHING = Markup()
"""Draws nothing."""
_SHORTHAND = {"choice": "data-choice", "changed": "data-changed", "rule": "data-rule"}


def join(*content: Content, between: str = "") -> Markup:
    """Several things as one."""
    return Markup(_written(content, between if isinstance(between, Markup) else escape(between)))


def tag(name: str, classes: str = "", /, *content: Content, **attributes: Attribute) -> Markup:
    """An element. In an attribute's name `_` stands for `-`; one that is false or empty is omitted.

    `choice`, `changed` and `rule` are short for their `data-` attributes. `spoken` makes the
    element a picture, which is read out as that text.
    """
    return _element(name, classes, _written(content, ""), attributes)


def div(classes: str, /, *content: Content, **attributes: Attribute) -> Markup:
    """A block, with spaces between its parts. It is nothing at all if it would be empty."""
    inner = _written(content, " ")
    return _element("div", classes, inner, attributes) if inner else NOTHING


def span(classes: str, /, *content: Content, **attributes: Attribute) -> Markup:
    """A part of a line, with spaces between its own parts. It may be empty."""
    return _element("span", classes, _written(content, " "), attributes)


def bold(*content: Content) -> Markup:
    """Strong text, or nothing."""
    inner = _written(content, " ")
    return Markup(inner and f"<b>{inner}</b>")


def small(*content: Content) -> Markup:
    """Lesser text, or nothing."""
    inner = _written(content, " ")
    return Markup(inner and f"<small>{inner}</small>")


def _written(content: Iterable[Content], between: str) -> str:
    parts: list[str] = []
    for each in content:
        if isinstance(each, str):
            if each:
                parts.append(each if isinstance(each, Markup) else escape(each, quote=False))
        elif isinstance(each, int):
            parts.append(str(each))
        elif each is not None and (nested := _written(each, between)):
            parts.append(nested)
    return between.join(parts)


def _element(name: str, classes: str, inner: str, attributes: dict[str, Attribute]) -> Markup:
    opening = _attribute("class", classes)
    for key, value in attributes.items():
        opening += _attribute(key, value)
    return Markup(f"<{name}{opening}>{inner}</{name}>")


@lru_cache(maxsize=4096, typed=True)  # A table is redrawn at every move, much as it was.
def _attribute(key: str, value: Attribute) -> str:
    if value is None or value is False or value == "":
        return ""
    if key == "spoken":
        return ' role="img"' + _attribute("aria_label", value)
    if isinstance(value, str):
        written = value.replace('"', "&quot;") if isinstance(value, Markup) else escape(value)
    else:
        written = "" if value is True else f"{value:g}"
    return f' {_SHORTHAND.get(key) or key.replace("_", "-")}="{written}"'
