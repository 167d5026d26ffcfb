"""One page as it is staged: its finished article, and plain metadata for a generator's theme."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from html import escape
from typing import Any, Literal

from lxml.html import HtmlElement, fragment_fromstring
from markupsafe import Markup

from insuto.core import BadInput
from insuto.pages.blocks import Directive
from insuto.pages.directives import KINDS
from insuto.pages.outline import INDEX, SEARCH, Rank
from insuto.pages.page import WHOLE, Page
from insuto.site import static, theme
from insuto.site.article import headings
from insuto.site.article.html import article_html, article_tree
from insuto.site.article.terms import mark_terms
from insuto.site.context import Context
from insuto.site.directives import examples, show
from insuto.site.directives.listings import glossary_entry
from insuto.site.model import Site
from insuto.site.search.index import index_path

_START, _END = "<!--insuto-->", "<!--/insuto-->"
_HEAD = re.compile("<!--insuto-head-->|(?=</head>)")
"""Our template has the first, so that the author's `extra_css` comes after our styles."""
_ROOT_LANGUAGE = re.compile(r'(<html\b[^<>]*? lang=")[^"]*')
_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")


@dataclass(frozen=True)
class StagedPage:
    language: str
    rank: Rank | None
    """None if it is in no menu."""
    label: str
    """What the menu calls it."""
    meta: dict[str, Any]
    """Its front matter. The title and the description are plain text, and `insuto` holds HTML."""
    outline: str
    """Its headings in Markdown, from which a generator makes the table of contents."""
    article: str
    head: str
    foot: str

    def with_head_and_foot(self, html: str) -> str:
        """The page that a generator has made, with our styles, scripts and definitions."""
        # A host's theme gives every page the one language of its settings.
        html = _ROOT_LANGUAGE.sub(rf"\g<1>{self.language}", html, count=1)
        html = _HEAD.sub(lambda _: self.head, html, count=1)
        top, end, rest = html.rpartition("</body>")
        return f"{top}{self.foot}\n{end}{rest}"

    def with_article(self, html: str) -> str:
        """The page that a generator has made, with this article in place of the one in it."""
        before, start, rest = html.partition(_START)
        if not start:
            raise BadInput(f"the page `{self.label}` has lost its article; keep HTML's comments")
        return before + enclosed(self.article) + rest.partition(_END)[2]


def enclosed(article: str) -> str:
    return f"{_START}\n\n{article}\n\n{_END}"


def stage_page(site: Site, page: Page) -> StagedPage:
    context = Context(site, page)
    tree = article_tree(context)
    terms = mark_terms(tree, site.mentions[page.language]) if site.game else []
    if _is_overview(page) and not site.project.is_guest:
        _offer_to_keep(tree, context)
    meta = page.meta | {"title": page.title, "description": site.description(page)}
    if subtitle := page.front_matter("subtitle"):
        meta["subtitle"] = subtitle
    if site.outline.setting(page.name, "wide"):
        meta["hide"] = [*site.outline.setting(page.name, "hide", []), "toc"]
    number = site.outline.number(page.name)
    label = f"{number}. {page.title}" if number else page.title
    unlisted = site.project.mkdocs.not_in_nav
    is_listed = not (unlisted and unlisted.match_file(site.pages.path_of(page)))
    article = (
        _language_links(context) + examples.opener(context) + article_html(tree, context, show)
    )
    return StagedPage(
        page.language,
        site.outline.rank(page.name) if is_listed and page.is_listed else None,
        context.ui.say("page.home") if page.name == INDEX else label,
        meta | _frame(context, page.title, article),
        _outline(headings.contents(page, site)),
        article,
        _head(context),
        _foot(context, terms),
    )


def search_page(site: Site, language: str) -> StagedPage:
    """It lists the results of `?q=`. No author writes it."""
    path, converter = site.project.home(language) / SEARCH, site.pages.converter(language)
    context = Context(site, Page(path, language, SEARCH, None, converter))
    title = context.ui.say("search.title")
    meta = {"title": title, "description": context.ui.say("search.description")}
    games = ("", *site.project.games)
    indexes = {game: context.relative(index_path(game, language)) for game in games}
    return StagedPage(
        language,
        None,
        title,
        meta | _frame(context, title),
        _outline([(1, "search", title)]),
        str(context.render("page/search.html", indexes=indexes, box=_search_box(context, "page"))),
        _head(context, static.modules("search")),
        _foot(context, []),
    )


