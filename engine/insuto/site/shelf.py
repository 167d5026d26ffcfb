"""`@games`: every game of the site, each with its cover and its ways in."""

from dataclasses import dataclass

from markupsafe import Markup

from insuto.site import files
from insuto.site.context import Context
from insuto.site.model import Link
from insuto.site.outline import INDEX
from insuto.site.typography import phrases
from insuto.verify import Directive, Page

WAYS = ("tutorial", "rules", "play")
"""The pages or folders that a game's card leads to, if it has them."""


@dataclass(frozen=True)
class _Card:
    id: str
    url: str
    title: Markup
    description: str
    cover: str
    ways: dict[str, Link]


def games(directive: Directive, context: Context) -> str:
    pages = context.site.outline(context.language)
    cards = [
        _card(page, page.game, context)
        for page in pages
        if page.game and page.name == f"{page.game}/{INDEX}"
    ]
    return context.render("games.html", cards=cards)


def _card(overview: Page, game: str, context: Context) -> _Card:
    site, language = context.site, context.language
    link = context.near(site.link(overview))
    ways = {
        way: context.near(site.link(page))
        for way in WAYS
        for name in (f"{game}/{way}.md", f"{game}/{way}/{INDEX}")
        if (page := site.report.pages.get(language, name))
    }
    cover = "".join(map(context.relative, files.game_file(site, game, files.COVER)))
    title = Markup("<wbr>").join(phrases(link.title, language))
    return _Card(game, link.url, title, site.description(overview), cover, ways)
