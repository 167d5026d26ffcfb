"""A checked project as plain data: finished articles, metadata and assets.

A stock generator has only to put its theme around them.
"""

import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import Any, TypeAlias

from click import ClickException

from insuto.browser.service import to_json
from insuto.pages.faults import Fault, Topic, counted, exit_code
from insuto.pages.outline import INDEX, SEARCH, Rank
from insuto.pages.project import Project
from insuto.site import static
from insuto.site.model import Site
from insuto.site.offline.app import app_files
from insuto.site.runtime import bundle, mermaid, pyodide
from insuto.site.runtime.engine import engine_files
from insuto.site.search.index import index_files
from insuto.site.staged_page import StagedPage, search_page, stage_page
from insuto.verify.check import Check
from insuto.verify.crashes import describe
from insuto.verify.records import store
from insuto.verify.selection import Selection, parts_of
from insuto.verify.workers import each_part

Menu: TypeAlias = list[dict[str, "str | Menu"]]
"""Navigation as a generator is given it: titles, each with a page's path or a menu of its own."""


class Stopped(ClickException, SystemExit):
    """Ends a build under any command, with its message as it is and no traceback."""

    def __init__(self, message: str, exit_code: int) -> None:
        super().__init__(message)
        self.code = self.exit_code = exit_code  # type: ignore[misc]

    def show(self, *_: Any, **__: Any) -> None:
        print(self.message, file=sys.stderr)


@dataclass
class Stage:
    pages: dict[str, StagedPage] = field(default_factory=dict)
    """By each one's path under the docs folder."""
    files: dict[str, bytes | Path] = field(default_factory=dict)
    """By each one's path in the site: its content, or the file to copy."""
    engines: dict[str, dict[str, Any]] = field(default_factory=dict)
    """Likewise, the manifests that are still to be told where the runtime is."""
    faults: list[Fault] = field(default_factory=list)

    def menu(self, language: str, escape: Callable[[str], str]) -> Menu:
        """`escape` makes a title into HTML."""
        own = [
            (page.rank, path, escape(page.label))
            for path, page in self.pages.items()
            if page.language == language and page.rank
        ]
        return list(_menu(sorted(own), 0))


def stage(project: Project, only: Sequence[Path] = ()) -> Stage:
    """Check a project and stage it, or with `only` those pages alone. It may raise `Stopped`."""
    whole = Stage()
    for part in each_part(partial(_stage_part, only=only), project, parts_of(project, only)):
        whole.pages |= part.pages
        whole.files |= part.files
        whole.engines |= part.engines
        whole.faults += part.faults
    store.tidy(project)
    if faults := sorted(set(whole.faults)):
        ending = f"{counted(len(faults), 'fault')}; the site was not built."
        raise Stopped("\n".join([*map(str, faults), ending]), exit_code(faults))
    if any(mermaid.is_used_by(page.article) for page in whole.pages.values()):
        whole.files |= mermaid.library_files()
    runtime = pyodide.runtime_files() if whole.engines else {}
    place = {"runtime": pyodide.FOLDER if runtime else pyodide.CDN, "sizes": pyodide.SIZES}
    whole.files |= runtime | {
        path: to_json(place | manifest).encode() for path, manifest in whole.engines.items()
    }
    return whole


def _stage_part(project: Project, part: str | None, only: Sequence[Path]) -> Stage:
    bundle.watch_reading()
    check = Check(Selection(project, part, only), is_draft=bool(only))
    staged = Stage(faults=check.report.faults)
    if staged.faults:
        return staged
    site = Site(check)
    for page in check.chosen.versions():
        try:
            staged.pages[site.pages.path_of(page)] = stage_page(site, page)
        except Exception as error:  # A page may gather others, which have faults of their own.
            staged.faults.append(
                page.fault(1, Topic.ENGINE, f"this cannot be shown: {describe(error)}")
            )
    if not (only or staged.faults):
        _add_files(site, staged)
    return staged


def _add_files(site: Site, staged: Stage) -> None:
    """A guest has no search, offline copy or outer pages of its own."""
    project, files = site.project, staged.files
    if not project.is_guest:
        files.update(index_files(site))
    if site.game:
        zipped, staged.engines = engine_files(site, site.game)
        files.update(zipped)
        files.update(static.rule_addresses(site, site.game.id))
        files.update(static.example_positions(site, site.game.id))
        for name, path in site.contents.images.items():
            files[f"{static.ASSETS}/{site.game.id}/{name}"] = path
        for name in (static.DIAGRAM_STYLES, static.COVER):
            files.update(static.game_file(site.game.id, site.game.folder, name))
        return
    files.update(static.site_files(site))
    if not project.is_guest:
        files.update([*static.outer_pages(site), *app_files(site)])
        staged.pages |= {f"{each}/{SEARCH}": search_page(site, each) for each in project.languages}


def _menu(pages: list[tuple[Rank, str, str]], depth: int) -> Iterator[dict[str, str | Menu]]:
    """The pages of one folder, each with its path and its label, in reading order."""
    for name, group in groupby(pages, lambda page: page[0][depth][-1]):
        inside = list(group)
        _, path, label = inside[0]
        if not name.endswith("/"):
            yield {label: path}
        else:
            title = label if path.endswith(f"/{name}{INDEX}") else name.split("/")[-2].capitalize()
            yield {title: list(_menu(inside, depth + 1))}
