"""Puts an exception from an engine or an example into one line."""

import sysconfig
import traceback
from pathlib import Path

from insuto.core import BadInput
from insuto.core.deadline import TimeIsUp
from insuto.pages.faults import short
from insuto.pages.project import INSUTO

FAILURES = (Exception, SystemExit, TimeIsUp)
"""All the ways in which an author's code may fail to return."""
_NOT_THE_AUTHORS = tuple(INSUTO / each for each in ("browser", "core", "verify"))


def origin(error: BaseException) -> tuple[Path, int] | None:
    """The innermost line of an author's own code that an exception passed through."""
    places = [(each.filename, each.lineno) for each in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno))
    for filename, line in reversed(places):
        if _is_authors(path := Path(filename)):
            return path, line or 1
    return None


def gist(error: BaseException) -> str:
    message = error.msg if isinstance(error, SyntaxError) else str(error)
    return f"{type(error).__name__}: {message}" if message else type(error).__name__


def describe(error: BaseException) -> str:
    """The exception, and where it came from."""
    if (place := origin(error)) is None:
        return gist(error)
    return f"{gist(error)} (raised at {short(place[0])}:{place[1]})"


def explain(error: BaseException) -> str:
    """A `BadInput` was written for the author, so it needs no place."""
    return str(error) if isinstance(error, BadInput) else describe(error)


def _is_authors(path: Path) -> bool:
    standard = (
        path.is_relative_to(sysconfig.get_path("stdlib")) and "site-packages" not in path.parts
    )
    ours = any(path.is_relative_to(folder) for folder in _NOT_THE_AUTHORS)
    return path.is_file() and not (standard or ours or "sybil" in path.parts)
