"""The site as seen from one page. It is all that a directive's renderer or a template is given."""

import posixpath
import re
from copy import deepcopy
from functools import cached_property, lru_cache
from typing import Any

from lxml.etree import strip_tags
from lxml.html import HtmlElement, tostring
from markupsafe import Markup, escape

from insuto.core import Box
from insuto.pages import text
from insuto.pages.blocks import Directive, Prose, Section
from insuto.pages.page import Page
from insuto.pages.tree import BINDING, cited_rule, make
from insuto.site.model import Link, Site
from insuto.site.static import ASSETS
from insuto.site.templating import render
from insuto.verify.directives import images
from insuto.verify.directives.contents import Content
from insuto.verify.game import Game


class Context:
    """Its URLs are relative to the page, or to the one that the page is `printed_in`."""

    def __init__(self, site: Site, page: Page, printed_in: Page | None = None) -> None:
        self.site = site
        self.page = page
        self.language = page.language
        self.ui = site.interface[page.language]
        self.is_printed = printed_in is not None
        self._folder = posixpath.dirname(site.url(page.language, (printed_in or page).name))
        self.root = self.relative("")
        """The site's root. It ends in a slash."""

    @property
    def game(self) -> Game:
        assert self.site.game, "the check keeps a game's directives to its pages"
        return self.site.game

    @property
    def box(self) -> Box[Any]:
        return self.game.box

    def content(self, directive: Directive) -> Content:
        return self.site.contents.of(directive, self.language)

    def section_of(self, directive: Directive) -> Section:
        return self.page.section_at(directive.line)

    def relative(self, url: str) -> str:
        """A URL that is relative to the site's root, as this page must write it."""
        path, mark, anchor = url.partition("#")
        return _relative(path, self._folder) + mark + anchor

    def near(self, link: Link) -> Link:
        return Link(self.relative(link.url), link.title, link.number)

    def address(self, target: str) -> str:
        """Where a link such as `card:ID` leads. Within the page, the address keeps its query."""
        url = self.site.resolve(text.Link(target), self.page)
        own = "" if self.is_printed else self.site.url(self.language, self.page.name)
        return url.removeprefix(own) if url.startswith(f"{own}#") else self.relative(url)

    def rule_link(self, rule: str) -> Link:
        return self.near(self.site.rule(self.language, rule))

    def example_link(self, example: str) -> Link:
        return self.near(self.site.example(self.language, example))

    def link_to(self, directive: str) -> Link | None:
        """To the first of the game's pages that has a directive."""
        page = self.site.showing.get((self.language, directive))
        return self.near(self.site.link(page)) if page else None

    @cached_property
    def game_link(self) -> Link | None:
        """To the overview of the page's game."""
        overview = self.site.overview(self.page.game, self.language)
        return self.near(self.site.link(overview)) if overview else None

    @cached_property
    def translations(self) -> dict[str, Link]:
        """This page in each other language, under that language's own name."""
        return {
            language: self.near(
                Link(self.site.url(language, self.page.name), words.say("language.name"))
            )
            for language, words in self.site.interface.items()
            if language != self.language
        }

    def copy(self, tree: HtmlElement) -> HtmlElement:
        """A checked tree to finish: its bindings are only their words, and its links are URLs."""
        tree = deepcopy(tree)
        strip_tags(tree, BINDING)
        for element in tree.xpath(".//*[@href or @src]"):
            if rule := cited_rule(element):
                _name(element, self.site.rule(self.language, rule))
            for name in {"href", "src"}.intersection(element.keys()):
                if not (link := text.Link(element.get(name))).target.startswith("#"):
                    url = self.site.resolve(link, self.page)
                    is_outside = url.startswith("/") or text.Link(url).scheme
                    element.set(name, url if is_outside else self.relative(url))
        return tree

    def html(self, caption: text.Text) -> Markup:
        """A caption, a hint or the like, with no paragraph around it."""
        tree = self.copy(caption.elements[0])
        return inner_html(tree[0] if len(tree) == 1 and tree[0].tag == "p" else tree)

    def inline(self, prose: Prose | None) -> Markup:
        if not (prose and prose.text):
            return Markup()
        html = self.html(self.page.text(prose))
        if original := self.page.original_of(self.page.section_at(prose.line)):
            return Markup('<span lang="{}">{}</span>').format(original.language, html)
        return html

    def drawing(self, markup: str) -> Markup:
        """A diagram, with the paths of its pictures as this page must write them."""
        folder = self.relative(f"{ASSETS}/{self.page.game}/")

        def placed(tag: re.Match[str]) -> str:
            return tag[1] + folder + tag[2] if tag[2].startswith(f"{images.FOLDER}/") else tag[0]

        return Markup(images.SOURCE.sub(placed, str(markup)))

    def render(self, template: str, /, **values: object) -> Markup:
        return render(template, context=self, say=self.ui.say, **values)


def _name(link: HtmlElement, rule: Link) -> None:
    link.text = None if rule.number else rule.title
    if rule.number:
        link.append(make("span", rule.number, class_="insuto-number"))
        link[0].tail = f" {rule.title}"


def inner_html(element: HtmlElement) -> Markup:
    children = "".join(tostring(child, encoding="unicode") for child in element)
    # libxml2 does not know that this element is empty.
    return escape(element.text or "") + Markup(children.replace("</wbr>", ""))


@lru_cache(maxsize=2048)
def _relative(path: str, folder: str) -> str:
    slash = "/" if path.endswith("/") or not path else ""
    return posixpath.relpath(f"/{path}", f"/{folder}") + slash
