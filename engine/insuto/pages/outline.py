"""The order of the pages and the numbers of the rules, which are the same in every language.

Both come from the tree of pages, and from settings in the front matter of any one language.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate
from math import inf
from pathlib import Path, PurePosixPath
from typing import Any, TypeAlias

from insuto.pages.faults import Fault, Topic
from insuto.pages.page import Page
from insuto.pages.pages import Pages
from insuto.pages.scanner import meta_line

INDEX = "index.md"
SEARCH = "search.md"
"""The page of results, which the site adds to each language."""

Rank: TypeAlias = tuple[tuple[bool, float, bool, str], ...]
"""Sorts pages into reading order. It has a step for each folder above a page, and for the page."""

_SHARED = ("order", "numbered", "wide", "fold_examples")
_SETTINGS = {
    "order": ((int, float), "a number"),
    "numbered": ((bool,), "true or false"),
    "wide": ((bool,), "true or false"),
    "fold_examples": ((bool,), "true or false"),
    "hide": ((list,), "a list, as in [toc]"),
}
_THEME_FILES = {"template": "{}", "icon": ".icons/{}.svg"}


class Outline:
    """Of one game's pages, or of those that belong to none."""

    def __init__(self, pages: Pages, game: str | None) -> None:
        self._pages = pages
        self._game = game

    @cached_property
    def names(self) -> list[str]:
        """In reading order."""
        return sorted(self._pages.names_in(self._game), key=self.rank)

    def rank(self, name: str) -> Rank:
        """The index, then those with an order, then the rest by name, games first."""
        *folders, _ = name.split("/")
        return tuple(
            (
                path.rpartition("/")[2] != INDEX,
                self.setting(path + INDEX if path.endswith("/") else path, "order", inf),
                not self._pages.game_of(path),
                path,
            )
            for path in (*accumulate(f"{each}/" for each in folders), name)
        )

    def setting(self, name: str, key: str, default: Any = None) -> Any:
        versions = self._pages.versions(name)
        given = (
            page.meta.get(key) for page in (*versions, *(v.translation for v in versions)) if page
        )
        return next((each for each in given if type(each) in _SETTINGS[key][0]), default)

    def inherited(self, name: str, key: str, default: Any) -> Any:
        """A page's own setting holds, or else that of the nearest folder."""
        pages = (name, *(str(folder / INDEX) for folder in PurePosixPath(name).parents))
        given = (self.setting(page, key) for page in pages)
        return next((each for each in given if each is not None), default)

    def number(self, name: str, rule: str = "") -> str:
        """A page's topic number, or that of one of its rules. Empty where there is none."""
        return self._numbers.get((name, rule), "")

    def citation(self, language: str, rule: str) -> str:
        """A rule's number, if it has one, and its title."""
        for page in filter(None, (self._pages.get(language, name) for name in self.names)):
            for section in (each for each in page.sections if each.is_rule and each.id == rule):
                return f"{self.number(page.name, rule)} {page.heading_of(section)}".strip()
        return rule

    @cached_property
    def _numbers(self) -> dict[tuple[str, str], str]:
        numbers, topic = {}, 0
        for name in self.names:
            rules = [each.id for each in self._pages.versions(name)[0].sections if each.is_rule]
            if rules and self.inherited(name, "numbered", default=True):
                topic += 1
                numbers[name, ""] = str(topic)
                numbers |= {(name, rule): f"{topic}.{at}" for at, rule in enumerate(rules, 1)}
        return numbers


def front_matter_faults(versions: Sequence[Page], theme: Sequence[str]) -> Iterator[Fault]:
    """`theme` is the folders of the site's templates."""
    first: dict[str, object] = {}
    for page in versions:
        for key, value in page.meta.items():
            if key in _SETTINGS and type(value) not in _SETTINGS[key][0]:
                problem = f"`{key}` must be {_SETTINGS[key][1]}"
            elif key in _SHARED and first.setdefault(key, value) != value:
                problem = (
                    f"`{key}` is {first[key]} in another language; give it in one language only"
                )
            elif key in _THEME_FILES and not any(
                Path(folder, _THEME_FILES[key].format(value)).is_file() for folder in theme
            ):
                problem = f"the theme has no {key} `{value}`"
            else:
                continue
            yield page.fault(meta_line(page.lines, key), Topic.SYNTAX, problem)
