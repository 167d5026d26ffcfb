"""The parts of a project that a command is to work on."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from insuto.core import Words
from insuto.verify import translations
from insuto.verify.engines import load_box
from insuto.verify.faults import Fault
from insuto.verify.game import Game
from insuto.verify.pages import Pages
from insuto.verify.project import Project
from insuto.verify.running import Runner
from insuto.verify.scope import Scope
from insuto.verify.translations import Translation
from insuto.verify.words_files import WordsFiles

_INSUTO = Path(__file__).resolve().parent.parent


class Selection:
    """Only the engines that the paths concern are imported."""

    def __init__(self, project: Project, paths: Sequence[Path]) -> None:
        Words.load.cache_clear()
        self.project = project
        self.scope = Scope(project, paths)
        self.pages = Pages(project)
        self.runner = Runner(project)
        self.faults: list[Fault] = []
        """Of engines and words files that cannot be loaded."""
        self.games: dict[str, Game] = {}
        self.whole_games: set[str] = set()
        self.words: list[WordsFiles] = list(self._own_words())
        for game in project.games:
            self._add_game(game)
        self.page_names = [
            name
            for name in self.pages.names
            if self.scope.covers_in_any_language(project.docs, name)
            or self.pages.game_of(name) in self.whole_games
        ]
        self.examples = [
            (game, name)
            for game in self.games.values()
            for name, path in game.examples.items()
            if self.scope.covers(path) or game.id in self.whole_games
        ]
        if not self.faults:
            self.scope.refuse_unused()

    def includes(self, path: Path) -> bool:
        examples = (self.project.examples / game for game in self.whole_games)
        return self.scope.covers(path) or any(map(path.is_relative_to, examples))

    def translations(self) -> Iterator[Translation]:
        for name in self.page_names:
            yield from translations.of_page(self.project, self.pages.versions(name))
        for words in filter(self._is_editable, self.words):
            for each in translations.of_words(self.project, words):
                whole = any(self.games[game].words_files is words for game in self.whole_games)
                if whole or any(map(self.scope.covers, each.paths)):
                    yield each

    def _add_game(self, game_id: str) -> None:
        project, scope = self.project, self.scope
        folders = [project.docs / code / game_id for code in project.languages]
        concerned = any(map(scope.touches, [*folders, project.examples / game_id]))
        if not (concerned or scope.leaves_the_content):
            return
        box = load_box(project, game_id)
        if isinstance(box, Fault):
            self.faults.append(box)
            return
        game = Game(project, box, self.pages, self.runner)
        if not game.words_files.is_readable:
            self.faults += game.words_files.faults
            return
        self.games[game_id] = game
        if scope.covers_game(game_id) | scope.touches_engine(game.folder):
            self.whole_games.add(game_id)
        if self._is_asked_for(game.words_files) or game_id in self.whole_games:
            self.words.append(game.words_files)

    def _own_words(self) -> Iterator[WordsFiles]:
        """The words of Insuto's own packages, in the project that they are written in."""
        for folder in sorted(_INSUTO.glob("*/words")):
            if self.scope.touches(folder):
                package = f"{_INSUTO.name}.{folder.parent.name}"
                words = WordsFiles.read(package, folder.parent, self.project.languages)
                if self._is_editable(words) and self._is_asked_for(words):
                    yield words

    def _is_asked_for(self, words: WordsFiles) -> bool:
        return sum(map(self.scope.covers, words.folder.glob("*/*.toml"))) > 0

    def _is_editable(self, words: WordsFiles) -> bool:
        installed = "site-packages" in words.folder.parts
        return words.folder.is_relative_to(self.project.root) and not installed
