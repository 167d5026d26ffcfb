"""The parts of a project that a command is to work on."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from insuto.core import Words
from insuto.verify import translations
from insuto.verify.engines import load_box
from insuto.verify.faults import Fault, Unreadable
from insuto.verify.game import Game
from insuto.verify.page import Page
from insuto.verify.pages import Pages
from insuto.verify.project import INSUTO, Project
from insuto.verify.running import Runner
from insuto.verify.scope import Scope
from insuto.verify.strays import stray_files
from insuto.verify.translations import Translation
from insuto.verify.words_files import WordsFiles


class Selection:
    """Only the engines that the paths concern are imported."""

    def __init__(self, project: Project, paths: Sequence[Path]) -> None:
        Words.load.cache_clear()
        self.project = project
        self.pages = Pages(project)
        self.runner = Runner(project)
        self.unloaded: list[Fault] = []
        """Why some games could not be loaded."""
        self.games: dict[str, Game] = {}
        self.whole_games: set[str] = set()
        self._scope = scope = Scope(project, paths)
        self.words = list(self._own_words())
        for game in filter(scope.may_touch_game, project.games):
            self._add_game(game)
        self.page_names = [
            name
            for name in self.pages.names
            if self.pages.game_of(name) in self.whole_games or scope.covers_page(name)
        ]
        self.examples = [
            (game, name)
            for game in self.games.values()
            for name, path in game.examples.items()
            if self._includes(path)
        ]
        self.strays = [fault for fault in stray_files(project) if self._includes(fault.path)]
        self.has_interface = scope.touches(project.root / "words")
        found = (self.unloaded, self.page_names, self.examples, self.words, self.strays)
        if paths and not (self.has_interface or any(found)):
            nothing = "no page, example, words file or engine of this project is here"
            raise Unreadable(paths[0].absolute(), 1, nothing)

    def versions(self) -> list[Page]:
        """Those that are chosen, in every language."""
        return [page for name in self.page_names for page in self.pages.versions(name)]

    def translations(self) -> Iterator[Translation]:
        for name in self.page_names:
            yield from translations.of_page(self.project, self.pages.versions(name))
        whole = {self.games[game].words_files.folder for game in self.whole_games}
        for words in (each for each in self.words if self._is_editable(each.folder)):
            for each in translations.of_words(self.project, words):
                if words.folder in whole or any(map(self._scope.covers, each.paths)):
                    yield each

    def _includes(self, path: Path) -> bool:
        examples = (self.project.examples / game for game in self.whole_games)
        return any(map(path.is_relative_to, examples)) or self._scope.covers(path)

    def _add_game(self, game_id: str) -> None:
        box = load_box(self.project, game_id)
        if isinstance(box, Fault):
            self.unloaded.append(box)
            return
        try:
            game = Game(self.project, box, self.pages, self.runner)
        except Unreadable as error:
            self.unloaded.append(error.fault)
            return
        if not game.words_files.is_readable:
            self.unloaded += game.words_files.faults
            return
        self.games[game_id] = game
        if self._scope.covers_game(game_id, game.folder):
            self.whole_games.add(game_id)
        if game_id in self.whole_games or self._scope.touches(game.words_files.folder):
            self.words.append(game.words_files)

    def _own_words(self) -> Iterator[WordsFiles]:
        """The words of Insuto's own packages, in the project that they are written in."""
        for folder in sorted(INSUTO.glob("*/words")):
            if self._is_editable(folder) and self._scope.touches(folder):
                package = f"{INSUTO.name}.{folder.parent.name}"
                yield WordsFiles.read(package, folder.parent, self.project.languages)

    def _is_editable(self, folder: Path) -> bool:
        return folder.is_relative_to(self.project.root) and "site-packages" not in folder.parts
