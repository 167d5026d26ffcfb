"""Checks a project against every guarantee, in one run."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from insuto.pages.blocks import Directive, Fence, Section
from insuto.pages.faults import Fault, Topic, Unreadable
from insuto.pages.outline import front_matter_faults
from insuto.pages.page import Page
from insuto.pages.project import Project
from insuto.pages.text import NOT_A_RULE
from insuto.verify import files, rules
from insuto.verify.cards import card_faults
from insuto.verify.claims.claims import Claims
from insuto.verify.directives.contents import Contents
from insuto.verify.examples.running import Runner
from insuto.verify.game import Game
from insuto.verify.glossary.terms import entry_faults
from insuto.verify.links import Links, definition_faults
from insuto.verify.messages import engine, interface
from insuto.verify.parity import parity_faults
from insuto.verify.records import store
from insuto.verify.records.ledger import Ledger, Records
from insuto.verify.search_words import search_word_faults
from insuto.verify.selection import Selection, nothing_chosen, parts_of
from insuto.verify.sentences import Proofreader
from insuto.verify.shortcuts import shortcut_faults
from insuto.verify.unchecked import Unchecked
from insuto.verify.workers import each_part


@dataclass
class Report:
    faults: list[Fault] = field(default_factory=list)
    pages_checked: int = 0
    examples_run: int = 0
    """Files and fences."""
    renewed: list[Path] = field(default_factory=list)
    """The translation records that the check brought up to date."""
    recorded: set[str] = field(default_factory=set)
    """The names of the pages and words files that need a record."""
    unloaded: set[str] = field(default_factory=set)
    """The games that could not be loaded."""
    is_empty: bool = False
    """Whether there was nothing to check."""

    @classmethod
    def of(cls, parts: Iterable["Report"]) -> "Report":
        whole = cls(is_empty=True)
        for part in parts:
            whole.faults = sorted({*whole.faults, *part.faults})
            whole.pages_checked += part.pages_checked
            whole.examples_run += part.examples_run
            whole.renewed += part.renewed
            whole.recorded |= part.recorded
            whole.unloaded |= part.unloaded
            whole.is_empty &= part.is_empty
        return whole


def check(
    project: Project,
    paths: Sequence[Path] = (),
    records: Records = "renew",
    *,
    is_test: bool = False,
) -> Report:
    """Check a project, or the parts of it under `paths`. The only files written are records."""
    work = partial(_report, paths=paths, records=records, is_test=is_test)
    report = Report.of(each_part(work, project, parts_of(project, paths)))
    if paths and report.is_empty:
        raise nothing_chosen(paths)
    if records == "renew":
        report.renewed += store.tidy(project, None if paths or report.faults else report.recorded)
    return report


def _report(
    project: Project, part: str | None, paths: Sequence[Path], records: Records, is_test: bool
) -> Report:
    chosen = Selection(project, part, paths)
    report = Check(chosen, records).report
    # The search is slow, and the site is right without it: a way round the lesson does not pass.
    if is_test and chosen.game:
        report.faults += shortcut_faults(chosen.versions(), chosen.game, project.time_limit * 3)
    return report


class Check:
    """Of one part of a project. It keeps all that it worked out, which is what the site shows."""

    def __init__(
        self, chosen: Selection, records: Records = "renew", *, is_draft: bool = False
    ) -> None:
        """A draft tries no claims, which take a whole game's examples and more."""
        self.chosen = chosen
        self._is_draft = is_draft
        self.contents = Contents(chosen.game, chosen.pages)
        self._links = Links(chosen.pages, chosen.game)
        self.report = report = Report()
        report.faults = sorted({*chosen.unloaded, *self._content_faults()})
        self.unchecked = self._excuse(chosen.game, records) if chosen.game else set()
        """The sections that have been let off a fault."""
        ledger = Ledger(chosen, self._links)
        report.faults += ledger.check(records, {fault.path for fault in report.faults})
        report.renewed, report.recorded = ledger.written, {each.name for each in ledger.subjects}
        pages = chosen.versions()
        report.pages_checked = len(pages)
        report.examples_run = sum(fence.is_run for page in pages for fence in page.all(Fence))
        report.examples_run += len(chosen.game.runs) if chosen.game else 0
        report.unloaded = {chosen.part} if chosen.part and not chosen.game else set()
        report.is_empty = chosen.is_empty and not report.faults

    def _excuse(self, game: Game, records: Records) -> set[Section]:
        try:
            unchecked = Unchecked(self.chosen.project, game.id)
            self.report.faults = unchecked.excuse(
                self.report.faults, self.chosen.versions(), records
            )
        except Unreadable as error:
            self.report.faults.append(error.fault)
            return set()
        return unchecked.sections

    def _content_faults(self) -> Iterator[Fault]:
        chosen, project = self.chosen, self.chosen.project
        runner = chosen.game.runner if chosen.game else Runner(project)
        for name in chosen.page_names:
            versions = chosen.pages.versions(name)
            yield from parity_faults(project, versions)
            yield from front_matter_faults(versions, project.mkdocs.theme.dirs)
            for page in versions:
                yield from (*page.faults, *page.syntax_faults(), *self._links.faults(page))
                if not chosen.unloaded:
                    yield from (*_fence_faults(page, runner), *self.contents.faults(page))
                if page.game is None:
                    yield from _gameless_faults(page)
        if chosen.part is None:
            yield from filter(chosen.scope.concerns, files.file_faults(chosen.pages))
        if chosen.has_interface:
            yield from interface.interface_faults(project)
        for words in chosen.words:
            yield from words.faults
            if words.is_readable:
                yield from engine.parity_faults(words)
        if chosen.game:
            yield from self._game_faults(chosen.game)

    def _game_faults(self, game: Game) -> Iterator[Fault]:
        chosen, proofreader = self.chosen, Proofreader(game)
        wanted = set(chosen.examples)
        for example in chosen.examples:
            yield from files.unshown(game, example)
        for name in chosen.page_names:
            versions = chosen.pages.versions(name)
            yield from proofreader.page_faults(versions)
            for page in versions:
                yield from rules.section_faults(page, game, self._links)
                yield from game.cards[page.language].page_faults(page)
                wanted.update(_examples_used(page))
        yield from card_faults(game.cards, game.folder / "__init__.py")
        if chosen.words:
            yield from proofreader.words_faults()
            yield from entry_faults(game.words_files)
            yield from definition_faults(game)
        if chosen.words and game.has_engine:
            yield from interface.shared_message_faults(chosen.project, game)
        if not self._is_draft:
            claims = Claims(chosen.project, game)
            yield from claims.faults(chosen.versions(), is_whole=chosen.is_whole)
        if chosen.is_whole:
            yield from search_word_faults(chosen.project, game)
        if chosen.is_whole and game.has_engine:
            yield from rules.missing_sections(game)
            yield from engine.engine_faults(game)
        for name in (each for each in game.examples if each in wanted):
            yield from self.contents.example_faults(name)


