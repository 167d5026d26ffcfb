"""Puts players' queries to a site's search page, and says which of them find their rule."""

import tomllib
from dataclasses import dataclass
from pathlib import Path

_SEARCH = Path(__file__).parent.parent / "search"
QUERIES = {"tuning": _SEARCH / "queries", "held-out": _SEARCH / "held-out"}
"""Folders with a file for each game."""
TOP = 3

# Drawing the results would take five times as long as finding them.
ASK = """async (queries) => {
  const script = document.querySelector("script[src$='/search.js']").src;
  const { Library, fetchIndex } = await import(new URL("search/library.js", script));
  const library = new Library();
  for (const game of ["", ...document.querySelector("[data-games]").dataset.games.split(" ")]) {
    library.add(await fetchIndex(document.documentElement.lang, game));
  }
  return queries.map(([game, query]) => library.search(query, game).map(({ entry }) => entry.url));
}"""


@dataclass(frozen=True)
class Query:
    game: str
    text: str
    rules: tuple[str, ...]

    def is_answered_by(self, urls):
        return any(f"/{self.game}/" in url and url.partition("#")[2] in self.rules for url in urls)


def queries(language, folder):
    return [
        Query(file.stem, text, tuple(rules.split()))
        for file in sorted(folder.glob("*.toml"))
        for text, rules in tomllib.loads(file.read_text("utf-8")).get(language, {}).items()
    ]


def misses(page, asked, is_inside=True):
    """The queries whose rule is not among the first results, each with what was.

    `page` is the search page. Each query is put to its own game, if `is_inside`.
    """
    found = page.evaluate(ASK, [(each.game if is_inside else "", each.text) for each in asked])
    firsts = {query: urls[:TOP] for query, urls in zip(asked, found, strict=True)}
    return {query: urls for query, urls in firsts.items() if not query.is_answered_by(urls)}
