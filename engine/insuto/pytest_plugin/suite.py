"""A project's check as pytest tests. One check is run, and its faults are shared out among them."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import pytest

from insuto.pages.blocks import Fence
from insuto.pages.faults import Fault, Topic, Unreadable
from insuto.pages.page import Page
from insuto.pages.pages import Pages
from insuto.pages.project import Project
from insuto.pages.settings import NotAProject
from insuto.verify.check import Report, check
from insuto.verify.game import EXAMPLE_SUFFIX

_Judge = Callable[[], list[Fault]]
"""Gives the faults that fail one test."""
_REMAINDER = "engines-and-words"


class Suite:
    def __init__(self, project: Project) -> None:
        self._project = project

    @classmethod
    def of(cls, config: Path) -> "Suite | None":
        try:
            project = Project.load(config)
            _ = project.mkdocs
            return cls(project)
        except NotAProject:
            return None
        except Unreadable as error:
            raise pytest.UsageError(str(error)) from None

    def collector(self, file: Path, parent: pytest.Collector) -> pytest.Collector | None:
        path = file.parent.resolve() / file.name
        if path.suffix == EXAMPLE_SUFFIX and path.is_relative_to(self._project.examples):
            game = path.relative_to(self._project.examples).parts[0]
            tests = [(path.stem, 1, self._judge(game, lambda fault: fault.path == path))]
        elif page := self._pages.get(path):
            tests = list(self._page_tests(page))
        elif path == self._project.config:
            tests = [(_REMAINDER, 1, self._judge(None, self._is_in_no_other_test))]
        else:
            return None
        return _File.from_parent(parent, path=file, tests=tests)

    def remainder(self, session: pytest.Session, items: Sequence[pytest.Item]) -> list[pytest.Item]:
        """When every page is tested, one more test for the faults that are in no collected file."""
        tested = {
            item.path.parent.resolve() / item.path.name for item in items if isinstance(item, _Test)
        }
        if not tested or self._project.config in tested or not tested.issuperset(self._pages):
            return []
        file = _File.from_parent(session, path=self._project.config, tests=[])
        judge = self._judge(None, lambda fault: fault.path not in tested)
        return [_Test.from_parent(file, name=_REMAINDER, line=1, judge=judge)]

    @cached_property
    def _pages(self) -> dict[Path, Page]:
        return {page.path: page.as_written for page in Pages(self._project) if page.as_written}

    @cached_property
    def _report(self) -> Report:
        return check(self._project, records="leave", is_test=True)

    def _is_in_no_other_test(self, fault: Fault) -> bool:
        return fault.path not in self._pages and fault.path.suffix != EXAMPLE_SUFFIX

    def _page_tests(self, page: Page) -> Iterator[tuple[str, int, _Judge]]:
        ends = (map(page.origin, (f.line, f.last_line)) for f in page.all(Fence) if f.is_run)
        spans = [range(a.number, z.number + 1) for a, z in ends if a.path == page.path]
        snippets = {line.path for line in page.lines} - {page.path}

        def within(span: range | None) -> _Judge:
            def is_mine(fault: Fault) -> bool:
                if fault.path in snippets:
                    return span is None
                holder = next((each for each in spans if fault.line in each), None)
                return fault.path == page.path and holder == span

            return self._judge(page.game, is_mine)

        yield "page", 1, within(None)
        yield from ((f"line-{span.start}", span.start, within(span)) for span in spans)

    def _judge(self, game: str | None, is_mine: Callable[[Fault], bool]) -> _Judge:
        def judge() -> list[Fault]:
            faults, unloaded = self._report.faults, self._report.unloaded
            # Nothing of a game that could not be loaded was run, so none of it may pass.
            fatal = (Topic.ENGINE, Topic.UNREADABLE) if game in unloaded else ()
            return [fault for fault in faults if is_mine(fault) or fault.topic in fatal]

        return judge


class _File(pytest.File):
    def __init__(self, *, tests: list[tuple[str, int, _Judge]], **node: Any) -> None:
        super().__init__(**node)
        self._tests = tests

    def collect(self) -> Iterator[pytest.Item]:
        for name, line, judge in self._tests:
            yield _Test.from_parent(self, name=name, line=line, judge=judge)


class _Test(pytest.Item):
    def __init__(self, *, line: int, judge: _Judge, **node: Any) -> None:
        super().__init__(**node)
        self._line = line
        self._judge = judge

    def runtest(self) -> None:
        if faults := self._judge():
            pytest.fail("\n".join(map(str, faults)), pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self._line - 1, f"{self.path.name}: {self.name}"
