"""Where each statement of some TOML is written, which `tomllib` does not say."""

import re
import tomllib
from collections.abc import Iterator, Sequence
from typing import Any

_STATEMENT = re.compile(r"""\s*(?:\[|[\w."' -]+=)""")
MOST_DOTS = 400
"""`tomllib` takes quadratic time and memory over a dotted key."""


def toml_statements(lines: Sequence[str]) -> Iterator[tuple[int, str]]:
    """Each header or `key = value` of some TOML, with its line. One slip hides no other."""
    end = 0
    while (start := end) < len(lines):
        end += 1
        value = lines[start].partition("=")[2].strip()
        if value.startswith(("[", '"""', "'''")) and toml_table(lines[start]) is None:
            while end < len(lines) and not _STATEMENT.match(lines[end]):
                end += 1
        if source := "\n".join(lines[start:end]).strip():
            yield start + 1, source


def toml_table(source: str) -> dict[str, Any] | None:
    """What one TOML statement says, or None if it is not TOML."""
    try:
        return tomllib.loads(source) if source.count(".") <= MOST_DOTS else None
    except (ValueError, RecursionError):
        return None
