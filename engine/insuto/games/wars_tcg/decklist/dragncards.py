"""The DragnCards export: a JSON array with an object for each printing, or for each copy."""

import json
import re
from collections.abc import Iterator

from insuto.core import Remark, UnreadableFile, lines_of
from insuto.games.wars_tcg.decklist.entries import MOST_ENTRIES, Entry, count_of, passed_over
from insuto.games.wars_tcg.decklist.titles import find

_OPENING = re.compile(r'\s*(\[\s*[{\]]|\{\s*["}])')
_NAME = re.compile(r'"_?name"\s*:')
_OWN_KEY = re.compile(r'["“](_name|databaseId|loadGroupId)["”]\s*:')
_COMMENTS = ("//", "#", "```")
_OUTSIDE = re.compile("side(board|deck)|maybe", re.IGNORECASE)


def is_export(text: str) -> bool:
    """Even a part of one, which would be miscounted as a typed list."""
    return bool(_OWN_KEY.search(text) or _OPENING.match("\n".join(_uncommented(text))))


def entries(text: str) -> Iterator[Entry | Remark]:
    source = _uncommented(text)
    lines = [n for n, line in enumerate(source, 1) for _ in _NAME.findall(line)]
    for at, item in enumerate(_items("\n".join(source))):
        line = lines[at] if at < len(lines) else 1
        name = item.get("_name", item.get("name")) if isinstance(item, dict) else None
        if not (isinstance(item, dict) and isinstance(name, str)):
            raise UnreadableFile(Remark("nameless-entry", {"entry": at + 1}))
        count, group = item.get("quantity"), item.get("loadGroupId")
        if isinstance(group, str) and _OUTSIDE.search(group):
            yield passed_over("outside-deck", line, name)
        else:
            yield Entry(line, count_of(count) if isinstance(count, str) else None, name, find(name))


def _uncommented(text: str) -> list[str]:
    lines = lines_of(text.replace("\N{NO-BREAK SPACE}", " "))
    return ["" if line.lstrip().startswith(_COMMENTS) else line for line in lines]


def _items(text: str) -> list[object]:
    # This also bounds the nesting, which could overflow a browser's stack, past all catching.
    if text.count("{") + text.count("[") > MOST_ENTRIES:
        raise UnreadableFile(Remark("too-long"))
    try:
        data = json.loads(text.rstrip(), parse_int=str, parse_float=str)
    except (ValueError, RecursionError) as error:
        raise UnreadableFile(Remark("bad-json", line=getattr(error, "lineno", None))) from None
    # A deck that comes with the table has its array under "cards".
    items = data.get("cards", [data]) if isinstance(data, dict) else data
    return items if isinstance(items, list) else [items]
