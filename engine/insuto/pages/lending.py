"""Where a translation lags, its readers are lent the original: a whole page, or a section.

The author's mark is in the original. A translation that it replaces is neither shown nor checked.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from insuto.pages.directives import UNTRANSLATED
from insuto.pages.page import WHOLE, Page, scan_page
from insuto.pages.source import Line


def as_read(written: Sequence[Page], language: str, path: Path) -> Page | None:
    """The page that a language's readers get, given all that is written. Its file is `path`."""
    own = next((page for page in written if page.language == language), None)
    if own and not own.is_readable:
        return own
    if originals := _lent(WHOLE, written, language):
        lines = originals[WHOLE].lines
    else:
        shown = [page for page in written if not _lent(WHOLE, written, page.language)]
        for key in (key for page in shown for key in page.marks):
            originals |= _lent(key, shown, language)
        if not (own and originals):
            return own
        lines = _spliced(own, originals)
    # What a script without spaces needs of Markdown does no harm to one with them.
    sources = filter(None, (own, *originals.values()))
    model = min(sources, key=lambda page: page.converter.spaces_words)
    page = scan_page(lines, path, language, model.name, model.game, model.converter)
    return replace(page, originals=originals, translation=own)


def _lent(key: str, pages: Sequence[Page], language: str) -> dict[str, Page]:
    """The page that lends this part to a language, if one does. A mark in two is a fault."""
    marking = [page for page in pages if key in page.marks]
    if len(marking) != 1 or marking[0].language == language:
        return {}
    mark = marking[0].marks[key]
    if mark.name == UNTRANSLATED:
        is_lent = language in (mark.text.text.split() or [language])
    else:
        is_lent = key == WHOLE and all(page.language != language for page in pages)
    return {key: marking[0]} if is_lent else {}


def _spliced(own: Page, originals: Mapping[str, Page]) -> tuple[Line, ...]:
    parts = _parts(own)
    for key, original in originals.items():
        ids, theirs = [name for name, _ in parts], _parts(original)
        at = [name for name, _ in theirs].index(key)
        # A new section goes before the next that both have, so that a note stays by its subject.
        place = next((ids.index(name) for name, _ in theirs[at:] if name in ids), len(ids))
        parts[place : place + (key in ids)] = [theirs[at]]
    return tuple(line for _, lines in parts for line in lines)


def _parts(page: Page) -> list[tuple[str, tuple[Line, ...]]]:
    """The lines above the first heading, and then each section's, with its id."""
    starts = [("", 0), *((each.id, each.line - 1) for each in page.sections if each.heading)]
    spans = pairwise([*starts, ("", len(page.lines))])
    return [(name, page.lines[start:end]) for (name, start), (_, end) in spans]
