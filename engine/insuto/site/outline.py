"""The order of the pages and the numbers of the rules, which are the same in every language.

Both come from the tree of pages, and from settings in the front matter of any one language.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from math import inf
from pathlib import PurePosixPath
from typing import Any

from insuto.verify import Fault, Page, Pages, Topic

INDEX = "index.md"
SETTINGS = {
    "order": ((int, float), "a number"),
    "numbered": ((bool,), "true or false"),
    "wide": ((bool,), "true or false"),
}


@dataclass(frozen=True)
class Folder:
    name: str
    entries: tuple["Folder | str", ...]
    """Folders, and the names of pages, in reading order: the index comes first."""

    def pages(self) -> Iterator[str]:
        for entry in self.entries:
            yield from entry.pages() if isinstance(entry, Folder) else [entry]


class Outline:
    def __init__(self, pages: Pages) -> None:
        self.faults: list[Fault] = []
        self._pages = pages
        self._settings: dict[tuple[str, str], Any] = {}
        for page in pages:
            self._read_settings(page)
        self.top = self._folder("", pages.names)
        self._numbers = dict(self._count_rules())

    def setting(self, name: str, key: str, default: Any = None) -> Any:
        return self._settings.get((name, key), default)

    def number(self, name: str, rule: str = "") -> str:
        """A page's topic number, or that of one of its rules. Empty where there is none."""
        return self._numbers.get((name, rule), "")

    def _read_settings(self, page: Page) -> None:
        for key in page.meta.keys() & SETTINGS.keys():
            value, (kinds, wanted) = page.meta[key], SETTINGS[key]
            if type(value) not in kinds:
                problem = f"`{key}` must be {wanted}"
            elif (first := self._settings.setdefault((page.name, key), value)) != value:
                problem = f"`{key}` is {first} in another language; give it in one language only"
            else:
                continue
            line = page.text.count("\n", 0, page.text.find(f"{key}:")) + 1
            self.faults.append(page.fault(line, Topic.SYNTAX, problem))

    def _folder(self, prefix: str, names: list[str]) -> Folder:
        inside: dict[str, list[str]] = {}
        for name in names:
            step, slash, _ = name.removeprefix(prefix).partition("/")
            inside.setdefault(prefix + step + slash, []).append(name)

        def place(path: str) -> tuple[bool, float, bool, str]:
            """The index, then those with an order, then the rest by name, games first."""
            order = self.setting(path + INDEX if path.endswith("/") else path, "order", inf)
            return path != prefix + INDEX, order, not self._pages.game_of(path), path

        entries = (
            self._folder(path, inside[path]) if path.endswith("/") else path
            for path in sorted(inside, key=place)
        )
        return Folder(prefix, tuple(entries))

    def _count_rules(self) -> Iterator[tuple[tuple[str, str], str]]:
        topics: Counter[str | None] = Counter()
        for name in self.top.pages():
            page = self._pages.versions(name)[0]
            rules = [section.id for section in page.sections if section.is_rule]
            if rules and self._is_numbered(name):
                topics[page.game] += 1
                yield (name, ""), str(topics[page.game])
                for count, rule in enumerate(rules, 1):
                    yield (name, rule), f"{topics[page.game]}.{count}"

    def _is_numbered(self, name: str) -> bool:
        """A page's own setting holds, or else that of the nearest folder."""
        for page in (name, *(str(folder / INDEX) for folder in PurePosixPath(name).parents)):
            if (numbered := self.setting(page, "numbered")) is not None:
                return bool(numbered)
        return True
