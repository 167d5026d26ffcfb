"""Checks a project against every guarantee, in one run."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from insuto.verify import glossary, inline, interface, messages, rules, strays
from insuto.verify.api import api_faults
from insuto.verify.directives import FORMS
from insuto.verify.exhibits import Exhibits
from insuto.verify.faults import Fault, Topic, Unreadable
from insuto.verify.game import Game
from insuto.verify.hidden import hidden_faults
from insuto.verify.links import Links, definition_faults
from insuto.verify.page import Directive, Fence, Page
from insuto.verify.pages import Pages
from insuto.verify.parity import parity_faults
from insuto.verify.project import Project
from insuto.verify.running import Runner
from insuto.verify.selection import Selection
from insuto.verify.sentences import Proofreader
from insuto.verify.translations import Translation


@dataclass(frozen=True)
class Report:
    """The faults of a project, with the model that they were found in."""

    project: Project
    faults: list[Fault]
    pages: Pages
    games: dict[str, Game]
    """Those that the paths concern, and that could be loaded."""
    pages_checked: int
    examples_run: int
    """Files and fences."""
    renewed: list[Path]
    """The translation records that the check brought up to date."""


def check(project: Project, paths: Sequence[Path] = (), *, locked: bool = False) -> Report:
    """Check a project, or the parts of it under `paths`.

    The only files written are the records of what was revised in every language. When `locked`,
    such a record is a fault instead.
    """
    chosen = Selection(project, paths)
    faults = {*chosen.unloaded, *chosen.strays, *_content_faults(chosen)}
    renewed: list[Path] = []
    at_fault = {fault.path for fault in faults}
    for translation in chosen.translations():
        behind = list(translation.faults())
        faults.update(behind)
        # A page that is being mended is not recorded, or the mend would be a one-sided edit.
        if not (behind or translation.paths & at_fault or translation.is_recorded()):
            faults.update(_renew(translation, locked, renewed))
    pages = chosen.versions()
    fences = sum(fence.is_run for page in pages for fence in page.all(Fence))
    examples = fences + sum(len(game.runs) for game in chosen.games.values())
    return Report(
        project, sorted(faults), chosen.pages, chosen.games, len(pages), examples, renewed
    )


def warm_up(project: Project) -> None:
    """Import the engines and parse the pages, so that a later check in this process is quick."""
    list(Selection(project, ()).pages)


def _content_faults(chosen: Selection) -> Iterator[Fault]:
    links = Links(chosen.project, chosen.pages)
    for name in chosen.page_names:
        versions = chosen.pages.versions(name)
        yield from parity_faults(chosen.project, versions)
        for page in versions:
            yield from page.faults
            yield from hidden_faults(page)
            yield from api_faults(page)
            yield from links.faults(page, chosen.games.get(page.game or ""))
            if page.game is None:
                yield from _gameless_faults(page)
            if page.game is None or page.game in chosen.games:
                yield from _fence_faults(page, chosen.runner)
    if chosen.has_interface:
        yield from interface.interface_faults(chosen.project)
    for words in chosen.words:
        yield from words.faults
        if words.is_readable:
            yield from messages.parity_faults(words)
    for game, example in chosen.examples:
        game.run(example)
        yield from strays.unshown(game, example)
    for game in chosen.games.values():
        yield from _game_faults(game, chosen, links)


def _game_faults(game: Game, chosen: Selection, links: Links) -> Iterator[Fault]:
    proofreader, exhibits = Proofreader(game), Exhibits(game)
    wanted = {name for owner, name in chosen.examples if owner is game}
    for name in (each for each in chosen.page_names if chosen.pages.game_of(each) == game.id):
        versions = chosen.pages.versions(name)
        yield from proofreader.page_faults(versions)
        for page in versions:
            yield from exhibits.faults(page)
            yield from rules.section_faults(page, game, links)
            wanted.update(_examples_used(page))
    if any(words is game.words_files for words in chosen.words):
        yield from proofreader.words_faults()
        yield from glossary.entry_faults(game.words_files)
        yield from definition_faults(game)
        yield from interface.shared_message_faults(chosen.project, game)
    if game.id in chosen.whole_games:
        yield from rules.missing_sections(game)
        yield from messages.engine_faults(game)
    for run in (game.run(name) for name in game.examples if name in wanted):
        yield from run.faults
        yield from messages.telling_faults(run, game)


def _examples_used(page: Page) -> Iterator[str]:
    yield from filter(None, (directive.example for directive in page.all(Directive)))
    for prose in page.prose():
        yield from (binding.target.rpartition(":")[0] for binding in inline.bindings(prose))
        yield from (link.target.partition("example:")[2] for link in inline.links(prose))


def _fence_faults(page: Page, runner: Runner) -> Iterator[Fault]:
    for fence in (each for each in page.all(Fence) if each.is_run):
        if fence.language == "pycon":
            yield from runner.doctest(page.path, fence.code, fence.line + 1).faults
        else:
            # A manual may show code that only defines things; a game's pages make claims.
            must_assert = page.game is not None
            yield from runner.script(page.path, fence.code, fence.line + 1, must_assert).faults


def _gameless_faults(page: Page) -> Iterator[Fault]:
    """Syntax that needs an engine, on a page that has none."""
    mend = "works only in a game's folder; to show it as syntax, put it in backticks or a fence"
    for directive in (each for each in page.all(Directive) if FORMS[each.name].needs_game):
        yield page.fault(directive.line, Topic.SYNTAX, f"`@{directive.name}` {mend}")
    for section in (each for each in page.sections if each.is_rule):
        yield page.fault(section.line, Topic.SYNTAX, f"`.rule` {mend}")
    for binding in (each for prose in page.prose() for each in inline.bindings(prose)):
        if binding.target != inline.NOT_A_RULE:
            yield page.fault(binding.line, Topic.SYNTAX, f"a binding {mend}")


def _renew(translation: Translation, locked: bool, renewed: list[Path]) -> Iterator[Fault]:
    if locked:
        stale = (
            "its translation record is out of date; run `insuto check`, and commit translations/"
        )
        yield Fault(min(translation.paths), 1, Topic.TRANSLATION, stale)
        return
    try:
        translation.record()
        renewed.append(translation.record_path)
    except Unreadable as error:
        yield error.fault
