"""A rulebook project, as its `mkdocs.yml` describes it."""

import posixpath
import sys
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Self

from mkdocs.config.defaults import MkDocsConfig

from insuto.core.discovery import installed_games
from insuto.pages.faults import Fault, Topic, short
from insuto.pages.settings import NotAProject, Settings
from insuto.pages.snippets import Snippets

INSUTO = Path(__file__).resolve().parent.parent
"""The folder of Insuto's own package."""
CONFIG_NAMES = ("mkdocs.yml", "mkdocs.yaml")
PAGE_SUFFIXES = (".md", ".markdown", ".mdown", ".mkdn", ".mkd")


@dataclass(frozen=True, eq=False)
class Project:
    config: Path
    settings: Settings
    docs: Path
    languages: tuple[str, ...]
    games: Mapping[str, str]
    """Each game's id, with the `module:name` of its box."""
    folders: tuple[str, ...] | None
    """The only folders that Insuto looks after, if it is a guest in a site that has others."""
    directory_urls: bool
    url: str
    """Where the site is published. It is empty, or ends in a slash."""
    time_limit: float = 10
    """Seconds after which an example is stopped."""

    @property
    def root(self) -> Path:
        return self.config.parent

    @property
    def examples(self) -> Path:
        return self.root / "examples"

    @property
    def claims(self) -> Path:
        return self.root / "claims"

    @property
    def editions(self) -> Path:
        return self.root / "editions"

    @property
    def search(self) -> Path:
        return self.root / "search"

    @property
    def translations(self) -> Path:
        return self.root / "translations"

    @property
    def is_guest(self) -> bool:
        return self.folders is not None

    @cached_property
    def mkdocs(self) -> MkDocsConfig:
        """All the settings. Reading them loads the site's plugins, and may raise `Unreadable`."""
        self.make_importable()
        return self.settings.validated()

    @cached_property
    def snippets(self) -> Snippets:
        """They are sought where the settings have `pymdownx.snippets` seek them."""
        given = self.mkdocs.mdx_configs.get("pymdownx.snippets", {}).get("base_path") or "."
        folders = given if isinstance(given, list) else [given]
        return Snippets(self.root, tuple(self.root / str(each) for each in folders))

    def home(self, language: str) -> Path:
        """The folder of a language's pages."""
        return self.docs / self.prefixes[language]

    @cached_property
    def prefixes(self) -> dict[str, str]:
        """What each language's paths start with. A host's first language need have no folder."""
        prefixes = {language: f"{language}/" for language in self.languages}
        if self.is_guest and not (self.docs / self.languages[0]).is_dir():
            prefixes[self.languages[0]] = ""
        return prefixes

    def locate(self, path: str) -> tuple[str, str] | None:
        """The language and the name of a path under the docs folder, if Insuto looks after it."""
        for language in reversed(self.languages):  # The first's folder may hold the others'.
            if path.startswith(prefix := self.prefixes[language]):
                name = path.removeprefix(prefix)
                is_ours = self.folders is None or any(map(Path(name).is_relative_to, self.folders))
                return (language, name) if is_ours else None
        return None

    def destination(self, path: str) -> str:
        """The file of the site that a path under the docs folder becomes."""
        stem, suffix = posixpath.splitext(path)
        if suffix not in PAGE_SUFFIXES:
            return path
        folder, name = posixpath.split(stem)
        if name in ("index", "README"):
            return posixpath.join(folder, "index.html")
        return f"{stem}/index.html" if self.directory_urls else f"{stem}.html"

    def language_file(self, language: str) -> Path:
        return self.root / "languages" / f"{language}.toml"

    def language_fault(self, message: str) -> Fault:
        """A fault at the line that names the languages."""
        return Fault(self.config, self.settings.line_of("languages"), Topic.PARITY, message)

    def make_importable(self) -> None:
        """The project's folder comes first on the import path, as `python -m` would have it."""
        if str(self.root) not in sys.path[:1]:
            sys.path.insert(0, str(self.root))

    @classmethod
    def find(cls, start: Path) -> Self:
        """The project that a file or folder is in."""
        start = start.resolve()
        for folder in (start, *start.parents):
            for name in CONFIG_NAMES:
                if (folder / name).is_file():
                    return cls.load(folder / name)
        raise NotAProject(
            start / CONFIG_NAMES[0], 1, "there is no such file here or above; run this in a project"
        )

    @classmethod
    def load(cls, config: Path) -> Self:
        """The project that an `mkdocs.yml` describes."""
        config = config.resolve()
        settings = Settings(config)
        named = cls(
            config,
            settings,
            (config.parent / settings.docs_dir()).resolve(),
            settings.languages(),
            settings.games(),
            settings.folders(),
            directory_urls=settings.written.get("use_directory_urls") is not False
            and settings.allows_directory_urls(),
            url=f"{str(url).rstrip('/')}/" if (url := settings.written.get("site_url")) else "",
        )
        homes = list(map(named.home, named.languages))
        for folder in named.folders or ():
            if not any((home / folder).exists() for home in homes):
                raise settings.error("folders", f"there is no {short(homes[0] / folder)}")
        installed = {
            game: box
            for game, box in installed_games().items()
            for prefix in named.prefixes.values()
            if named.locate(prefix + game) and (named.docs / prefix / game).is_dir()
        }
        folders = None if named.folders is None else (*named.folders, *named.games)
        return replace(named, games={**installed, **named.games}, folders=folders)
