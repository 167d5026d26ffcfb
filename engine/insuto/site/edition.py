"""All that a site generator needs in order to publish a site, made before it writes a file."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from markupsafe import escape

from insuto.site import files, live, offline, search
from insuto.site.context import Context
from insuto.site.definitions import definitions
from insuto.site.extension import Sheet
from insuto.site.model import Site
from insuto.site.runtime_files import runtime_files
from insuto.site.sheets import make_sheet
from insuto.verify import Fault, Topic


@dataclass(frozen=True)
class Leaf:
    """One page of an edition."""

    context: Context
    sheet: Sheet

    def meta(self) -> dict[str, object]:
        """Front matter as the theme understands it. The theme escapes nothing."""
        page, site = self.context.page, self.context.site
        meta: dict[str, object] = {"description": escape(site.description(page))}
        if page.name == search.PAGE:
            meta |= {"template": "insuto-search.html", "title": page.meta["title"]}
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
    def __init__(self, site: Site) -> None:
        self.site = site
        self.faults: list[Fault] = []
        """What could not be drawn."""
        self.leaves: dict[str, Leaf] = {}
        """By each page's path under the docs folder."""
        searches = [search.search_page(site, language) for language in site.interface]
        taken = {site.link(page).url for page in searches}
        for page in site.report.pages:
            if site.link(page).url in taken:
                message = "the site's search page has this address; rename the page"
                self.faults.append(page.fault(1, Topic.SYNTAX, message))
        for page in (*site.report.pages, *searches):
            context = Context(site, page)
            self.leaves[site.source_path(page)] = Leaf(context, make_sheet(context, self.faults))

    def files(self, name: str, base: str) -> dict[str, bytes | Path]:
        """All but the pages, for a site called `name` that is served at the path `base`."""
        site = self.site
        outer = files.outer_pages(site, name, base)
        app = [*search.index_files(site), *offline.app_files(site, name)]
        return dict([*files.site_files(site), *runtime_files(site), *outer, *app])
