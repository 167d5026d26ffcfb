"""The files that the browser searches: one for each game and language, and one for the rest.

They hold text, not tokens. The browser scans it, so that words are split in one place only.
"""

from collections.abc import Iterator
from typing import Any

from insuto.browser.service import to_json
from insuto.core import Words
from insuto.site.model import Site
from insuto.site.search.entries import Entries, Entry
from insuto.site.static import ASSETS
from insuto.verify.game import Game
from insuto.verify.search_words import SearchWords

VERSION = 2
FOLDER = f"{ASSETS}/search/index"


def index_files(site: Site) -> Iterator[tuple[str, bytes]]:
    """Each file's path in the site, with its content."""
    game = site.game.id if site.game else None
    return ((index_path(game, each), _file(site, each)) for each in site.interface)


def index_path(game: str | None, language: str) -> str:
    return f"{FOLDER}/{game}.{language}.json" if game else f"{FOLDER}/{language}.json"


def _file(site: Site, language: str) -> bytes:
    entries = list(Entries(site, language))
    words = SearchWords.read(site.project, site.game, language) if site.game else SearchWords()
    places = {entry.url: at for at, entry in reversed(list(enumerate(entries)))}
    written = [
        vars(entry)
        | {
            "names": [name for name in dict.fromkeys(entry.names) if _differ(name, entry.title)],
            "asides": " / ".join(dict.fromkeys(entry.asides)),
            "phrasings": _phrasings(entry, words),
            "rules": [places[url] for url in entry.rules],
        }
        for entry in entries
    ]
    # The reader's language comes first, but a query may be in any.
    ordered = sorted(site.interface.values(), key=lambda each: each.language != language)
    game = site.game
    titles = {each: _title(site, game.id, each) for each in site.interface if game}
    content = {
        "version": VERSION,
        "game": game.id if game else "",
        "grammars": [_grammar(each) for each in ordered],
        "synonyms": words.synonyms,
        "readings": words.readings,
        "entries": written,
        "title": titles.get(language, ""),
        "names": [game.id, *titles.values()] if game else [],
        "glossary": _glossary(game, language) if game else [],
    }
    return to_json(content).encode()


def _phrasings(entry: Entry, words: SearchWords) -> list[str]:
    rule = entry.url.partition("#")[2] if entry.kind in ("rule", "card") else ""
    return [each.strip() for each in words.phrasings.get(rule, "").split(",") if each.strip()]


def _differ(name: str, title: str) -> bool:
    return name.casefold() != title.casefold()


def _grammar(words: Words) -> dict[str, Any]:
    parts = ("filler", "faint", "endings", "spellings", "readings", "synonyms")
    return {part: words.messages.get(f"search.grammar.{part}", []) for part in parts}


def _title(site: Site, game: str, language: str) -> str:
    overview = site.overview(game, language)
    return overview.title if overview else game


def _glossary(game: Game, language: str) -> list[dict[str, list[str]]]:
    """For each term, what the pages may call it, and all that a reader may."""
    glossaries = [game.glossary(each) for each in game.languages]
    concepts = []
    for term in game.glossary(language).values():
        versions = [each[term.id] for each in glossaries if term.id in each]
        asked = (
            form
            for each in versions
            for form in (each.term, each.reading, *each.variants, *each.avoid)
            if form
        )
        concepts.append(
            {"written": [term.term, *term.variants], "asked": list(dict.fromkeys(asked))}
        )
    return concepts
