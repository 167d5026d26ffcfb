"""One game of a project: its engine, its pages and its examples."""

from dataclasses import dataclass
from functools import cached_property
from importlib.resources import files
from pathlib import Path
from typing import Any

from insuto.core import Box, Words
from insuto.verify.faults import Unreadable
from insuto.verify.glossary import Term, terms
from insuto.verify.language_file import read_language
from insuto.verify.page import Directive, Page, Section
from insuto.verify.pages import Pages, files_under
from insuto.verify.project import Project
from insuto.verify.running import Run, Runner
from insuto.verify.source import read_source
from insuto.verify.words_files import WordsFiles

EXAMPLE_SUFFIX = ".pycon"


@dataclass(frozen=True)
class Place:
    page: Page
    section: Section


class Game:
    def __init__(self, project: Project, box: Box[Any], pages: Pages, runner: Runner) -> None:
        self.id = box.ruleset.id
        self.box = box
        self.folder = Path(str(files(box.ruleset.package))).resolve()
        """The engine's package."""
        self.examples: dict[str, Path] = {}
        """Each example's file, by name."""
        for name, path in files_under(project.examples / self.id).items():
            if path.suffix == EXAMPLE_SUFFIX:
                self.examples.setdefault(Path(name).stem, path)
        self.runs: dict[str, Run] = {}
        """The examples that have been run so far."""
        self.languages = {code: read_language(project, code) for code in project.languages}
        """How each language states a figure."""
        self._pages = pages
        self._runner = runner

    @cached_property
    def pages(self) -> list[Page]:
        """In every language."""
        names = (name for name in self._pages.names if self._pages.game_of(name) == self.id)
        return [page for name in names for page in self._pages.versions(name)]

    @cached_property
    def is_readable(self) -> bool:
        """Until every page is, nothing can be said to be missing from them."""
        return all(page.is_readable for page in self.pages)

    @cached_property
    def words_files(self) -> WordsFiles:
        return WordsFiles.read(self.box.ruleset.package, self.folder, tuple(self.languages))

    @cached_property
    def words(self) -> dict[str, Words]:
        """By language."""
        return {language: self.box.ruleset.words(language) for language in self.languages}

    def run(self, example: str) -> Run:
        """What an example did. It is run once, when first asked for."""
        if example not in self.runs:
            path = self.examples[example]
            try:
                self.runs[example] = self._runner.doctest(path, read_source(path))
            except Unreadable as error:
                self.runs[example] = Run(path, 1, "", faults=[error.fault])
        return self.runs[example]

    def rule_place(self, rule: str, language: str) -> Place | None:
        """Where `rule:` links lead."""
        return self._rule_places.get((language, rule))

    def example_place(self, example: str, language: str) -> Place | None:
        """Where `example:` links lead: an `@example` if there is one, else wherever it is shown."""
        return self._example_places.get((language, example))

    def exercised_by(self, rule: str) -> list[str]:
        """The examples that cite a rule as they run, and go on to assert something."""
        return [name for name in self.examples if rule in self.run(name).cited]

    def glossary(self, language: str) -> dict[str, Term]:
        return self._glossaries[language]

    def names(self, language: str) -> list[str]:
        """What its cards, places and the like are called."""
        messages = self.words[language].messages
        return [str(name) for key, name in messages.items() if key.startswith("names.")]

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
