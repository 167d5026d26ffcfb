"""Keeps Material's search to the prose, and gives each language an index of its own."""

import json
import re
from collections.abc import Mapping
from pathlib import Path

from insuto.core import Words

INDEX = "search/search_index.json"
UNSEARCHED = re.compile(r"<(svg|button|noscript)\b|<(\w+)\s[^<>]*data-search-exclude")


def searchable(html: str) -> str:
    """A page without its drawings, its controls and whatever is marked `data-search-exclude`.

    Material knows the mark too, but loses track of it at the first nested tag of the same name.
    """
    kept, at = [], 0
    while opening := UNSEARCHED.search(html, at):
        kept.append(html[at : opening.start()])
        at = _end_of(opening[1] or opening[2], html, opening.start()) or opening.end()
    return " ".join([*kept, html[at:]])


def _end_of(name: str, html: str, start: int) -> int | None:
    depth = 0
    for tag in re.compile(rf"<(/?){name}\b[^<>]*>").finditer(html, start):
        depth += -1 if tag[1] else 1
        if depth == 0:
            return tag.end()
    return None


def split_search_index(site: Path, interface: Mapping[str, Words]) -> None:
    """Move each language's entries from Material's one index to `<language>/search/`."""
    if not (site / INDEX).is_file():
        return
    whole = json.loads((site / INDEX).read_bytes())
    for language, words in interface.items():
        prefix = f"{language}/"
        entries = [
            entry | {"location": entry["location"].removeprefix(prefix)}
            for entry in whole["docs"]
            if entry["location"].startswith(prefix)
        ]
        whole["docs"] = [each for each in whole["docs"] if not each["location"].startswith(prefix)]
        settings = {
            "lang": [language],
            "separator": words.messages["search.separator"],
            "pipeline": words.messages["search.pipeline"].split(),
        }
        _write(site / language / INDEX, {"config": whole["config"] | settings, "docs": entries})
    _write(site / INDEX, whole)


def _write(path: Path, index: Mapping[str, object]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(index, ensure_ascii=False, separators=(",", ":")), "utf-8")
