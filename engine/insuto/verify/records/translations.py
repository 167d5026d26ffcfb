"""Notices a section that was edited in one language and not in the others.

A part that has changed in every language, or is new, passes. Its record must then be brought up
to date, or a later edit in one language would pass too. A check does that, unless it is locked.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from insuto.pages.blocks import Directive, Fence, Section, prose_of
from insuto.pages.faults import Fault, Topic, Unreadable, short
from insuto.pages.page import Page
from insuto.pages.project import Project
from insuto.pages.words import WordsFiles
from insuto.verify.records.store import NewerRecord, Record, read_record, write_record

_TOP = "(top)"
_LAYOUT = re.compile(r"^[ >]+|\s+|(?<=-)-+", re.MULTILINE)


class Version(NamedTuple):
    """One part in one language."""

    path: Path
    line: int
    digest: str


@dataclass(frozen=True)
class Translation:
    """A page or a words file, in every language."""

    record_path: Path
    parts: dict[str, dict[str, Version]]
    """Those that every language has."""

    @property
    def paths(self) -> set[Path]:
        return {text.path for texts in self.parts.values() for text in texts.values()}

    def faults(self) -> Iterator[Fault]:
        try:
            record = read_record(self.record_path)
        except Unreadable as error:
            yield error.fault
            return
        for part, texts in self.parts.items():
            agreed = record.get(part, {})
            edited = [
                text for code, text in texts.items() if agreed.get(code, text.digest) != text.digest
            ]
            for code, text in texts.items():
                if edited and agreed.get(code) == text.digest:
                    yield Fault(
                        text.path,
                        text.line,
                        Topic.TRANSLATION,
                        f"`{part}` was edited at {short(edited[0].path)}:{edited[0].line} but not "
                        f"here; revise it, or run `insuto accept {short(text.path)}` if they agree",
                    )

    def is_recorded(self) -> bool:
        try:
            return read_record(self.record_path) == self._digests()
        except NewerRecord:
            raise
        except Unreadable:
            return False

    def record(self) -> None:
        write_record(self.record_path, self._digests())

    def _digests(self) -> Record:
        return {
            part: {code: text.digest for code, text in texts.items()}
            for part, texts in self.parts.items()
        }


def of_page(project: Project, versions: Sequence[Page]) -> Iterator[Translation]:
    parts: dict[str, dict[str, Version]] = {}
    for page in versions:
        top = [section for section in page.sections if not section.heading]
        if page.is_readable and any(not s.heading for each in versions for s in each.sections):
            written = "".join(map(_written, top))
            parts.setdefault(_TOP, {})[page.language] = Version(page.path, 1, _digest(written))
        for section in (each for each in page.sections if each.id):
            text = Version(page.path, section.line, _digest(_written(section)))
            parts.setdefault(section.id, {})[page.language] = text
    yield from _complete(project, versions[0].name, parts)


def of_words(project: Project, words: WordsFiles) -> Iterator[Translation]:
    files: dict[str, dict[str, dict[str, Version]]] = {}
    homes: dict[str, str] = {}
    for code, messages in words.messages.items():
        for key, message in messages.items():
            if message.is_shared:
                parts = files.setdefault(homes.setdefault(key, message.path.name), {})
                text = Version(message.path, message.line, _digest(str(message.value)))
                parts.setdefault(key, {})[code] = text
    for name, parts in files.items():
        yield from _complete(project, f"words/{words.package}/{name}", parts)


def _complete(
    project: Project, name: str, parts: dict[str, dict[str, Version]]
) -> Iterator[Translation]:
    shared = {part: texts for part, texts in parts.items() if len(texts) == len(project.languages)}
    if shared and len(project.languages) > 1:
        yield Translation(project.translations / f"{name}.json", shared)


def _written(section: Section) -> str:
    code = [fence.code for fence in section.all(Fence)]
    names = [" ".join((each.name, *each.arguments)) for each in section.all(Directive)]
    prose = [*section.front_matter.values(), *(e for b in section.blocks for e in prose_of(b))]
    return "\n".join([*(each.text for each in prose), *code, *names])


def _digest(text: str) -> str:
    """The same however the text is wrapped or aligned, and in either width of digits."""
    return sha256(_LAYOUT.sub("", normalize("NFKC", text)).encode()).hexdigest()[:10]
