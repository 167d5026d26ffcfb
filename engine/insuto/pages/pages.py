"""All of a project's pages. Each is read when it is first asked for."""

from collections.abc import Iterator
from functools import lru_cache
from unicodedata import normalize

from insuto.pages.conversion import EXTENSIONS, Converter
from insuto.pages.lending import as_read
from insuto.pages.page import Page, read_page
from insuto.pages.project import PAGE_SUFFIXES, Project
from insuto.pages.settings import published_files
from insuto.pages.text import Link
from insuto.pages.words import interface_words

_NOT_FOR_PAGES = ("insuto", "toc", "fenced_code", "pymdownx.snippets", "pymdownx.superfences")
"""Insuto makes fences and permalinks itself, and reads snippets so that they are checked."""


class Pages:
    def __init__(self, project: Project) -> None:
        self.project = project
        self.files = published_files(project.mkdocs)
        """All that is published from the docs folder, Insuto's or not, by its path there."""
        self.interface = {each: interface_words(project, each) for each in project.languages}
        """The site's own words, by language."""
        self._read: dict[str, list[Page]] = {}
        self._paths = {
            place: path
            for name, path in self.files.items()
            if path.suffix in PAGE_SUFFIXES and (place := project.locate(name))
        }
        self.names = sorted({name for _, name in self._paths})
        """Of the pages that exist in any language."""

    def __iter__(self) -> Iterator[Page]:
        return (page for name in self.names for page in self.versions(name))

    def get(self, language: str, name: str) -> Page | None:
        return next((page for page in self.versions(name) if page.language == language), None)

    def versions(self, name: str) -> list[Page]:
        """A page as it is read in each language that has it, or is lent it."""
        name = normalize("NFC", name)
        if name not in self._read:
            project, game = self.project, self.game_of(name)
            written = [
                read_page(path, code, name, game, self.converter(code), project.snippets)
                for code in project.languages
                if (path := self._paths.get((code, name)))
            ]
            self._read[name] = [
                page
                for code in project.languages
                for path in [self._paths.get((code, name), project.home(code) / name)]
                if (page := as_read(written, code, path))
            ]
        return self._read[name]

    def at(self, path: str) -> Page | None:
        """The page at a path under the docs folder."""
        place = self.project.locate(path)
        return self.get(*place) if place else None

    def target(self, link: Link, page: Page) -> str:
        """The path that a relative link leads to. Lent text may need its original's pictures."""
        paths = [link.path_from(self.path_of(each)) for each in (page, *page.originals.values())]
        return next((each for each in paths if each in self.files or self.at(each)), paths[0])

    def path_of(self, page: Page) -> str:
        """Under the docs folder."""
        return self.project.prefixes[page.language] + page.name

    def game_of(self, name: str) -> str | None:
        folder = name.partition("/")[0]
        return folder if folder in self.project.games else None

    def names_in(self, game: str | None) -> list[str]:
        """Of a game's pages, or of those that belong to none."""
        return [name for name in self.names if self.game_of(name) == game]

    def of_game(self, game: str) -> list[Page]:
        """In every language."""
        return [page for name in self.names_in(game) for page in self.versions(name)]

    def converter(self, language: str) -> Converter:
        spaces_words = self.interface[language].messages.get("language.spaces-words", True)
        return _converter(self.project, bool(spaces_words))


@lru_cache(maxsize=2)
def _converter(project: Project, spaces_words: bool) -> Converter:
    """With the extensions that the project asks for, besides Insuto's."""
    config = project.mkdocs
    names = (name.removeprefix("markdown.extensions.") for name in config.markdown_extensions)
    wanted = (name for name in (*names, *EXTENSIONS) if name not in _NOT_FOR_PAGES)
    own = {name: config.mdx_configs.get(name, {}) | EXTENSIONS.get(name, {}) for name in wanted}
    return Converter(own, spaces_words)
