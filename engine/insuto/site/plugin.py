"""The MkDocs plugin: from MkDocs's events to the stage, and nothing else."""

import re
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any
from unicodedata import normalize

from markupsafe import escape
from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority, get_plugin_logger
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

from insuto.core import BadInput
from insuto.pages.conversion import EXTENSIONS
from insuto.pages.faults import Unreadable
from insuto.pages.project import Project
from insuto.site import guard, sources, theme
from insuto.site.offline.packing import write_packing_lists
from insuto.site.output import publishing
from insuto.site.stage import Stopped, stage
from insuto.site.staged_page import StagedPage, enclosed

__all__ = ["InsutoPlugin"]

log = get_plugin_logger("insuto")


class InsutoPlugin(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    def __init__(self) -> None:
        self._output = ExitStack()
        self._is_serving = False

    def load_config(self, options: Any, config_file_path: str | None = None) -> Any:
        return super().load_config({}, config_file_path)  # `pages.settings` reads the options.

    def on_startup(self, *, command: str, dirty: bool) -> None:
        """Having this method keeps one plugin alive through all the builds of `mkdocs serve`."""
        if command == "serve":
            sys.dont_write_bytecode = True  # A new cache file would count as an edit.

    def on_serve(self, server: LiveReloadServer, /, **_: Any) -> None:
        self._is_serving = True
        watched = sources.sources(self._project) | sources.snippets(self._project)
        for path in filter(Path.exists, watched):
            server.watch(str(path))

    @event_priority(1000)  # Before any other plugin has changed a setting, or seen `site_dir`.
    def on_config(self, config: MkDocsConfig) -> None:
        with _stopping():
            project = Project.load(Path(config.config_file_path))
            folders = config.use_directory_urls and project.settings.allows_directory_urls()
            project = replace(project, url=config.site_url or "", directory_urls=folders)
            self._project = project
            self._site_dir = config.site_dir
            config.site_dir = str(self._output.enter_context(publishing(Path(config.site_dir))))
            log.info("Checking the pages against the engine")
            if self._is_serving:
                sources.forget(project)
            self._stage = stage(project)
        config.mdx_configs = EXTENSIONS | config.mdx_configs
        wanted = dict.fromkeys([*config.markdown_extensions, *EXTENSIONS])
        config.markdown_extensions = [name for name in wanted if name != guard.NAME]
        self._languages = () if project.is_guest else project.languages
        self._themes = {each: theme.theme_settings(project, each) for each in self._languages}
        if not project.is_guest:
            config.nav = [{each: self._stage.menu(each, escape)} for each in self._languages]
            config.theme.dirs.insert(bool(config.theme.custom_dir), str(theme.TEMPLATES))
            config.theme.static_templates.discard("404.html")
            config.theme.update(self._themes[project.languages[0]])
            if stock_search := config.plugins.pop("material/search", None):  # Ours takes its place.
                stock_search.config["enabled"] = False

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        for file in list(files):
            # A name that a Mac has decomposed is still linked to in its composed form.
            name = normalize("NFC", file.src_uri)
            if name != file.src_uri and self._project.locate(name):
                files.remove(file)
                source, inclusion = str(file.abs_src_path), file.inclusion
                files.append(File.generated(config, name, abs_src_path=source, inclusion=inclusion))
        for path in sorted(self._stage.pages.keys() - files.src_uris):
            unlisted = InclusionLevel.NOT_IN_NAV
            files.append(File.generated(config, path, content="", inclusion=unlisted))
        for path in self._stage.files.keys() - {file.dest_uri for file in files}:
            if isinstance(content := self._stage.files[path], Path):
                files.append(File.generated(config, path, abs_src_path=str(content)))
            else:
                files.append(File.generated(config, path, content=content))

    def on_nav(self, nav: Navigation, /, **_: Any) -> Navigation:
        """Take each language's section out, to be a navigation of its own."""
        self._navigation = {}
        for language in self._languages:
            items = nav.items.pop(0).children
            pages = [page for page in nav.pages if page.file.src_uri.startswith(f"{language}/")]
            for item in items:
                item.parent = None
            self._navigation[language] = own = Navigation(items, pages)
            if pages:
                own.homepage = pages[0]
                pages[0].previous_page = pages[-1].next_page = None
        return nav

    @event_priority(1000)
    def on_page_markdown(self, markdown: str, /, *, page: Page, **_: Any) -> str:
        if (staged := self._staged(page)) is None:
            return markdown
        # Material escapes nothing.
        texts = staged.meta.keys() & {"title", "description", "subtitle"}
        page.meta = staged.meta | {key: escape(staged.meta[key]) for key in texts}
        return staged.outline

    @event_priority(1000)
    def on_page_content(self, html: str, /, *, page: Page, **_: Any) -> str:
        if (staged := self._staged(page)) is None:
            return html
        page.present_anchor_ids = set(re.findall(r' id="([^"]+)"', staged.article))
        return enclosed(staged.article)

    def on_page_context(
        self, values: Any, /, *, page: Page, config: MkDocsConfig, **_: Any
    ) -> None:
        if (staged := self._staged(page)) and self._languages:
            config.theme.update(self._themes[staged.language])
            values["nav"] = self._navigation[staged.language]

    @event_priority(1000)
    def on_post_page(self, output: str, /, *, page: Page, **_: Any) -> str:
        staged = self._staged(page)
        return staged.with_head_and_foot(output) if staged else output

    @event_priority(-1000)  # Once no other plugin will change a file.
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        if not self._project.is_guest:
            write_packing_lists(self._project, Path(config.site_dir))
        config.site_dir = self._site_dir
        with _stopping():
            self._output.close()

    def on_build_error(self, *, error: Exception) -> None:
        self._output.__exit__(type(error), error, error.__traceback__)

    def _staged(self, page: Page) -> StagedPage | None:
        return self._stage.pages.get(page.file.src_uri)


@contextmanager
def _stopping() -> Iterator[None]:
    try:
        yield
    except (BadInput, Unreadable) as error:
        raise Stopped(str(error), exit_code=2) from None
