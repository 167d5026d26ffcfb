"""Translation records: for one page or words file, each part as it stood when all languages agreed.

A record is a file of its own with a line for each part, so authors of different pages, or of
different sections, do not meet in a merge.
"""

import json
import os
from pathlib import Path

from insuto.pages.faults import Unreadable
from insuto.pages.source import read_source

VERSION = 1

Record = dict[str, dict[str, str]]
"""For each section or message, a digest of its text in each language."""


class NewerRecord(Unreadable):
    """It is never overwritten: it may hold what this version cannot write."""


def read_record(path: Path) -> Record:
    """A file that does not exist is an empty record."""
    if not path.exists():
        return {}
    try:
        data = json.loads(read_source(path))
    except (ValueError, RecursionError, Unreadable):
        data = None
    match data:
        case {"version": int(version)} if version > VERSION:
            raise NewerRecord(
                path, 1, f"this record is of version {version}; upgrade Insuto to use it"
            )
        case {"version": 1, "parts": dict(parts)} if all(
            isinstance(each, dict) for each in parts.values()
        ):
            return parts
    raise Unreadable(
        path,
        1,
        "this record is damaged; restore it, or compare the languages and run `insuto accept`",
    )


def write_record(path: Path, record: Record) -> None:
    lines = (
        f"    {json.dumps(part)}: {json.dumps(record[part], sort_keys=True)}"
        for part in sorted(record)
    )
    parts = ",\n".join(lines)
    text = f'{{\n  "version": {VERSION},\n  "parts": {{\n{parts}\n  }}\n}}\n'
    # Written aside and moved into place, so that a check running beside this one reads it whole.
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_text(text, "utf-8", newline="\n")
        draft.replace(path)
    except OSError as error:
        raise Unreadable(path, 1, f"this record cannot be written: {error.strerror}") from None
