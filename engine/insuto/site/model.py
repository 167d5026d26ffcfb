"""One checked part of a project as a site: where everything is, and what it is called."""

from collections.abc import Container, Iterable
from dataclasses import dataclass
from functools import cached_property, partial
from urllib.parse import quote

from lxml.html import HtmlElement

from insuto.core import Link as FaceLink
from insuto.pages import text
from insuto.pages.blocks import Directive
from insuto.pages.outline import INDEX, SEARCH, Outline
from insuto.pages.page import Page
from insuto.pages.tree import words
from insuto.site.runtime.libraries import libraries_of
from insuto.verify.check import Check
from insuto.verify.glossary.usage import Mentions


@dataclass(frozen=True)
class Link:
    url: str
    title: str
    """Plain text."""
    number: str = ""


class Site:
    """Its URLs are relative to the site's root."""

    def __init__(self, check: Check) -> None:
        self.project = check.chosen.project
        self.pages = check.chosen.pages
        self.game = game = check.chosen.game
        self.contents, self.unchecked = check.contents, check.unchecked
        self.outline = Outline(self.pages, check.chosen.part)
        self.name: str = self.project.mkdocs.site_name
        self.interface = self.pages.interface
        self.index = "" if self.project.directory_urls else "index.html"
        """What a link to a folder ends in."""
        self.mentions = {
            language: Mentions(game.glossary(language).values(), game.names(language))
            for language in self.interface
            if game
        }
        """What finds the game's terms in a text, by language."""
        self._rules: dict[tuple[str, str], Link] = {}

    def in_order(self, language: str) -> list[Page]:
        """This part's pages, as they are read."""
        pages = (self.pages.get(language, name) for name in self.outline.names)
        return [page for page in pages if page and page.is_listed]

    @cached_property
    def showing(self) -> dict[tuple[str, str], Page]:
        """The game's first page to have each directive, by language and the directive's name."""
        pages = reversed(self.game.pages if self.game else [])
        return {(page.language, each.name): page for page in pages for each in page.all(Directive)}

    @cached_property
    def libraries(self) -> list[str] | None:
        """What the browser must import to run the examples. None if it cannot."""
        if self.game is None or self.game.has_engine:
            return []
        runs = map(self.game.run, self.game.examples)
        return libraries_of(
            each.source for run in runs for each in run.session.statements if not each.exc_msg
        )

    def overviews(self, language: str) -> list[Page]:
        """Each game's first page."""
        names = sorted((f"{game}/{INDEX}" for game in self.project.games), key=self.outline.rank)
        return [page for name in names if (page := self.pages.get(language, name))]

    def overview(self, game: str | None, language: str) -> Page | None:
        return self.pages.get(language, f"{game}/{INDEX}") if game else None

    def url(self, language: str, name: str) -> str:
        return self._address(self.project.prefixes[language] + name)

    def home(self, language: str) -> str:
        """The first page that is read."""
        names = [INDEX] if INDEX in self.pages.names else self.pages.names
        return self.url(language, min(names or [SEARCH], key=self.outline.rank))

    def link(self, page: Page) -> Link:
        return Link(self.url(page.language, page.name), page.title, self.outline.number(page.name))

    def resolve(self, link: text.Link, page: Page) -> str:
        """Where a link on a page leads. An address outside the site stays as it is."""
        if link.scheme in ("rule", "example"):
            find = self.rule if link.scheme == "rule" else self.example
            return find(page.language, link.target.partition(":")[2]).url
        if link.scheme == "card":
            return self.card(page.language, link.target.partition(":")[2])
        if link.scheme or link.target.startswith("/"):
            return link.target
        file = link.target.partition("#")[0].partition("?")[0]
        return self._address(self.pages.target(link, page)) + link.target[len(file) :]

    def rule(self, language: str, rule: str) -> Link:
        if (language, rule) not in self._rules:
            place = self.game.rule_place(rule, language) if self.game else None
            if place is None:
                raise LookupError(f"no page shows the rule `{rule}`")
            page = place.page
            url, number = self.url(language, page.name), self.outline.number(page.name, rule)
            self._rules[language, rule] = Link(
                f"{url}#{rule}", page.heading_of(place.section), number
            )
        return self._rules[language, rule]

    def rule_links(self, language: str, rules: Iterable[str]) -> dict[str, Link]:
        return {rule: self.rule(language, rule) for rule in rules}

    def rules(self, language: str) -> dict[str, Link]:
        """All of them, in reading order."""
        sections = (each for page in self.in_order(language) for each in page.sections)
        return self.rule_links(language, (each.id for each in sections if each.is_rule))

    def example(self, language: str, name: str) -> Link:
        """Where an example is shown, under its caption or else its section's heading."""
        # One that only a translator's note shows is in no other language.
        codes = (language, *self.project.languages)
        places = (self.game.example_place(name, code) for code in codes if self.game)
        place = next(filter(None, places), None)
        if place is None:
            raise LookupError(f"no page shows the example `{name}`")
        page = place.page
        caption = self.words(page, page.text(main_showing(page, name).text).elements[0])
        url = f"{self.url(page.language, page.name)}#example-{name}"
        return Link(url, caption or page.heading_of(place.section))

    def card(self, language: str, card: str) -> str:
        assert self.game, "the check keeps cards to a game's pages"
        cards = self.game.cards[language]
        return f"{self.url(language, cards.homes[card].page.name)}#{cards.anchor(card)}"

    def phrase(self, language: str, piece: str | FaceLink) -> str:
        """The words of a piece of a card's face."""
        if isinstance(piece, str):
            return piece
        scheme, _, name = piece.target.partition(":")
        if self.game and scheme == "card":
            return piece.text or self.game.cards[language].faces[name].name
        return piece.text or self.rule(language, name).title

    def words(
        self, page: Page, *elements: HtmlElement, without: Container[HtmlElement] = ()
    ) -> str:
        """What some of a page's elements say to a reader, on one line."""
        outline = self.outline if self.game else Outline(self.pages, page.game)
        return words(*elements, without=without, cite=partial(outline.citation, page.language))

    def description(self, page: Page) -> str:
        """What the front matter says that a page is about, or else its first plain paragraph."""
        paragraphs = (self.words(page, each) for each in page.rendered.tree.iterfind("p"))
        return page.front_matter("description") or next(filter(None, paragraphs), page.title)

    def _address(self, path: str) -> str:
        file = self.project.destination(path)
        is_folder = file != path and self.project.directory_urls
        return quote(file.removesuffix("index.html") if is_folder else file)


def main_showing(page: Page, example: str) -> Directive:
    """The one that `example:` links lead to, on a page that may show an example twice."""
    showings = (each for each in page.all(Directive) if each.example == example)
    return min(showings, key=lambda each: each.name != "example")