def _search_box(context: Context, place: Literal["header", "page"]) -> Markup:
    modules = " ".join(path.rpartition("/")[2] for path in static.modules("search"))
    return context.render("page/search-box.html", place=place, modules=modules)


def _is_overview(page: Page) -> bool:
    return page.name == f"{page.game}/{INDEX}"


def _offer_to_keep(tree: HtmlElement, context: Context) -> None:
    """Under the title, and under the paragraph that follows it if there is one."""
    opening = tree.xpath("h1[1] | h1[1]/following-sibling::*[1][self::p]")
    strip = fragment_fromstring(str(context.render("page/keep.html", place="article")))
    tree.insert(tree.index(opening[-1]) + 1 if opening else 0, strip)


def _outline(contents: Iterable[tuple[int, str, str]]) -> str:
    """Signs are written as character references, which Markdown leaves alone."""
    return "\n\n".join(
        f"{'#' * level} {_PUNCTUATION.sub(lambda sign: f'&#{ord(sign[0])};', words)} {{#{anchor}}}"
        for level, anchor, words in contents
    )


def _frame(context: Context, title: str, article: str = "") -> dict[str, Any]:
    """What `theme/insuto.html` puts around the article. A host site has a frame of its own."""
    site, page = context.site, context.page
    if site.project.is_guest:
        return {}
    home = context.relative(site.home(context.language))
    titles = (title, context.game_link.title if context.game_link else "", site.name)
    has_box = page.name != SEARCH
    has_foot_strip = page.game and not _is_overview(page)
    is_lean = not theme.needs_stock_script(site.project, article)
    parts = {
        "title": escape(" – ".join(dict.fromkeys(filter(None, titles)))),
        "language": context.language,
        "home": home,
        "masthead": context.render("page/masthead.html", home=home),
        "search": _search_box(context, "header") if has_box else "",
        "above": context.render("page/above.html"),
        "keep": context.render("page/keep.html", place="foot") if has_foot_strip else "",
        "scripts": context.render("page/scripts.html") if is_lean else "",
    }
    template = page.meta.get("template", "insuto.html")
    return {"template": template, "insuto": {name: str(html) for name, html in parts.items()}}


def _language_links(context: Context) -> str:
    """Our own header has them, but a host's does not."""
    is_needed = context.site.project.is_guest and context.translations
    return str(context.render("page/languages.html")) if is_needed else ""


def _head(context: Context, preloads: Sequence[str] = ()) -> str:
    site, project = context.site, context.site.project
    used = sorted({each.name for each in context.page.all(Directive) if each.kind.has_script})
    if site.libraries is None:
        used = [name for name in used if not KINDS[name].needs_engine]
    # A game may put a message in its own terms, such as "Round" for "Turn".
    own = context.game.words[context.language].messages if used else {}
    messages = {
        key.removeprefix("script."): own.get(key, text)
        for key, text in context.ui.messages.items()
        if used and key.startswith("script.")
    }
    scripts = [f"{static.ASSETS}/reading.js"] if project.is_guest else static.modules()
    has_alternates = context.translations and not project.is_guest
    lent = {
        each.language for each in site.pages.versions(context.page.name) if WHOLE in each.originals
    }
    languages = [each for each in site.interface if has_alternates and each not in lent]
    urls = {each: site.url(each, context.page.name) for each in languages}
    game = site.game
    styles = static.game_file(game.id, game.folder, static.DIAGRAM_STYLES) if game else ()
    head = context.render(
        "page/head.html",
        styles=[static.STYLESHEET, *styles],
        scripts=[*scripts, *(f"{static.ASSETS}/live/{name}.js" for name in used)],
        messages=messages,
        alternates={
            language: project.url + url if project.url else context.relative(url)
            for language, url in urls.items()
        },
        preloads=preloads,
    )
    return str(head)


def _foot(context: Context, terms: Sequence[str]) -> str:
    entries = [glossary_entry(term, context) for term in terms]
    return str(
        context.render("page/foot.html", entries=entries, glossary=context.link_to("glossary"))
    )
