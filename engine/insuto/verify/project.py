"""A rulebook project, as its `mkdocs.yml` describes it."""

import sys
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from insuto.core.discovery import installed_games
from insuto.verify.faults import Fault, Topic, short
from insuto.verify.settings import NotAProject, Settings, line_of
from insuto.verify.source import read_source

INSUTO = Path(__file__).resolve().parent.parent
"""The folder of Insuto's own package."""
CONFIG_NAMES = ("mkdocs.yml", "mkdocs.yaml")


@dataclass(frozen=True)
class Project:
    config: Path
    docs: Path
    languages: tuple[str, ...]
    games: Mapping[str, str]
    """Each game's id, with the `module:name` of its box."""
    folders: tuple[str, ...] | None = None
    """The only folders that Insuto looks after, if it is a guest in a site that has others."""
    time_limit: float = 10
    """Seconds after which an example is stopped."""

    @property
    def root(self) -> Path:
        return self.config.parent

    @property
    def examples(self) -> Path:
        return self.root / "examples"

    @property
    def translations(self) -> Path:
        return self.root / "translations"

    @property
    def is_guest(self) -> bool:
        return self.folders is not None

    def home(self, language: str) -> Path:
        """The folder of a language's pages. A host site's first language need not have its own."""
        own = self.docs / language
        is_at_top = self.is_guest and language == self.languages[0] and not own.is_dir()
        return self.docs if is_at_top else own

    def locate(self, path: Path) -> tuple[str, str] | None:
        """A file's language and its name in every language, if it is Insuto's to look after."""
        for language in reversed(self.languages):  # The first's folder may hold the others'.
            if path.is_relative_to(home := self.home(language)):
                name = path.relative_to(home)
                is_ours = self.folders is None or any(map(name.is_relative_to, self.folders))
                return (language, name.as_posix()) if is_ours else None
        return None

    def language_file(self, language: str) -> Path:
        return self.root / "languages" / f"{language}.toml"

    def language_fault(self, message: str) -> Fault:
        """A fault at the line that names the languages."""
        return Fault(
            self.config, line_of(read_source(self.config), "languages"), Topic.PARITY, message
        )

    def make_importable(self) -> None:
        """A project's own game need not be installed."""
        if str(self.root) not in sys.path:
            sys.path.append(str(self.root))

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
        docs = (config.parent / settings.docs_dir()).resolve()
        named = cls(config, docs, settings.languages(), settings.games(), settings.folders())
        homes = list(map(named.home, named.languages))
        for folder in named.folders or ():
            if not any((home / folder).exists() for home in homes):
                raise settings.error("folders", f"there is no {short(homes[0] / folder)}")
        installed = {
            game: box
            for game, box in installed_games().items()
            if any(named.locate(home / game) and (home / game).is_dir() for home in homes)
        }
        folders = None if named.folders is None else (*named.folders, *named.games)
        return replace(named, games={**installed, **named.games}, folders=folders)
