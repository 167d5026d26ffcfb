"""What a command is to work on, in one part of a project: a game, or all that belongs to none."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from insuto.core import Words
from insuto.pages.faults import Fault, Unreadable
from insuto.pages.page import Page
from insuto.pages.pages import Pages
from insuto.pages.project import INSUTO, Project
from insuto.pages.words import WordsFiles
from insuto.verify.game import Game, load_game
from insuto.verify.scope import Scope


def parts_of(project: Project, paths: Sequence[Path] = ()) -> list[str | None]:
    """Only the games that the paths may concern, so that no other engine is imported."""
    return [*filter(Scope(project, paths).may_touch_game, project.games), None]


def nothing_chosen(paths: Sequence[Path]) -> Unreadable:
    nothing = "no page, example, words file or engine of this project is here"
    return Unreadable(paths[0].absolute(), 1, nothing)


class Selection:
    def __init__(
        self,
        project: Project,
        part: str | None,
        paths: Sequence[Path] = (),
        *,
        pages: Pages | None = None,
    ) -> None:
        """`pages` saves reading them again, where only the engine has changed."""
        Words.load.cache_clear()
        self.project = project
        self.part = part
        self.pages = pages or Pages(project)
        self.scope = scope = Scope(project, paths)
        loaded = load_game(part, self.pages) if part else []
        self.game = game = loaded if isinstance(loaded, Game) else None
        self.unloaded: list[Fault] = loaded if isinstance(loaded, list) else []
        """Why its game could not be loaded."""
        self.is_whole = game is not None and scope.covers_game(game.id, game.source)
        self.is_complete = self.is_whole or not paths
        """Whether all of this part is chosen."""
        self.words = list(self._words())
        names = self.pages.names_in(part)
        self.page_names = [name for name in names if self.is_whole or scope.covers_page(name)]
        examples = game.examples.items() if game else ()
        self.examples = [name for name, path in examples if self.is_whole or scope.covers(path)]
        self.has_interface = part is None and scope.touches(project.root / "words")

    @property
    def is_empty(self) -> bool:
        found = self.unloaded, self.page_names, self.examples, self.words, self.has_interface
        return not any(found)

    def versions(self) -> list[Page]:
        """Those that are chosen, in every language."""
        return [page for name in self.page_names for page in self.pages.versions(name)]

    def _words(self) -> Iterator[WordsFiles]:
        """A game's, or those of Insuto's own packages in the project that they are written in."""
        if self.game and (self.is_whole or self.scope.touches(self.game.words_files.folder)):
            yield self.game.words_files
        for folder in () if self.part else sorted(INSUTO.glob("*/words")):
            if self.is_editable(folder) and self.scope.touches(folder):
                package = f"{INSUTO.name}.{folder.parent.name}"
                yield WordsFiles.read(package, folder.parent, self.project.languages)

    def is_editable(self, folder: Path) -> bool:
        return folder.is_relative_to(self.project.root) and "site-packages" not in folder.parts
