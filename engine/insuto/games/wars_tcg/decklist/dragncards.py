"""The DragnCards export: a JSON array with an object for each printing, or for each copy."""

import json
import re
import unicodedata
from collections.abc import Iterator

from insuto.core import Remark, UnreadableFile, lines_of
from insuto.games.wars_tcg.decklist.titles import MOST_ENTRIES, Entry, find

_OPENING = re.compile(r'\s*(\[\s*[{\]]|\{\s*["}])')
_NAME = re.compile(r'"_?name"\s*:')
_COUNT = re.compile(r"(\d{1,9})(\.0+)?")


def is_export(text: str) -> bool:
    return bool(_OPENING.match(text))


def entries(text: str) -> Iterator[Entry]:
    lines = [n for n, line in enumerate(lines_of(text), 1) for _ in _NAME.findall(line)]
    for at, item in enumerate(_items(text)):
        line = lines[at] if at < len(lines) else 1
        name = item.get("_name", item.get("name")) if isinstance(item, dict) else None
        if not (isinstance(item, dict) and isinstance(name, str)):
            raise UnreadableFile(Remark("nameless-entry", {"entry": at + 1}))
        count = _COUNT.fullmatch(unicodedata.normalize("NFKC", str(item.get("quantity"))).strip())
        yield Entry(line, int(count[1]) if count else None, name, find(name))


def _items(text: str) -> list[object]:
    try:
        # With its line ends made alike, the parser counts lines as an editor does.
        data = json.loads("\n".join(lines_of(text)).replace("\N{NO-BREAK SPACE}", " ").rstrip())
    except (ValueError, RecursionError) as error:
        raise UnreadableFile(Remark("bad-json", line=getattr(error, "lineno", None))) from None
    # A deck that comes with the table has its array under "cards".
    items = data.get("cards", [data]) if isinstance(data, dict) else data
    if isinstance(items, list) and len(items) > MOST_ENTRIES:
        raise UnreadableFile(Remark("too-long"))
    return items if isinstance(items, list) else [items]