def _examples_used(page: Page) -> Iterator[str]:
    yield from filter(None, (directive.example for directive in page.all(Directive)))
    for text in page.texts():
        yield from (binding.target.rpartition(":")[0] for binding in text.bindings.values())
        yield from (link.target.partition("example:")[2] for link in text.links())


def _fence_faults(page: Page, runner: Runner) -> Iterator[Fault]:
    for fence in (each for each in page.all(Fence) if each.is_run):
        is_script = fence.language == "python"
        # A manual may show code that only defines things; a game's pages make claims.
        must_assert = page.game is not None or not is_script
        run = runner.run(
            page.path, fence.code, fence.line + 1, is_script=is_script, must_assert=must_assert
        )
        yield from (page.fault(each.line, each.topic, each.message) for each in run.faults)


def _gameless_faults(page: Page) -> Iterator[Fault]:
    """Syntax that needs an engine, on a page that has none."""
    mend = "works only in a game's folder; to show it as syntax, put it in backticks or a fence"
    for directive in (each for each in page.all(Directive) if each.kind.needs_game):
        yield page.fault(directive.line, Topic.SYNTAX, f"`@{directive.name}` {mend}")
    for section in (each for each in page.sections if each.is_rule):
        yield page.fault(section.line, Topic.SYNTAX, f"`.rule` {mend}")
    for binding in (
        each for text in page.texts() for each in (*text.bindings.values(), *text.claims)
    ):
        if binding.target != NOT_A_RULE:
            yield page.fault(binding.line, Topic.SYNTAX, f"a binding {mend}")
