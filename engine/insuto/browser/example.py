"""Runs an example as the reader has left it: a doctest, or plain Python if it has no prompts."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from insuto.browser.doctests import Session, Surprise
from insuto.browser.story import Telling, tell_all
from insuto.core import Box, Words

__all__ = ["Report", "report"]

_SECONDS = 5
"""How long an example may run."""
_LONGEST_OUTPUT = 4000


@dataclass(frozen=True)
class Report:
    result: Literal["passed", "failed", "error"]
    surprises: list[Surprise]
    printed: str
    scenes: tuple[Telling, ...]


def report(source: str, box: Box[Any], words: Words, seconds: float = _SECONDS) -> Report:
    """Run an example, and tell what happened at its tables."""
    session = Session(source, is_script=">>>" not in source)
    session.run(seconds, lambda: [session.evaluate(each) for each in session.statements])
    surprises = [replace(each, got=_shorten(each.got)) for each in session.surprises]
    kinds, printed = {each.kind for each in surprises}, _shorten(session.printed)
    # An endless loop may have made tables without number.
    scenes = () if "out-of-time" in kinds else scenes_of(session, box, words)
    if kinds - {"differs", "asserts-nothing"}:
        return Report("error", surprises, printed, scenes)
    return Report("failed" if kinds else "passed", surprises, printed, scenes)


def scenes_of(session: Session, box: Box[Any], words: Words) -> tuple[Telling, ...]:
    """What happened at its tables, or else its variables that draw themselves, as in Jupyter."""
    if scenes := tell_all(session.trace, box, words):
        return scenes
    things = {
        id(each): each for each in session.namespace.values() if hasattr(type(each), "_repr_svg_")
    }
    return tuple(Telling(str(each._repr_svg_()), ()) for each in things.values())


def _shorten(text: str) -> str:
    return text if len(text) <= _LONGEST_OUTPUT else f"{text[:_LONGEST_OUTPUT]}…"
