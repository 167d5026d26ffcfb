"""Checks the marks that excuse a page or a section from being in every language."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from insuto.pages.directives import UNTRANSLATED
from insuto.pages.faults import Fault, Topic, brief, short
from insuto.pages.page import WHOLE, Page


class Marked(NamedTuple):
    mark: str
    where: str
    sections: int
    """How many it covers."""


def marked_parts(pages: Iterable[Page]) -> Iterator[Marked]:
    for page in pages:
        for key in [WHOLE] if WHOLE in page.marks else page.marks:
            if key not in page.originals:
                mark, count = page.marks[key], sum(bool(each.id) for each in page.sections)
                yield Marked(mark.name, page.where(mark.line), count if key == WHOLE else 1)


def mark_faults(languages: Sequence[str], versions: Sequence[Page]) -> Iterator[Fault]:
    written = [page.as_written for page in versions if page.as_written]
    for page in written:
        for key, mark in page.marks.items():
            others = [each for each in written if each is not page]
            if wrong := _wrong(key, page, others, languages):
                yield page.fault(mark.line, Topic.PARITY, wrong)


def _wrong(key: str, page: Page, others: Sequence[Page], languages: Sequence[str]) -> str | None:
    mark, rest = page.marks[key], [code for code in languages if code != page.language]
    if mark.name == UNTRANSLATED:
        if not set(mark.text.text.split()).issubset(rest):
            return (
                f"`@{mark.name}` takes only the languages that lag, out of `{' '.join(rest)}`, "
                f"and not `{brief(mark.text.text)}`; with none it means them all"
            )
        for other in (each for each in others if key in each.marks):
            where = other.where(other.marks[key].line)
            return f"this is marked at {where} too; mark only the original"
        return None
    if any(each.is_rule for each in page.sections if key in (WHOLE, each.id)):
        return f"a rule belongs to every language; write `@{UNTRANSLATED}`"
    for other in others:
        if key == WHOLE or any(each.id == key for each in other.sections):
            return f"{short(other.path)} has this too; remove it there, or write `@{UNTRANSLATED}`"
    return None
