"""The site as seen from one page. It is all that a directive's renderer or a template is given."""

import posixpath
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any
from urllib.parse import unquote, urlsplit

from markdown import Markdown
from markupsafe import Markup

from insuto.core import BadInput, Box, Words
from insuto.site.extension import ProseExtension, resolve_links
from insuto.site.model import Link, Site
from insuto.site.templating import render
from insuto.verify import PAGE_SUFFIXES, Directive, Game, Page, Run, Section


class Context:
    """Its URLs are relative to the page, or to the one that the page is `printed_in`."""

    def __init__(self, site: Site, page: Page, printed_in: Page | None = None) -> None:
        self.site = site
        self.page = page
        self.language = page.language
        self.ui = site.interface[page.language]
        self.is_printed = printed_in is not None
        self._folder = posixpath.dirname(site.url(page.language, (printed_in or page).name))
        self._rule_links: dict[str, Link] = {}
        self.root = self.relative("")
        """The site's root. It ends in a slash."""

    @property
    def game(self) -> Game:
        if self.page.game is None:
            raise BadInput("this page belongs to no game; move it into a game's folder")
        return self.site.games[self.page.game]

    @property
    def box(self) -> Box[Any]:
        return self.game.box

    @property
    def words(self) -> Words:
        return self.box.ruleset.words(self.language)

    def run(self, example: str) -> Run:
        return self.game.run(example)

    def section_of(self, directive: Directive) -> Section:
        return next(each for each in reversed(self.page.sections) if each.line <= directive.line)

    def relative(self, url: str) -> str:
        """A URL that is relative to the site's root, as this page must write it."""
        path, mark, anchor = url.partition("#")
        return _relative(path, self._folder) + mark + anchor

    def near(self, link: Link) -> Link:
        return replace(link, url=self.relative(link.url))

    def rule_link(self, rule: str) -> Link:
        if rule not in self._rule_links:
            self._rule_links[rule] = self.near(self.site.rule(self.game.id, self.language, rule))
        return self._rule_links[rule]

    def rule_number(self, url: str) -> str | None:
        """Of the rule that a URL on this page leads to, if it leads to one."""
        path, _, rule = url.partition("#")
        place = self.game.rule_place(rule, self.language) if self.page.game else None
        if place and (url == self.rule_link(rule).url if path else place.page is self.page):
            return self.site.layout.number(place.page.name, rule)
        return None

    def example_link(self, example: str) -> Link:
        return self.near(self.site.example(self.game.id, self.language, example))

    @property
    def game_link(self) -> Link | None:
        """To the overview of the page's game."""
        overview = self.site.overview(self.page.game, self.language)
        return self.near(overview) if overview else None

    @property
    def translations(self) -> dict[str, Link]:
        """This page in each other language, under that language's own name."""
        return {
            language: self.near(
                Link(self.site.url(language, self.page.name), words.say("language.name"))
            )
            for language, words in self.site.interface.items()
            if language != self.language
        }

    def resolve(self, target: str) -> str:
        """The URL for a link's target as an author writes it."""
        scheme, host, path, _, anchor = urlsplit(target)
        if scheme == "rule":
            return self.rule_link(path).url
        if scheme == "example":
            return self.example_link(path).url
        if scheme or host or not path or path.startswith("/"):
            return target
        here = posixpath.dirname(self.site.prefix[self.language] + self.page.name)
        path = posixpath.normpath(posixpath.join(here, path))
        if path.endswith(PAGE_SUFFIXES):
            path = self.site.address(unquote(path))
        return self.relative(f"{path}#{anchor}" if anchor else path)

    def inline(self, prose: str) -> Markup:
        """A caption, a hint or the like, as HTML with no paragraph around it."""
        html = resolve_links(_convert(prose, self.site.spaces_words(self.language)), self.resolve)
        is_one_paragraph = html.startswith("<p>") and html.count("<p>") == 1
        return Markup(html.removeprefix("<p>").removesuffix("</p>") if is_one_paragraph else html)

    def render(self, template: str, /, **values: object) -> Markup:
        return render(template, context=self, say=self.ui.say, **values)


@lru_cache(maxsize=512)
def _relative(path: str, folder: str) -> str:
    slash = "/" if path.endswith("/") or not path else ""
    return posixpath.relpath(f"/{path}", f"/{folder}") + slash


@lru_cache(maxsize=2048)
def _convert(prose: str, spaces_words: bool) -> str:
    """With its links as written, since one definition is shown on many pages."""
    return _markdown(spaces_words).reset().convert(prose)


@cache
def _markdown(spaces_words: bool) -> Markdown:
    return Markdown(extensions=["attr_list", ProseExtension(lambda target: target, spaces_words)])
