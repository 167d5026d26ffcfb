"""Gives each language a search index of its own."""

import json
from collections.abc import Mapping
from pathlib import Path

from insuto.core import Words

INDEX = "search/search_index.json"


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
