"""The editor of a position, in the reader's words."""

from collections.abc import Iterator
from typing import Any

from insuto.browser.form import Input
from insuto.core import BLANK, BadInput, BadPosition, Defect, Dial, Words, capitalised

__all__ = ["defects_in", "dial_id", "dial_input"]

_LONG_MENU = 30
"""More names than this are put in alphabetical order."""


def defects_in(error: BadInput, words: Words) -> Iterator[str]:
    for each in error.defects if isinstance(error, BadPosition) else [str(error)]:
        yield words.defect(each) if isinstance(each, Defect) else each


def dial_id(dial: Dial[Any]) -> str:
    return "/".join(map(str, (dial.name, *dial.about)))


def dial_input(dial: Dial[Any], words: Words) -> Input:
    about = {str(place): each for place, each in enumerate(dial.about)}
    choices = dial.choices if dial.value in dial.choices else (dial.value, *dial.choices)
    menu = tuple((each, words.phrase(each)) for each in choices)
    if len(menu) > _LONG_MENU and isinstance(dial.value, str):
        menu = tuple(sorted(menu, key=lambda each: (each[0] != BLANK, each[1].casefold())))
    label = words.say(f"editor.{dial.name}", **about)
    return Input(dial_id(dial), capitalised(label), dial.value, menu)
