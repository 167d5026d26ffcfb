"""What a check finds wrong."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from enum import StrEnum
from pathlib import Path


class Topic(StrEnum):
    """What a fault is about. Most are the guarantees, in order."""

    UNREADABLE = "unreadable"
    SYNTAX = "syntax"
    CODE = "code"
    FIGURES = "figures"
    RULES = "rules"
    COVERAGE = "coverage"
    PARITY = "parity"
    TRANSLATION = "translation"
    MEANING = "meaning"
    GLOSSARY = "glossary"
    LINKS = "links"
    CLAIMS = "claims"
    LESSONS = "lessons"
    ENGINE = "engine"


@dataclass(frozen=True, order=True)
class Fault:
    """It prints as `path:line: what is wrong, and how to mend it`."""

    path: Path
    line: int
    topic: Topic
    message: str

    def __str__(self) -> str:
        return f"{short(self.path)}:{self.line}: {self.message}"


class Unreadable(Exception):
    """A file, or a path on the command line, that nothing can be made of."""

    def __init__(self, path: Path, line: int, message: str) -> None:
        super().__init__(path, line, message)  # So that it can be sent from another process.
        self.fault = Fault(path, line, Topic.UNREADABLE, message)

    def __str__(self) -> str:
        return str(self.fault)


class Malformed(Exception):
    """A block that cannot be understood. The message says how to mend it."""


def none_unreadable(faults: Sequence[Fault]) -> bool:
    return all(fault.topic != Topic.UNREADABLE for fault in faults)


def exit_code(faults: Sequence[Fault]) -> int:
    return int(bool(faults)) if none_unreadable(faults) else 2


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def short(path: Path) -> str:
    """A path as the user would type it from the working directory."""
    here = Path.cwd()
    return (path.relative_to(here) if path.is_relative_to(here) else path).as_posix()


def suggest(word: str, known: Iterable[str]) -> str:
    """Words to end a message with, or nothing when no known word is near."""
    by_folded = {each.casefold(): each for each in known}
    nearest = get_close_matches(word.casefold(), by_folded, n=1)
    return f"; did you mean `{by_folded[nearest[0]]}`?" if nearest else ""


def without_traceback(said: str) -> str:
    """What another program has said, less Python's frames."""
    return re.sub(r'\n(?:Traceback .*|  File ".*(?:\n    .*)*)', "", said).strip()


def brief(text: str, most: int = 60) -> str:
    """An author's text, short enough to quote in a message."""
    return text if len(text) <= most else f"{text[:most]}…"
