"""Reads files as authors save them. Everything else sees clean text."""

import re
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from insuto.pages.faults import Fault, Unreadable

_LINE_END = re.compile(r"\r\n?")


class Line(NamedTuple):
    """One line of a page, and where it was written."""

    text: str
    path: Path
    number: int
    in_page: int
    """Its number, or for a snippet's line that of the page's line which includes it."""
    fault: Fault | None = None
    """Why the snippet that it names is not here. Its text is then empty."""


def read_source(path: Path, *, keeps_spaces: bool = False) -> str:
    """Composed characters and plain line ends, with no BOM, tabs or trailing spaces.

    Lines keep their numbers. A file that is not UTF-8 raises `Unreadable`.
    """
    try:
        data = path.read_bytes()
    except OSError as error:
        raise Unreadable(path, 1, f"this file cannot be read: {error.strerror}") from None
    try:
        text = data.decode("utf-8")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Unreadable(path, line, "this file is in another encoding; save it as UTF-8") from None
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        message = "this line holds a NUL character; remove it, and save the file as UTF-8"
        raise Unreadable(path, line, message)
    text = normalize("NFC", _LINE_END.sub("\n", text.replace("\ufeff", "")))
    lines = (line if keeps_spaces else line.rstrip() for line in text.expandtabs(4).split("\n"))
    return "\n".join(lines).rstrip("\n") + "\n"


def odd_space(line: str) -> str | None:
    """A likely reason why a line of TOML or YAML does not parse, since it cannot be seen."""
    for space, name in (("\u3000", "full-width"), ("\xa0", "no-break")):
        if space in line.partition('"')[0]:
            return f"this line has a {name} space; use plain spaces"
    return None
