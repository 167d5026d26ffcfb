"""What an imported rulebook had wrong with it, and is let off until it is mended.

`insuto new --from` writes a game's list. From then on the check only takes lines off it.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from insuto.pages.blocks import Section
from insuto.pages.faults import Fault, Topic, Unreadable, counted
from insuto.pages.page import Page
from insuto.pages.project import Project
from insuto.pages.source import read_source
from insuto.verify.records.ledger import Records
from insuto.verify.records.store import write_whole

_HEAD = "# Version 1. What is not yet checked. Each line goes by itself once you have mended it."
_EXCUSABLE = (Topic.FIGURES, Topic.COVERAGE, Topic.LINKS, Topic.CODE, Topic.SYNTAX)


class Unchecked:
    """Each line names a section, a topic and what the fault quotes, but no line number."""

    def __init__(self, project: Project, game: str) -> None:
        self._project = project
        self.path = project.root / "unchecked" / f"{game}.txt"
        head, *lines = read_source(self.path).splitlines() if self.path.exists() else [_HEAD]
        if not head.startswith("# Version 1."):
            raise Unreadable(self.path, 1, "this list is damaged, or is from a newer Insuto")
        self.lines = Counter(filter(None, lines))
        self.sections: set[Section] = set()
        """Those that were let off something."""

    def begin(self, faults: Iterable[Fault], pages: list[Page]) -> None:
        self._write(Counter(line for _, line, _ in self._lines_of(faults, pages)))

    def excuse(self, faults: list[Fault], pages: list[Page], records: Records) -> list[Fault]:
        """The faults that are left. A mended one comes off the list, so that it cannot return."""
        unused, excused = self.lines.copy(), set()
        for fault, line, section in self._lines_of(faults, pages):
            if unused[line] > 0:
                unused[line] -= 1
                excused.add(fault)
                self.sections.add(section)
        left = [fault for fault in faults if fault not in excused]
        checked, docs = {self._name(page) for page in pages}, self._project.docs
        mended = Counter[str]()
        for line, count in (+unused).items():
            if (name := line.partition("#")[0]) in checked or not (docs / name).exists():
                mended[line] = count
        if mended and not left and records == "renew":
            self._write(self.lines - mended)
        elif mended and not left and records == "lock":
            stale = f"{counted(mended.total(), 'line')} can go; run `insuto check`, and commit this"
            left.append(Fault(self.path, 1, Topic.COVERAGE, stale))
        return left

    def _lines_of(
        self, faults: Iterable[Fault], pages: list[Page]
    ) -> Iterator[tuple[Fault, str, Section]]:
        by_path = {page.path: page for page in pages if page.sections}
        for fault in faults:
            if (page := by_path.get(fault.path)) and fault.topic in _EXCUSABLE:
                above = [s for s in page.sections if page.origin(s.line).in_page <= fault.line]
                section = (above or page.sections)[-1]
                quoted = "".join(re.findall("`([^`]*)`", fault.message)[:1])
                yield (
                    fault,
                    f"{self._name(page)}#{section.id} {fault.topic}: {quoted}".strip(),
                    section,
                )

    def _name(self, page: Page) -> str:
        return self._project.prefixes[page.language] + page.name

    def _write(self, lines: Counter[str]) -> None:
        if lines:
            write_whole(self.path, "\n".join([_HEAD, *lines.elements(), ""]))
        else:
            self.path.unlink(missing_ok=True)
