"""A game with no engine: a TOML file of values, or any Python module, a library's too.

Its pages say what its rules are, and its words and styles are in the project's folder of its id.
"""

from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import Any

from insuto.core import BaseState, Box, Rule, Ruleset, Standing, Words
from insuto.pages.blocks import Directive
from insuto.pages.pages import Pages
from insuto.pages.words import CORE, WordsFiles, read_toml

VALUES_SUFFIX = ".toml"


@dataclass(frozen=True, kw_only=True)
class PlainRuleset(Ruleset[Any]):
    """It has no state, so it can be neither played nor drawn."""

    pages: Pages
    source: Path
    """The file, or the package's folder, that its values come from."""
    values: dict[str, object]

    @cached_property
    def constants(self) -> dict[str, object]:
        return self.values

    @cached_property
    def rules(self) -> dict[str, Rule]:
        rules = {}
        for name in self.pages.names_in(self.id):
            for section in (s for s in self.pages.versions(name)[0].sections if s.is_rule):
                badges = (
                    each.name for each in section.all(Directive) if each.name in set(Standing)
                )
                rules[section.id] = Rule(section.id, Standing(next(badges, Standing.PUBLISHED)))
        return rules

    @cached_property
    def names(self) -> list[str]:
        """The strings that its values list, such as a board's squares. None is a figure."""
        lists = (each for each in self.values.values() if isinstance(each, list | tuple))
        return [name for each in lists for name in each if isinstance(name, str)]

    def words(self, language: str) -> Words:
        folder = self.pages.project.root / self.id
        own = WordsFiles.read(self.package, folder, (language,)).messages[language]
        shared = Words.load(language, CORE).messages
        return Words(language, {**shared, **{key: each.value for key, each in own.items()}})


def plain_box(game: str, pages: Pages) -> Box[Any]:
    source = pages.project.games[game]
    if source.endswith(VALUES_SUFFIX):
        path = pages.project.root / source
        values, _ = read_toml(path)
    else:
        module = import_module(source)
        values = {name: each for name, each in vars(module).items() if not name.startswith("_")}
        path = Path(next(iter(getattr(module, "__path__", [module.__file__])))).resolve()
    no_engine = (BaseState, object, lambda _: None)
    return Box(PlainRuleset(game, game, *no_engine, pages=pages, source=path, values=values))
