"""What the machine needs to know of a game."""

import pkgutil
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from importlib.resources import files
from operator import methodcaller
from typing import Any, Generic, TypeVar

from insuto.core.rules import Rule
from insuto.core.state import BaseState
from insuto.core.words import Words

S = TypeVar("S", bound=BaseState)


@dataclass(frozen=True)
class Ruleset(Generic[S]):
    """A game's engine."""

    id: str
    """The game's folder under `docs/<language>/` and `examples/`."""
    package: str
    """The Python package that holds the game's `rules` and its `words` folder."""
    state: type[S]
    options: type[Any]
    """A frozen dataclass of plain data with a default for every field, custom cards included."""
    set_up: Callable[[Any], S]
    """From options to a state whose stack holds the whole game."""
    defects: Callable[[S], Iterable[str]] = methodcaller("defects")
    """Every reason why a position could not occur. The state is asked, unless a function is given
    here: one that needs the rules' own limits cannot be the state's, since the rules import it."""
    address_dictionary: str = ""
    """A file in the package, of text that the game's states have in common. It shortens the Try it
    page's links, which cannot be opened without it, so it must never change."""

    @cached_property
    def constants(self) -> dict[str, object]:
        """Every upper-case name in the `rules` package: what a page can bind a figure to."""
        found: dict[str, object] = {}
        for module, name, value in self._definitions():
            if value not in [found.setdefault(name, value)]:  # `!=` would refuse a NaN.
                raise TypeError(f"{module}: {name} already means something else in this game")
        return found

    @cached_property
    def rules(self) -> dict[str, Rule]:
        """Every constant that is a rule, or has one as its `rule` (a card, say), by id."""
        candidates = (getattr(value, "rule", value) for value in self.constants.values())
        return {rule.id: rule for rule in candidates if isinstance(rule, Rule)}

    @property
    def languages(self) -> list[str]:
        """Those that the game has words in."""
        folder = files(self.package) / "words"
        found = folder.iterdir() if folder.is_dir() else ()
        return sorted(each.name for each in found if each.is_dir())

    def words(self, language: str) -> Words:
        """The game's messages, on top of those that all games share."""
        return Words.load(language, "insuto.core", self.package)

    def _definitions(self) -> Iterator[tuple[str, str, object]]:
        root = import_module(f"{self.package}.rules")
        inner = pkgutil.walk_packages(getattr(root, "__path__", ()), f"{root.__name__}.")
        for module in (root, *(import_module(each.name) for each in inner)):
            for name, value in vars(module).items():
                if name.isupper() and not name.startswith("_") and name != "TYPE_CHECKING":
                    yield module.__name__, name, value
