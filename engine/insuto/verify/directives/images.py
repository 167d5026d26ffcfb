"""The author's own pictures, which a diagram names by their paths in the game's package."""

import re
from collections.abc import Collection, Iterator
from html import unescape
from pathlib import Path
from urllib.parse import unquote

from insuto.browser.board import Board
from insuto.browser.story import Telling
from insuto.pages.faults import brief, suggest
from insuto.pages.text import Link
from insuto.verify.directives.lessons import Option
from insuto.verify.game import files_under

FOLDER = "images"
SUFFIXES = (".avif", ".gif", ".jpeg", ".jpg", ".png", ".svg", ".webp")
SOURCE = re.compile(
    r"""(<im(?:g|age)\b[^<>]*?\s(?:src|href|xlink:href)\s*=\s*["']?)((?<=")[^"]*|(?<=')[^']*|[^\s>]*)"""
)
"""A picture's tag as far as its address, and then the address."""


def images_in(package: Path) -> dict[str, Path]:
    """Those that are published, by the path that a diagram writes."""
    found = files_under(package / FOLDER).items()
    return {f"{FOLDER}/{name}": path for name, path in found if path.suffix.lower() in SUFFIXES}


def wrong_images(content: object, known: Collection[str]) -> Iterator[str]:
    """In all that a directive draws."""
    sources = (unescape(each) for markup in _drawn(content) for _, each in SOURCE.findall(markup))
    for source in dict.fromkeys(sources):
        is_outside = Link(source).scheme or source.startswith("//")
        if not (is_outside or unquote(source.partition("#")[0]) in known):
            mend = f"; put it in the package's `{FOLDER}` folder, and write `{FOLDER}/NAME`"
            yield f"the game has no picture `{brief(source)}`{suggest(source, known) or mend}"


def _drawn(content: object) -> Iterator[str]:
    match content:
        case {"drawings": drawings}:
            yield from map(str, drawings)
        case (
            Telling(diagram=markup) | Board(diagram=markup) | Option(trial=Telling(diagram=markup))
        ):
            yield str(markup)
        case dict():
            yield from _drawn([*content.values()])
        case list() | tuple():
            for each in content:
                yield from _drawn(each)
