"""What the paths on a command line ask for."""

from collections.abc import Sequence
from pathlib import Path
from unicodedata import normalize

from insuto.pages.faults import Fault, Unreadable
from insuto.pages.project import Project


class Scope:
    """A page stands for its twins too, and a game's folder for the whole game."""

    def __init__(self, project: Project, paths: Sequence[Path]) -> None:
        for path in paths:
            if not path.exists():
                raise Unreadable(path.absolute(), 1, "there is no such file or folder")
        self._project = project
        self._paths = [_composed(path.resolve()) for path in paths]
        self._is_everything = not paths or _composed(project.config) in self._paths

    def covers(self, path: Path) -> bool:
        return self._is_everything or any(map(_composed(path).is_relative_to, self._paths))

    def touches(self, folder: Path) -> bool:
        """Whether some or all of a folder is asked for."""
        return self.covers(folder) or bool(self._inside(folder))

    def covers_page(self, name: str) -> bool:
        return any(self.covers(self._project.home(code) / name) for code in self._project.languages)

    def covers_game(self, game: str, engine: Path) -> bool:
        """Whether its pages or its examples are asked for, or any of its engine or claims."""
        code = [each for each in self._inside(engine) if not each.is_relative_to(engine / "words")]
        code += self._inside(self._project.claims / game)
        return bool(code) or any(map(self.covers, [engine, *self._content_of(game)]))

    def concerns(self, fault: Fault) -> bool:
        """Whether it is in a file that is asked for, or among the content of a game that is."""
        contents = map(self._content_of, self._project.games)
        whole = (folder for each in contents if any(map(self.covers, each)) for folder in each)
        return self.covers(fault.path) or any(map(fault.path.is_relative_to, whole))

    def may_touch_game(self, game: str) -> bool:
        """A path outside the pages and examples may be in any engine, until that is imported."""
        folders = self._project.docs, self._project.examples, self._project.claims
        content = [path for folder in folders for path in self._inside(folder)]
        return len(content) < len(self._paths) or any(map(self.touches, self._content_of(game)))

    def _content_of(self, game: str) -> list[Path]:
        project = self._project
        return [
            project.examples / game,
            project.claims / game,
            *(project.home(code) / game for code in project.languages),
        ]

    def _inside(self, folder: Path) -> list[Path]:
        return [each for each in self._paths if each.is_relative_to(_composed(folder))]


def _composed(path: Path) -> Path:
    text = str(path)
    return path if text.isascii() else Path(normalize("NFC", text))
