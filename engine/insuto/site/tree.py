"""Small tools for the element tree that Python-Markdown makes of a page."""

from collections.abc import Iterable
from xml.etree.ElementTree import Element

HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}


def classes(element: Element) -> set[str]:
    return set(element.get("class", "").split())


def cut(text: str | None, spans: Iterable[tuple[int, int, Element]]) -> tuple[str, list[Element]]:
    """Put each span of a text in its element. Gives what precedes the first, and the elements."""
    text, elements = text or "", []
    end_of_rest = len(text)
    for start, end, element in reversed(list(spans)):
        element.text, element.tail = text[start:end], text[end:end_of_rest]
        elements.append(element)
        end_of_rest = start
    return text[:end_of_rest], elements[::-1]
