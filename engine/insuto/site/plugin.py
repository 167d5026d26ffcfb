"""The MkDocs plugin: a thin adapter between MkDocs's events and the rest of this package."""

import sys
from pathlib import Path
from typing import Any
from unicodedata import normalize
from urllib.parse import urlsplit

from markupsafe import escape
from mkdocs.config import config_options
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority, get_plugin_logger
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

from insuto.core import BadInput
from insuto.site import files as site_files
from insuto.site import folder, live, material, sources
from insuto.site.context import Context
from insuto.site.extension import PageExtension
from insuto.site.model import Site, source_path
from insuto.site.runtime_files import runtime_files
from insuto.site.search import searchable, split_search_index
from insuto.site.sheets import description, make_sheet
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
        faults: list[Fault] = []
        self._contexts = {source_path(site, page): Context(site, page) for page in report.pages}
        self._sheets = {path: make_sheet(each, faults) for path, each in self._contexts.items()}
        _stop_at(faults)
        self._files = dict([*site_files.site_files(site), *runtime_files(site)])
        config.nav = [*({each: site.menu(each)} for each in site.interface), *(config.nav or ())]

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        folder.mark_as_site(Path(config.site_dir))
        for file in files:
            if context := self._contexts.get(file.src_uri):
                file.content_string = context.page.text
                # A name that a Mac has decomposed is still linked to in its composed form.
                file.dest_uri = normalize("NFC", file.dest_uri)
        taken = {file.dest_uri for file in files}
        base = urlsplit(config.site_url or "/").path
        outer = site_files.outer_pages(self._site, config.site_name, base)
        generated = self._files | {k: v.encode() for k, v in outer.items() if k not in taken}
        for path, source in generated.items():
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
        self._extension.sheet = sheet = self._sheets.get(page.file.src_uri)
        if sheet is None:
            return markdown
        context = self._contexts[page.file.src_uri]
        page.meta.update(title=page.title, description=escape(description(context)))
        if self._site.layout.setting(context.page.name, "wide"):
            page.meta["hide"] = ["toc"]
        return sheet.markdown

    @event_priority(50)
    def _before_search(self, values: Any, /, *, page: Page, **_: Any) -> None:
        self._content, page.content = page.content, searchable(page.content or "")

    @event_priority(-50)
    def _after_search(self, values: Any, /, *, page: Page, config: MkDocsConfig, **_: Any) -> None:
        page.content = self._content
        context = self._contexts.get(page.file.src_uri)
        language = context.language if context else self._site.project.languages[0]
        material.speak(config.theme, self._site.interface[language])
        values |= {"insuto": context, "insuto_styles": [site_files.STYLESHEET]}
        if context:
            game = context.page.game
            values["insuto_styles"] += site_files.game_styles(self._site, game) if game else ()
            values["insuto_scripts"] = site_files.scripts()
            values["insuto_live"] = live.head(context)
            values["nav"] = self._navigation[language]
            # Material looks for its search index under `base_url`, and keeps settings by `scope`.
            values["base_url"] = context.relative(f"{language}/")
        config.extra["scope"] = context.root if context else values["base_url"]

    on_page_context = CombinedEvent(_before_search, _after_search)

    @event_priority(-50)  # After the search plugin has written its index.
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        split_search_index(Path(config.site_dir), self._site.interface)


def _stop_at(faults: list[Fault]) -> None:
    if faults:
        count = f"{len(faults)} fault{'s' * (len(faults) > 1)}"
        stop = Unusable if any(each.topic is Topic.UNREADABLE for each in faults) else Stopped
        raise stop("\n".join([*map(str, sorted(faults)), f"{count}; the site was not built."]))
