"""`@games`: every game of the site, each with its cover and its ways in."""

from markupsafe import Markup

from insuto.pages.blocks import Directive
from insuto.pages.outline import INDEX
from insuto.pages.page import Page
from insuto.site import static
from insuto.site.article.headings import phrases
from insuto.site.context import Context
from insuto.verify.directives.contents import Content
from insuto.verify.game import folder_of

WAYS = ("tutorial", "rules", "play")
"""The pages or folders that a game's card leads to, if it has them."""


def cards(directive: Directive, context: Context) -> Content:
    overviews = context.site.overviews(context.language)
    return {"cards": [_card(page, page.game, context) for page in overviews if page.game]}


def _card(overview: Page, game: str, context: Context) -> Content:
    site, language = context.site, context.language
    cover = static.game_file(game, folder_of(game, site.project), static.COVER)
    return {
        "id": game,
        "url": context.relative(site.url(language, overview.name)),
        "title": Markup("<wbr>").join(phrases(overview.title, language)),
        "description": site.description(overview),
        "cover": "".join(map(context.relative, cover)),
        "ways": {
            way: context.relative(site.url(language, name))
            for way in WAYS
            for name in (f"{game}/{way}.md", f"{game}/{way}/{INDEX}")
            if name in site.pages.names
        },
    }
