"""The editor of a position, in the reader's words."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any

from insuto.browser.board import Option
from insuto.browser.form import Input
from insuto.core import BLANK, BadInput, BadPosition, Defect, Dial, Words, capitalised
from insuto.core.words import MissingMessage

__all__ = ["Dials", "defects_in", "dial_id", "dial_input"]

_LONG_MENU = 30
"""More names than this are put in alphabetical order."""


class Dials:
    """A position's dials, by their panel or by a thing on the board."""

    def __init__(self, panels: Mapping[str, Iterable[Dial[Any]]]) -> None:
        self.panels = dict(panels)

    def of(self, name: str) -> list[Dial[Any]]:
        if name not in self.panels:
            return self._by_thing.get(name, []) if name else []
        self.panels[name] = dials = list(self.panels[name])  # They are made only when wanted.
        return dials

    def things(self, words: Words) -> tuple[Option, ...]:
        """All that has dials. The diagram says which of them can be tapped."""
        labels = {thing: _label(thing, dials[0], words) for thing, dials in self._by_thing.items()}
        labels |= {name: words.say(f"panels.{name}") for name in self.panels}
        return tuple(Option(thing, label, legal=True) for thing, label in labels.items())

    @cached_property
    def _by_thing(self) -> dict[str, list[Dial[Any]]]:
        """Those that are about a thing, or else are set to it, as with a card in a hand."""
        about, set_to = defaultdict(list), defaultdict(list)
        for dial in (each for name in self.panels for each in self.of(name)):
            set_to[dial.value].append(dial)
            for thing in {dial.name, *dial.about}:
                about[thing].append(dial)
        return {thing: dials for thing, dials in (set_to | about).items() if isinstance(thing, str)}


def defects_in(error: BadInput, words: Words) -> Iterator[str]:
    for each in error.defects if isinstance(error, BadPosition) else [str(error)]:
        yield words.defect(each) if isinstance(each, Defect) else each


def dial_id(dial: Dial[Any]) -> str:
    return "/".join(map(str, (dial.name, *dial.about)))


def dial_input(dial: Dial[Any], words: Words) -> Input:
    choices = dial.choices if dial.value in dial.choices else (dial.value, *dial.choices)
    menu = tuple((each, words.phrase(each)) for each in choices)
    if len(menu) > _LONG_MENU and isinstance(dial.value, str):
        menu = tuple(sorted(menu, key=lambda each: (each[0] != BLANK, each[1].casefold())))
    return Input(dial_id(dial), _dial_label(dial, words), dial.value, menu)


def _dial_label(dial: Dial[Any], words: Words) -> str:
    about = {str(place): each for place, each in enumerate(dial.about)}
    return capitalised(words.say(f"editor.{dial.name}", **about))


def _label(thing: str, dial: Dial[Any], words: Words) -> str:
    try:
        return words.name(thing)
    except MissingMessage:
        return _dial_label(dial, words)
