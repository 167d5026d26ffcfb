"""A package's words files, read with their line numbers."""

import re
import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from insuto.core import Words
from insuto.core.toml import MOST_DOTS, toml_statements
from insuto.core.words import flatten
from insuto.pages.faults import Fault, Topic, Unreadable, none_unreadable
from insuto.pages.project import Project
from insuto.pages.source import odd_space, read_source

INTERFACE = "insuto.site"
"""The package whose words are the site's own."""
CORE = "insuto.core"
"""That whose words every game shares."""

_PER_LANGUAGE = (".reading", ".variants", ".avoid", ".own", ".everyday")


@dataclass(frozen=True)
class Message:
    key: str
    value: object
    path: Path
    line: int

    @property
    def is_shared(self) -> bool:
        """Whether every language must have it, as it need not have a term's reading."""
        return not (self.key.startswith("glossary.") and self.key.endswith(_PER_LANGUAGE))

    def fault(self, topic: Topic, message: str) -> Fault:
        return Fault(self.path, self.line, topic, message)


@dataclass
class WordsFiles:
    """One package's messages, by language and then by key."""

    package: str
    folder: Path
    messages: dict[str, dict[str, Message]] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)

    @classmethod
    def read(cls, package: str, folder: Path, languages: tuple[str, ...]) -> "WordsFiles":
        words = cls(package, folder / "words")
        for language in languages:
            words.messages[language] = {}
            for path in sorted((words.folder / language).glob("[!.]*.toml")):
                try:
                    words._add(language, path)
                except Unreadable as error:
                    words.faults.append(error.fault)
        return words

    @property
    def is_readable(self) -> bool:
        return none_unreadable(self.faults)

    def _add(self, language: str, path: Path) -> None:
        table, lines = read_toml(path)
        for key, value in flatten(table):
            known = key
            while known and known not in lines:
                known = known.rpartition(".")[0]
            message = Message(key, value, path, lines.get(known, 1))
            first = self.messages[language].setdefault(key, message)
            if first is not message:
                again = f"`{key}` is already in {first.path.name}, line {first.line}; keep one"
                self.faults.append(message.fault(Topic.SYNTAX, again))


def interface_words(project: Project, language: str) -> Words:
    """The site's messages: Insuto's, unless the project words them itself."""
    own = WordsFiles.read(INTERFACE, project.root, (language,)).messages[language]
    supplied = {key: message.value for key, message in own.items()}
    return Words(language, {**Words.load(language, INTERFACE).messages, **supplied})


def read_toml(path: Path) -> tuple[dict[str, Any], dict[str, int]]:
    """A file's content, and the line of each dotted key."""
    text = read_source(path)
    lines = _lines(path, text)
    try:
        return tomllib.loads(text), lines
    except RecursionError:
        raise Unreadable(path, 1, "this TOML is nested too deeply") from None
    except ValueError as error:
        raise _invalid(path, text, error) from None


def _lines(path: Path, text: str) -> dict[str, int]:
    lines: dict[str, int] = {}
    table = ""
    for number, source in toml_statements(text.split("\n")):
        name = re.sub(r"""[]["' ]""", "", re.split("[=#\n]", source)[0])
        if name.count(".") > MOST_DOTS:
            raise Unreadable(path, number, "this TOML is nested too deeply")
        if source.startswith("["):
            table = f"{name}."
        lines.setdefault(name if source.startswith("[") else table + name, number)
    return lines


def _invalid(path: Path, text: str, error: ValueError) -> Unreadable:
    place = re.search(r" \(at (?:line (\d+).*|end of document)\)", str(error))
    lines = text.split("\n")[:-1]
    line = min(int(place[1]) if place and place[1] else len(lines), len(lines))
    problem = odd_space(lines[line - 1]) or str(error)[: place.start() if place else None]
    return Unreadable(path, line, f"this is not valid TOML: {problem}")
