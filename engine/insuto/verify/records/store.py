"""Records on disk: for one page or words file, each part as it stood when all was last agreed.

Each is a file of its own, and unchanged lines lie between its parts, so authors of different pages
or of neighbouring sections do not meet in a merge.
"""

import json
import os
from collections.abc import Collection, Iterator
from dataclasses import asdict, dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from insuto.pages.faults import Unreadable
from insuto.pages.project import Project
from insuto.pages.source import read_source

VERSION = 3
INDEX = ".insuto-records"
"""Lists the records, from outside their folder, so that deleting one does not wipe its slate."""
_INDEX_HEAD = "# Version 1. Insuto lists the records in translations/ here. Commit it with them."


class Sentence(NamedTuple):
    language: str
    is_in_body: bool
    digest: str


@dataclass(frozen=True)
class Entry:
    """One section or message."""

    digests: dict[str, str]
    """Of all that is written in it, by language."""
    examples: dict[str, str] = field(default_factory=dict)
    """For each of its examples, a digest of the statements and one of what came of them."""
    text: dict[str, str] = field(default_factory=dict)
    """A rule's own words, by language."""
    behind: dict[str, str] = field(default_factory=dict)
    """For each language that has lagged since the original was edited, its digest at that time."""
    sentences: dict[str, str] = field(default_factory=dict)
    """By language, a digest of the heading, a bar, and one of each sentence that a reader sees."""

    @cached_property
    def said(self) -> set[Sentence]:
        return {
            Sentence(code, bool(side), digest)
            for code, digests in self.sentences.items()
            for side, half in enumerate(digests.split("|"))
            for digest in half.split()
        }


@dataclass(frozen=True)
class Record:
    parts: dict[str, Entry] = field(default_factory=dict)
    version: int = VERSION


class NewerRecord(Unreadable):
    """It is never overwritten: it may hold what this version cannot write."""


def read_record(path: Path) -> Record | None:
    if not path.exists():
        return None
    try:
        data = json.loads(read_source(path))
        if (version := data["version"]) > VERSION:
            newer = f"this record is of version {version}; upgrade Insuto to use it"
            raise NewerRecord(path, 1, newer)
        # Version 1 had the digests alone.
        parts = {k: {"digests": v} if version == 1 else v for k, v in data["parts"].items()}
        if all(
            type(v) is str for each in parts.values() for t in each.values() for v in t.values()
        ):
            return Record({part: Entry(**each) for part, each in parts.items()}, version)
    except NewerRecord:
        raise
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError, Unreadable):
        pass
    mend = "restore it, or compare the languages and run `insuto accept`"
    raise Unreadable(path, 1, f"this record is damaged; {mend}")


def write_record(path: Path, parts: dict[str, Entry]) -> None:
    def lines(entry: Entry) -> Iterator[str]:
        for name, table in asdict(entry).items():
            if table:
                yield f'      "{name}": {json.dumps(table, ensure_ascii=False, sort_keys=True)}'

    blocks = (
        f"    {json.dumps(part)}: {{\n" + ",\n".join(lines(parts[part])) + "\n    }"
        for part in sorted(parts)
    )
    write_whole(
        path, f'{{\n  "version": {VERSION},\n  "parts": {{\n' + ",\n".join(blocks) + "\n  }\n}\n"
    )


def records_of(project: Project) -> dict[str, Path]:
    """Each by the name of its page or words file."""
    paths = sorted(project.translations.rglob("[!.]*.json"))
    return {path.relative_to(project.translations).as_posix()[:-5]: path for path in paths}


def has_no_page(project: Project, name: str) -> bool:
    """A page that the settings exclude for now is still there."""
    is_there = any((project.home(code) / name).exists() for code in project.languages)
    return name.endswith((".md", ".toml")) and not is_there


def indexed(project: Project) -> set[str]:
    path = project.root / INDEX
    return set(read_source(path).splitlines()) - {_INDEX_HEAD, ""} if path.exists() else set()


def tidy(project: Project, live: Collection[str] | None = None) -> list[Path]:
    """Bring the index up to date. Given all the names that need a record, remove the others."""
    records = records_of(project)
    dead = {
        name: path
        for name, path in records.items()
        if live is not None and name not in live and has_no_page(project, name)
    }
    for path in dead.values():
        path.unlink()
    before = indexed(project)
    names = records.keys() - dead.keys() | (before if live is None else set())
    if names != before:
        write_whole(project.root / INDEX, "\n".join([_INDEX_HEAD, *sorted(names), ""]))
    return list(dead.values())


def write_whole(path: Path, text: str) -> None:
    # Written aside and moved into place, so that a check running beside this one reads it whole.
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_text(text, "utf-8", newline="\n")
        draft.replace(path)
    except OSError as error:
        raise Unreadable(path, 1, f"this record cannot be written: {error.strerror}") from None
