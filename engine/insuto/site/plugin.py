"""The MkDocs plugin: a thin adapter between MkDocs's events and the rest of this package."""

import sys
from collections.abc import Sequence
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
from insuto.site import folder, guest, material, packing, sources
from insuto.site.compact import pack, unpack
from insuto.site.edition import Edition
from insuto.site.extension import PageExtension
from insuto.site.files import STYLESHEET
from insuto.site.model import Site
from insuto.verify import Fault, Project, Unreadable, check, counted, exit_code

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
    folders = config_options.Optional(config_options.Type(object))


class CompactPage(Page):
    """MkDocs holds every page's HTML until the last is written."""

    @property
    def content(self) -> str | None:
        return None if self._content is None else unpack(self._content)

    @content.setter
    def content(self, html: str | None) -> None:
        self._content = None if html is None else pack(html)


class InsutoPlugin(BasePlugin[Options]):  # type: ignore[no-untyped-call]
    only: Sequence[Path] = ()
    """The pages to check and to write, if the build is only a draft for `insuto serve`."""

    def __init__(self) -> None:
        self._extension = PageExtension()
        self._engines: set[str] = set()

    def on_startup(self, *, command: str, dirty: bool) -> None:
        """Having this method keeps one plugin alive through all the builds of `mkdocs serve`."""
        if command == "serve":
            sys.dont_write_bytecode = True  # A new cache file would count as an edit.

    def on_serve(self, server: LiveReloadServer, /, **_: Any) -> None:
        for path in sources.sources(self._project):
            if path.exists():
                server.watch(str(path))

    def on_config(self, config: MkDocsConfig) -> None:
        if config.theme.name != "material":
            raise Unusable(f"{config.config_file_path}:1: set `theme` to `material`")
        try:
            self._project = Project.load(Path(config.config_file_path))
        except Unreadable as error:
            raise Unusable(str(error)) from None
        config.mdx_configs = material.EXTENSIONS | config.mdx_configs
        added = [name for name in material.EXTENSIONS if name not in config.markdown_extensions]
        config.markdown_extensions += [*added, self._extension]  # type: ignore[list-item]
        if self._project.is_guest:
            return
        config.theme.dirs.insert(bool(config.theme.custom_dir), str(material.TEMPLATES))
        config.theme.static_templates.discard("404.html")
        material.dress(config.theme)
        if stock_search := config.plugins.pop("material/search", None):  # Ours takes its place.
            stock_search.config["enabled"] = False

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        """All that can fail is done here, while the last good site is still in its folder."""
        try:
            folder.require_replaceable(Path(config.site_dir))
            self._prepare(config)
        except (BadInput, Unreadable) as error:
            raise Unusable(str(error)) from None

    def _prepare(self, config: MkDocsConfig) -> None:
        log.info("Checking the pages against the engine")
        sources.forget(self._engines)
        report = check(self._project, self.only)
        self._engines |= {game.box.ruleset.package for game in report.games.values()}
        _stop_at(report.faults)
        log.info("Drawing the examples")
        self._site = site = Site(report, config.use_directory_urls)
        _stop_at(site.faults)
        edition = Edition(site, self.only)
        _stop_at(edition.faults)
        self._leaves, self._sheets = edition.leaves, edition.sheets
        base = urlsplit(config.site_url or "/").path
        self._files = {} if self.only else edition.files(config.site_name, base)
        for game in report.games.values():
            game.runs.clear()  # They have been drawn, and the pages need the memory.
        if not self._project.is_guest:
            menus = ({each: site.menu(each)} for each in site.interface)
            config.nav = [*menus, *(config.nav or ())]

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
                if not self._project.is_guest:
                    file.page = CompactPage(self._site.label(leaf.context.page), file, config)
        for path in self._files.keys() - {file.dest_uri for file in files}:
            source = self._files[path]
            if isinstance(source, Path):
                files.append(File.generated(config, path, abs_src_path=str(source)))
            else:
                files.append(File.generated(config, path, content=source))

    def on_nav(self, nav: Navigation, /, *, files: Files, **_: Any) -> Navigation:
        """Take each language's section out, to be a navigation of its own."""
        for file in (each for each in files if self.only and each.src_uri not in self._leaves):
            file.inclusion = InclusionLevel.EXCLUDED  # Only now, so that it is in the menu.
        self._navigation = {}
        for language in () if self._project.is_guest else self._site.interface:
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
        self._extension.sheet = sheet = self._sheets.pop(page.file.src_uri)
        page.meta.update(leaf.meta())
        return sheet.markdown

    def on_page_context(
        self, values: Any, /, *, page: Page, config: MkDocsConfig, **_: Any
    ) -> None:
        if self._project.is_guest:
            return
        leaf = self._leaves.get(page.file.src_uri)
        language = leaf.context.language if leaf else self._project.languages[0]
        material.speak(config.theme, self._site.interface[language])
        # The reader's choice of colours is kept for the whole site, not for one language.
        config.extra["scope"] = values["base_url"]
        values["insuto_stylesheet"] = STYLESHEET
        if leaf:
            values.update(leaf.template_values(), nav=self._navigation[language])

    def on_post_page(self, output: str, /, *, page: Page, **_: Any) -> str:
        leaf = self._leaves.get(page.file.src_uri)
        if leaf and self._project.is_guest:
            return guest.equip(output, leaf.context, page.content or "")
        return material.in_language(output, leaf.context.language) if leaf else output

    @event_priority(-100)  # Once no other plugin will change a file.
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        if not (self.only or self._project.is_guest):
            packing.write_packing_lists(self._site, Path(config.site_dir))


def _stop_at(faults: list[Fault]) -> None:
    if faults:
        count = counted(len(faults), "fault")
        stop = Unusable if exit_code(faults) == Unusable.exit_code else Stopped
        raise stop("\n".join([*map(str, sorted(faults)), f"{count}; the site was not built."]))
