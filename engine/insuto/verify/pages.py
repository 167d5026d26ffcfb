"""All of a project's pages. Each is parsed when it is first asked for."""

from collections.abc import Iterator
from pathlib import Path
from unicodedata import normalize

from insuto.verify.page import Page
from insuto.verify.parser import parse_page
from insuto.verify.project import Project

PAGE_SUFFIXES = (".md", ".markdown", ".mdown", ".mkdn", ".mkd")


class Pages:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._parsed: dict[Path, Page] = {}
        self._paths = {
            (language, name): path
            for language in project.languages
            for name, path in files_under(project.home(language)).items()
            if path.suffix in PAGE_SUFFIXES
            and (
                not project.is_guest
                or project.locate(project.home(language) / name) == (language, name)
            )
        }
        self.names = sorted({name for _, name in self._paths})
        """Of the pages that exist in any language."""

    def __iter__(self) -> Iterator[Page]:
        return (page for name in self.names for page in self.versions(name))

    def get(self, language: str, name: str) -> Page | None:
        name = normalize("NFC", name)
        if (path := self._paths.get((language, name))) is None:
            return None
        if path not in self._parsed:
            self._parsed[path] = parse_page(path, language, name, self.game_of(name))
        return self._parsed[path]

    def versions(self, name: str) -> list[Page]:
        """A page in each language that has it."""
        return [page for each in self._project.languages if (page := self.get(each, name))]

    def game_of(self, name: str) -> str | None:
        folder = name.partition("/")[0]
        return folder if folder in self._project.games else None


def files_under(folder: Path) -> dict[str, Path]:
    """The files that are not hidden, by their composed path from `folder`."""
    names = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    return {
        normalize("NFC", name): path
        for name, path in sorted(names.items())
        if "/." not in f"/{name}" and not path.is_dir()
    }
