"""Puts each `--8<-- "file"` in its place, before a page is scanned. Every line keeps its origin."""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from insuto.pages import fences
from insuto.pages.faults import Fault, Malformed, Topic, Unreadable, brief, short
from insuto.pages.source import Line, read_source

_INCLUDE = re.compile(r"""(?P<indent> *)-+8<-+ +(["'])(?P<file>.+?)(?::(?P<part>[\w-]+))?\2""")
_BOUNDARY = re.compile(r"-8<-+ +\[ *(start|end) *: *([\w-]+) *\]")


@dataclass(frozen=True)
class Snippets:
    root: Path
    """Nothing outside this folder is read."""
    folders: tuple[Path, ...]
    """Where a file is sought, in order."""

    def read(self, page: Path) -> tuple[Line, ...]:
        """A page's lines. It may raise `Unreadable`."""
        return tuple(self._expand(_lines(page), (page.resolve(),)))

    def _expand(self, lines: Sequence[Line], within: tuple[Path, ...]) -> Iterator[Line]:
        for line, include in _includes(lines):
            if include is None:
                yield line
                continue
            try:
                path = self._find(include["file"], within)
                inner = _part(_lines(path), include["part"])
            except Malformed as error:
                fault = Fault(line.path, line.number, Topic.SYNTAX, str(error))
                yield line._replace(text="", fault=fault)
            except Unreadable as error:
                yield line._replace(text="", fault=error.fault)
            else:
                for each in self._expand(inner, (*within, path)):
                    text = each.text and include["indent"] + each.text
                    yield each._replace(text=text, in_page=line.in_page)

    def _find(self, file: str, within: tuple[Path, ...]) -> Path:
        paths = [Path(os.path.realpath(folder / file)) for folder in self.folders]
        path = next(filter(os.path.isfile, paths), None)
        if not (path or paths[0]).is_relative_to(self.root):
            raise Malformed(f"`{brief(file)}` is outside the project; copy it in")
        if path is None:
            folder = short(self.folders[0] / "_").removesuffix("_") or "the project's folder"
            raise Malformed(f"there is no snippet `{brief(file)}`; give its path from {folder}")
        if path in within:
            raise Malformed(f"`{brief(file)}` would include itself; remove this line")
        return path


def _lines(path: Path) -> list[Line]:
    texts = read_source(path).split("\n")[:-1]
    return [Line(text, path, number, number) for number, text in enumerate(texts, 1)]


def _includes(lines: Sequence[Line]) -> Iterator[tuple[Line, re.Match[str] | None]]:
    """In a `markdown` fence, one is only being shown."""
    opening = None
    for line in lines:
        is_shown = opening and opening["info"].strip().startswith(fences.PAGE_LANGUAGES)
        yield line, None if is_shown else _INCLUDE.fullmatch(line.text)
        if opening is None:
            opening = fences.OPENING.fullmatch(line.text)
        elif fences.closes(opening, line.text):
            opening = None


def _part(lines: Sequence[Line], name: str | None) -> list[Line]:
    """The lines between a part's boundaries, or with no name all that are no boundary."""
    kept, is_inside = [], name is None
    for line in lines:
        if boundary := _BOUNDARY.search(line.text):
            is_inside = boundary[1] == "start" if boundary[2] == name else is_inside
        elif is_inside:
            kept.append(line)
    if name and not kept:
        raise Malformed(
            f"{short(lines[0].path)} has no part `{name}`; put it between the lines "
            "`--8<-- [start:NAME]` and `--8<-- [end:NAME]`"
        )
    return kept
