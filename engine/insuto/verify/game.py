"""One game of a project: its engine, its pages and its examples."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from insuto.core import Box
from insuto.verify.glossary import Term, terms
from insuto.verify.page import Directive, Page, Section
from insuto.verify.pages import Pages, files_under
from insuto.verify.project import Project
from insuto.verify.running import Run, run_doctest
from insuto.verify.source import read_source


@dataclass(frozen=True)
class Place:
    page: Page
    section: Section


class Game:
    def __init__(self, project: Project, game_id: str, box: Box[Any], pages: Pages) -> None:
        self.id = game_id
        self.box = box
        self.pages = [
            page
            for name in pages.names
            if pages.game_of(name) == game_id
            for page in pages.versions(name)
        ]
        """In every language."""
        self.examples: dict[str, Path] = {}
        """Each example's file, by name."""
        for name, path in files_under(project.examples / game_id).items():
            if path.suffix == ".pycon":
                self.examples.setdefault(Path(name).stem, path)
        self._project = project
        self._runs: dict[str, Run] = {}

    def run(self, example: str) -> Run:
        """What an example did. It is run once, when first asked for."""
        if example not in self._runs:
            path = self.examples[example]
            self._runs[example] = run_doctest(path, read_source(path))
        return self._runs[example]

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
        return terms(self.box.ruleset.words(language))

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
