"""The page that lists the results of `?q=`. No author writes it."""

from insuto.site.files import ASSETS, SOURCES
from insuto.site.model import Site
from insuto.site.search.index import index_path
from insuto.verify import Page

PAGE = "search.md"


def search_page(site: Site, language: str) -> Page:
    """It has no text, since its template draws all of it."""
    say = site.interface[language].say
    meta: dict[str, object] = {
        "title": say("search.title"),
        "description": say("search.description"),
        # Its reader has already asked, so all that answers is fetched at once.
        "modules": [f"{ASSETS}/search/{each.name}" for each in sorted(SOURCES.glob("search/*.js"))],
        "indexes": [index_path(game, language) for game in (None, *site.games)],
    }
    return Page(site.project.docs / language / PAGE, language, PAGE, None, "", meta, (), ())
