"""One game of a project: its engine, its pages and its examples."""

from dataclasses import dataclass
from functools import cached_property
from importlib import invalidate_caches
from importlib.resources import files
from pathlib import Path
from typing import Any
from unicodedata import normalize

from insuto.browser.doctests import Session
from insuto.core import BadInput, Box, Words
from insuto.core.deadline import TimeIsUp, within
from insuto.core.discovery import has_engine, open_box
from insuto.pages.blocks import Directive, Prose, Section
from insuto.pages.faults import Fault, Topic, Unreadable
from insuto.pages.page import Page
from insuto.pages.pages import Pages
from insuto.pages.project import Project
from insuto.pages.rendering import render_caption
from insuto.pages.source import read_source
from insuto.pages.text import Text
from insuto.pages.words import WordsFiles
from insuto.verify.cards import Cards
from insuto.verify.crashes import FAILURES, gist, origin
from insuto.verify.examples.running import Run, Runner
from insuto.verify.figures.language_file import read_language
from insuto.verify.glossary.terms import Term, terms
from insuto.verify.plain import PlainRuleset, plain_box

EXAMPLE_SUFFIX = ".pycon"


@dataclass(frozen=True)
class Place:
    page: Page
    section: Section


class Game:
    def __init__(self, box: Box[Any], pages: Pages) -> None:
        project = pages.project
        self.id = box.ruleset.id
        self.box = box
        self.has_engine = not isinstance(box.ruleset, PlainRuleset)
        self.folder = folder_of(self.id, project)
        self.source: Path = getattr(box.ruleset, "source", self.folder)
        """The file or the folder that its figures come from."""
        self.examples: dict[str, Path] = {}
        """Each example's file, by name."""
        for name, path in files_under(project.examples / self.id).items():
            if path.suffix == EXAMPLE_SUFFIX:
                self.examples.setdefault(Path(name).stem, path)
        self.runner = Runner(project)
        self.runs: dict[str, Run] = {}
        """The examples that have been run so far."""
        self.languages = {code: read_language(project, code) for code in project.languages}
        """How each language states a figure."""
        self.words_files = WordsFiles.read(box.ruleset.package, self.folder, project.languages)
        self._pages = pages
        self._definitions: dict[tuple[str, str], Text] = {}

    @cached_property
    def pages(self) -> list[Page]:
        """In every language."""
        return self._pages.of_game(self.id)

    @cached_property
    def is_readable(self) -> bool:
        """Until every page is, nothing can be said to be missing from them."""
        return all(page.is_readable for page in self.pages)

    @cached_property
    def words(self) -> dict[str, Words]:
        """By language."""
        return {language: self.box.ruleset.words(language) for language in self.languages}

    @cached_property
    def cards(self) -> dict[str, Cards]:
        """By language."""
        limit = self._pages.project.time_limit
        return {code: Cards(self.box, each, self.pages, limit) for code, each in self.words.items()}

    def run(self, example: str) -> Run:
        """What an example did. It is run once, when first asked for."""
        if example not in self.runs:
            path = self.examples[example]
            try:
                self.runs[example] = self.runner.run(path, read_source(path))
            except Unreadable as error:
                self.runs[example] = Run(path, 1, "", Session(""), faults=[error.fault])
        return self.runs[example]

    def rule_place(self, rule: str, language: str) -> Place | None:
        """Where `rule:` links lead."""
        return self._rule_places.get((language, rule))

    def example_place(self, example: str, language: str) -> Place | None:
        """Where `example:` links lead: an `@example` if there is one, else wherever it is shown."""
        return self._example_places.get((language, example))

    def exercised_by(self, rule: str) -> list[str]:
        """The examples that cite a rule as they run, and go on to assert something."""
        if self.has_engine:
            return [name for name in self.examples if rule in self.run(name).cited]
        # With no engine to cite it, a rule rests on what its own section shows.
        places = filter(None, (self.rule_place(rule, code) for code in self.languages))
        shown = (each.example for place in places for each in place.section.all(Directive))
        return [name for name in dict.fromkeys(shown) if name and name in self.examples]

    def glossary(self, language: str) -> dict[str, Term]:
        return self._glossaries[language]

    def definition(self, term: str, language: str) -> Text:
        """A term's definition, converted once."""
        if (term, language) not in self._definitions:
            message = self.words_files.messages[language].get(f"glossary.{term}.definition")
            prose = Prose(str(message.value), message.line) if message else Prose("", 1)
            converter = self._pages.converter(language)
            self._definitions[term, language] = render_caption(prose, converter, {})
        return self._definitions[term, language]

    def names(self, language: str) -> list[str]:
        """What its cards, places and the like are called."""
        messages = self.words[language].messages
        named = [str(name) for key, name in messages.items() if key.startswith("names.")]
        return named + getattr(self.box.ruleset, "names", [])

    @cached_property
    def _glossaries(self) -> dict[str, dict[str, Term]]:
        return {language: terms(words) for language, words in self.words.items()}

    @cached_property
    def _rule_places(self) -> dict[tuple[str, str], Place]:
        places: dict[tuple[str, str], Place] = {}
        for page in self.pages:
            for section in page.sections:
                if section.is_rule:
                    places.setdefault((page.language, section.id), Place(page, section))
        return places

    @cached_property
    def _example_places(self) -> dict[tuple[str, str], Place]:
        showings = [
            (directive.name != "example", (page.language, directive.example), Place(page, section))
            for page in self.pages
            for section in page.sections
            for directive in section.all(Directive)
            if directive.example
        ]
        places: dict[tuple[str, str], Place] = {}
        for _, key, place in sorted(showings, key=lambda each: each[0]):
            places.setdefault(key, place)
        return places


def load_game(game: str, pages: Pages) -> Game | list[Fault]:
    """A game, or why it cannot be loaded."""
    try:
        box = _load_box(game, pages)
    except Unreadable as error:
        return [error.fault]
    except FAILURES as error:
        why = "it never finishes loading" if isinstance(error, TimeIsUp) else gist(error)
        path, line = origin(error) or (pages.project.config, 1)
        return [Fault(path, line, Topic.ENGINE, f"the game `{game}` cannot be loaded: {why}")]
    try:
        loaded = Game(box, pages)
    except Unreadable as error:
        return [error.fault]
    return loaded if loaded.words_files.is_readable else loaded.words_files.faults


def folder_of(game: str, project: Project) -> Path:
    """Where its words, styles and cover are: its engine's package, or the folder of its id."""
    if not has_engine(project.games[game]):
        return project.root / game
    return Path(str(files(open_box(game, dict(project.games)).ruleset.package))).resolve()


def _load_box(game: str, pages: Pages) -> Box[Any]:
    project = pages.project

    def load() -> Box[Any]:
        if not has_engine(project.games[game]):
            return plain_box(game, pages)
        box = open_box(game, dict(project.games))
        if box.ruleset.id != game:
            raise BadInput(f"its ruleset's id is {box.ruleset.id!r}; make the two the same")
        _ = box.ruleset.rules  # imports every module of rules
        return box

    invalidate_caches()
    return within(project.time_limit * 3, load)


def files_under(folder: Path) -> dict[str, Path]:
    """The files that are not hidden, by their composed path from `folder`."""
    names = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    return {
        normalize("NFC", name): path
        for name, path in sorted(names.items())
        if "/." not in f"/{name}" and not path.is_dir()
    }
