"""The page that lists the results of `?q=`. No author writes it."""

from insuto.site.model import Site
from insuto.verify import Page

PAGE = "search.md"


def search_page(site: Site, language: str) -> Page:
    """It has no text, since its template draws all of it."""
    say = site.interface[language].say
    meta: dict[str, object] = {
        "title": say("search.title"),
        "description": say("search.description"),
    }
    return Page(site.project.docs / language / PAGE, language, PAGE, None, "", meta, (), ())
