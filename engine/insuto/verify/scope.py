"""What the paths on a command line ask for."""

from collections.abc import Sequence
from pathlib import Path
from unicodedata import normalize

from insuto.verify.faults import Unreadable
from insuto.verify.project import Project


class Scope:
    """A page or a words file stands for its twins too, and a game's folder for the whole game."""

    def __init__(self, project: Project, paths: Sequence[Path]) -> None:
        self._project = project
        for path in paths:
            if not path.exists():
                raise Unreadable(path.absolute(), 1, "there is no such file or folder")
        self._paths = [_composed(path.resolve()) for path in paths]
        self._unused = set(self._paths)
        self._unused.discard(_composed(project.config))

    def covers(self, path: Path) -> bool:
        path = _composed(path)
        covering = {each for each in self._paths if path.is_relative_to(each)}
        self._unused -= covering
        return bool(covering) or not self._paths or _composed(self._project.config) in self._paths

    def covers_in_any_language(self, folder: Path, name: str) -> bool:
        return any([self.covers(folder / code / name) for code in self._project.languages])  # noqa: C419

    def covers_game(self, game: str) -> bool:
        by_pages = self.covers_in_any_language(self._project.docs, game)
        return self.covers(self._project.examples / game) or by_pages

    def touches(self, folder: Path) -> bool:
        """Whether any path lies in a folder, or the folder in any path."""
        folder = _composed(folder)
        return self.covers(folder) or any(each.is_relative_to(folder) for each in self._paths)

    def touches_engine(self, folder: Path) -> bool:
        """Whether a path is a game's package, or a part of it other than its words."""
        folder = _composed(folder)
        inside = [each for each in self._paths if each.is_relative_to(folder)]
        parts = {each for each in inside if not each.is_relative_to(folder / "words")}
        self._unused -= parts
        return self.covers(folder) or bool(parts)

    @property
    def leaves_the_content(self) -> bool:
        """Whether a path is outside the pages and examples, and so may be part of any engine."""
        content = (_composed(self._project.docs), _composed(self._project.examples))
        return any(not any(map(each.is_relative_to, content)) for each in self._paths)

    def refuse_unused(self) -> None:
        """A path that selected nothing must not pass for a clean check."""
        for path in sorted(self._unused):
            raise Unreadable(
                path, 1, "no page, example, words file or engine of this project is here"
            )


def _composed(path: Path) -> Path:
    text = str(path)
    return path if text.isascii() else Path(normalize("NFC", text))
