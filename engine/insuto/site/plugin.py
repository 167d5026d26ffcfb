"""The MkDocs plugin: a thin adapter between MkDocs's events and the rest of this package."""

import sys
from pathlib import Path
from typing import Any
from unicodedata import normalize
from urllib.parse import urlsplit

from mkdocs.config import config_options
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority, get_plugin_logger
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

from insuto.core import BadInput
from insuto.site import folder, material, offline, sources
from insuto.site.edition import Edition
from insuto.site.extension import PageExtension
from insuto.site.files import STYLESHEET
from insuto.site.model import Site
from insuto.verify import Fault, Project, Topic, Unreadable, check

__all__ = ["InsutoPlugin"]

log = get_plugin_logger("insuto")


class Stopped(Abort):
    """The content has faults."""

    def show(self, *_: Any, **__: Any) -> None:
        print(self.message, file=sys.stderr)


class Unusable(Stopped):
    """A file cannot be read, or the settings or the site's folder are wrong."""

    code = exit_code = 2


class Options(Config):  # type: ignore[no-untyped-call]
    """`insuto.verify.Project` reads and validates these, so that a check needs no MkDocs."""

    languages = config_options.Optional(config_options.Type(object))
    games = config_options.Optional(config_options.Type(object))


class InsutoPlugin(BasePlugin[Options]):  # type: ignore[no-untyped-call]
    def __init__(self) -> None:
        self._extension = PageExtension()
        self._engines: set[str] = set()

    def on_startup(self, *, command: str, dirty: bool) -> None:
        """Having this method keeps one plugin alive through all the builds of `mkdocs serve`."""
        if command == "serve":
            sys.dont_write_bytecode = True  # A new cache file would count as an edit.

    def on_serve(self, server: LiveReloadServer, /, **_: Any) -> None:
        for path in sources.sources(self._site.project):
            if path.exists():
                server.watch(str(path))

    def on_config(self, config: MkDocsConfig) -> None:
        if config.theme.name != "material":
            raise Unusable(f"{config.config_file_path}:1: set `theme` to `material`")
        config.theme.dirs.insert(bool(config.theme.custom_dir), str(material.TEMPLATES))
        config.theme.static_templates.discard("404.html")
        material.dress(config.theme)
        if stock_search := config.plugins.pop("material/search", None):  # Ours takes its place.
            stock_search.config["enabled"] = False
        config.mdx_configs = material.EXTENSIONS | config.mdx_configs
        added = [name for name in material.EXTENSIONS if name not in config.markdown_extensions]
        config.markdown_extensions += [*added, self._extension]  # type: ignore[list-item]

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        """All that can fail is done here, while the last good site is still in its folder."""
        try:
            folder.require_replaceable(Path(config.site_dir))
            self._prepare(Project.load(Path(config.config_file_path)), config)
        except (BadInput, Unreadable) as error:
            raise Unusable(str(error)) from None

    def _prepare(self, project: Project, config: MkDocsConfig) -> None:
        log.info("Checking the pages against the engine")
        sources.forget(self._engines)
        report = check(project)
        self._engines |= {game.box.ruleset.package for game in report.games.values()}
        _stop_at(report.faults)
        log.info("Drawing the examples")
        self._site = site = Site(report, config.use_directory_urls)
        _stop_at(site.faults)
        edition = Edition(site)
        _stop_at(edition.faults)
        self._leaves = edition.leaves
        self._files = edition.files(config.site_name, urlsplit(config.site_url or "/").path)
        config.nav = [*({each: site.menu(each)} for each in site.interface), *(config.nav or ())]

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        folder.mark_as_site(Path(config.site_dir))
        for path in sorted(self._leaves.keys() - {file.src_uri for file in files}):
            unlisted = InclusionLevel.NOT_IN_NAV
            files.append(File.generated(config, path, content="", inclusion=unlisted))
        for file in files:
            if leaf := self._leaves.get(file.src_uri):
                file.content_string = leaf.context.page.text
                # A name that a Mac has decomposed is still linked to in its composed form.
                file.dest_uri = normalize("NFC", file.dest_uri)
        for path in self._files.keys() - {file.dest_uri for file in files}:
            source = self._files[path]
            if isinstance(source, Path):
                files.append(File.generated(config, path, abs_src_path=str(source)))
            else:
                files.append(File.generated(config, path, content=source))

    def on_nav(self, nav: Navigation, /, **_: Any) -> Navigation:
        """Take each language's section out, to be a navigation of its own."""
        self._navigation = {}
        for language in self._site.interface:
            items = nav.items.pop(0).children
            pages = [page for page in nav.pages if page.file.src_uri.startswith(f"{language}/")]
            for item in items:
                item.parent = None
            self._navigation[language] = own = Navigation(items, pages)
            if pages:
                own.homepage = pages[0]
                pages[0].previous_page = pages[-1].next_page = None
        return nav

    def on_page_markdown(self, markdown: str, /, *, page: Page, **_: Any) -> str:
        if (leaf := self._leaves.get(page.file.src_uri)) is None:
            self._extension.sheet = None
            return markdown
        self._extension.sheet = leaf.sheet
        page.meta.update({"title": page.title} | leaf.meta())
        return leaf.sheet.markdown

    def on_page_context(
        self, values: Any, /, *, page: Page, config: MkDocsConfig, **_: Any
    ) -> None:
        leaf = self._leaves.get(page.file.src_uri)
        language = leaf.context.language if leaf else self._site.project.languages[0]
        material.speak(config.theme, self._site.interface[language])
        # The reader's choice of colours is kept for the whole site, not for one language.
        config.extra["scope"] = values["base_url"]
        values["insuto_stylesheet"] = STYLESHEET
        if leaf:
            values.update(leaf.template_values(), nav=self._navigation[language])

    @event_priority(-100)  # Once no other plugin will change a file.
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        offline.write_packing_lists(self._site, Path(config.site_dir))


def _stop_at(faults: list[Fault]) -> None:
    if faults:
        count = f"{len(faults)} fault{'s' * (len(faults) > 1)}"
        stop = Unusable if any(each.topic is Topic.UNREADABLE for each in faults) else Stopped
        raise stop("\n".join([*map(str, sorted(faults)), f"{count}; the site was not built."]))
