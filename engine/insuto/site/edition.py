"""All that a site generator needs in order to publish a site, made before it writes a file."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from markupsafe import escape

from insuto.site import files, live, offline, search
from insuto.site.context import Context
from insuto.site.definitions import definitions
from insuto.site.extension import Sheet
from insuto.site.model import Site
from insuto.site.parallel import spread
from insuto.site.runtime_files import runtime_files
from insuto.site.sheets import draw, make_sheet
from insuto.verify import Fault, Page, Topic


@dataclass(frozen=True)
class Leaf:
    """One page of an edition."""

    context: Context

    def meta(self) -> dict[str, object]:
        """Front matter as the theme understands it. The theme escapes nothing."""
        page, site = self.context.page, self.context.site
        meta: dict[str, object] = {"description": escape(site.description(page))}
        # MkDocs would take the title from the heading as it is written, id and all.
        meta["title"] = escape(site.link(page).title)
        if page.name == search.PAGE and not site.project.is_guest:
            meta["template"] = "insuto-search.html"
        if site.layout.setting(page.name, "wide"):
            meta["hide"] = ["toc"]
        return meta

    def template_values(self) -> dict[str, object]:
        context, game = self.context, self.context.page.game
        return {
            "insuto": context,
            "insuto_styles": list(files.game_styles(context.site, game)) if game else [],
            "insuto_scripts": files.scripts(),
            "insuto_live": live.head(context),
            "insuto_definitions": partial(definitions, context),
        }


class Edition:
    """With `only`, a draft of just those pages. A guest has no search or outer pages of its own."""

    def __init__(self, site: Site, only: Collection[Path] = ()) -> None:
        self.site = site
        self.faults: list[Fault] = []
        """What could not be drawn."""
        self.leaves: dict[str, Leaf] = {}
        """By each page's path under the docs folder."""
        self.sheets: dict[str, Sheet] = {}
        """Likewise. They are large, so take each out when it is used."""
        pages = list(site.report.pages)
        if only:
            names = {page.name for page in pages if page.path in only}
            pages = [page for page in pages if page.name in names]
        elif not site.project.is_guest:
            pages += self._search_pages()
        contexts = [Context(site, page) for page in pages]
        for context, drawn in zip(contexts, spread(draw, contexts), strict=True):
            path = site.source_path(context.page)
            self.leaves[path], self.sheets[path] = Leaf(context), make_sheet(context, drawn.blocks)
            self.faults += drawn.faults

    def files(self, name: str, base: str) -> dict[str, bytes | Path]:
        """All but the pages, for a site called `name` that is served at the path `base`."""
        site = self.site
        found = dict([*files.site_files(site), *runtime_files(site)])
        if not site.project.is_guest:
            found.update(files.outer_pages(site, name, base))
            found.update([*search.index_files(site), *offline.app_files(site, name)])
        return found

    def _search_pages(self) -> list[Page]:
        site = self.site
        searches = [search.search_page(site, language) for language in site.interface]
        taken = {site.link(page).url for page in searches}
        for page in site.report.pages:
            if site.link(page).url in taken:
                message = "the site's search page has this address; rename the page"
                self.faults.append(page.fault(1, Topic.SYNTAX, message))
        return searches
