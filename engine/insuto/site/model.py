"""A checked project as a site: where everything is, and what it is called."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from urllib.parse import quote

from markdown import markdown
from markupsafe import Markup

from insuto.site.outline import INDEX, Folder, Outline
from insuto.verify import (
    Directive,
    Fault,
    Heading,
    Mentions,
    Page,
    Place,
    Prose,
    Report,
    interface_words,
    unbound,
)

Menu = list[dict[str, "str | Menu"]]
"""Navigation as MkDocs is given it: titles, each with a page's path or a menu of its own."""


@dataclass(frozen=True)
class Link:
    url: str
    title: str
    """Plain text."""
    number: str = ""


class Site:
    """Its URLs are relative to the site's root."""

    def __init__(self, report: Report, directory_urls: bool = True) -> None:
        self.report = report
        self.project = report.project
        self.games = report.games
        self.layout = Outline(report.pages)
        self.interface = {
            each: interface_words(self.project, each) for each in self.project.languages
        }
        """The site's own words, by language."""
        self.index = "" if directory_urls else "index.html"
        """What a link to a folder ends in."""
        self.prefix = {
            each: "" if self.project.home(each) == self.project.docs else f"{each}/"
            for each in self.project.languages
        }
        """What the paths of a language's pages start with."""
        self._mentions: dict[tuple[str, str], Mentions] = {}

    @property
    def faults(self) -> list[Fault]:
        """What only a site can find wrong with a project that has passed its check."""
        return self.layout.faults

    def outline(self, language: str) -> list[Page]:
        """The pages in reading order."""
        pages = (self.report.pages.get(language, name) for name in self.layout.top.pages())
        return [page for page in pages if page]

    def url(self, language: str, name: str) -> str:
        """Where MkDocs puts a page."""
        return self.address(self.prefix[language] + name)

    def address(self, source: str) -> str:
        """Where MkDocs puts any Markdown file, given its path under the docs folder."""
        folder, stem = posixpath.split(posixpath.splitext(source)[0])
        if stem in ("index", "README"):
            return quote(posixpath.join(folder, self.index))
        return quote(posixpath.join(folder, f"{stem}{'.html' if self.index else '/'}"))

    def source_path(self, page: Page) -> str:
        """The name that MkDocs knows a page by."""
        return page.path.relative_to(self.project.docs).as_posix()

    def link(self, page: Page) -> Link:
        heading = next(page.all(Heading), None)
        title = page.meta.get("title") or (heading.title.text if heading else page.path.stem)
        url = self.url(page.language, page.name)
        return Link(url, plain(str(title)), self.layout.number(page.name))

    def description(self, page: Page) -> str:
        """What the front matter says that a page is about, or else its first plain paragraph."""
        paragraphs = (text for prose in page.all(Prose) for text in prose.text.split("\n\n"))
        first = next((text for text in paragraphs if re.match(r"[\w\[「『]|\*+\w", text)), "")
        text = re.sub(r"\n\{:?[^{}]*\}$", "", str(page.meta.get("description") or first))
        return plain(text, self.spaces_words(page.language)) or self.link(page).title

    def overview(self, game: str | None, language: str) -> Link | None:
        """To a game's first page."""
        page = self.report.pages.get(language, f"{game}/{INDEX}")
        return self.link(page) if page else None

    def page_with(self, game: str, language: str, directive: str) -> Page | None:
        """The first of a game's pages that has a directive."""
        for page in (each for each in self.games[game].pages if each.language == language):
            if any(each.name == directive for each in page.all(Directive)):
                return page
        return None

    def mentions(self, game: str, language: str) -> Mentions:
        """What finds a game's terms in a text."""
        if (game, language) not in self._mentions:
            names = self.games[game].names(language)
            glossary = self.games[game].glossary(language).values()
            self._mentions[game, language] = Mentions(glossary, names)
        return self._mentions[game, language]

    def rule(self, game: str, language: str, rule: str) -> Link:
        page, heading = _found(self.games[game].rule_place(rule, language), f"the rule `{rule}`")
        url = f"{self.url(language, page.name)}#{rule}"
        return Link(url, heading, self.layout.number(page.name, rule))

    def rules(self, game: str, language: str) -> dict[str, Link]:
        """A game's rules by id, in reading order."""
        return {
            section.id: self.rule(game, language, section.id)
            for page in self.outline(language)
            if page.game == game
            for section in page.sections
            if section.is_rule
        }

    def example(self, game: str, language: str, name: str) -> Link:
        """Where an example is shown, under its caption or else its section's heading."""
        place = self.games[game].example_place(name, language)
        page, heading = _found(place, f"the example `{name}`")
        shown = _main_showing(page, name)
        url = f"{self.url(language, page.name)}#{anchor_of(page, shown)}"
        return Link(url, plain(shown.text.text, self.spaces_words(language)) or heading)

    def spaces_words(self, language: str) -> bool:
        return bool(self.interface[language].messages.get("language.spaces-words", True))

    def menu(self, language: str) -> Menu:
        return list(self._menu(language, self.layout.top))

    def _menu(self, language: str, folder: Folder) -> Iterator[dict[str, str | Menu]]:
        for entry in folder.entries:
            if isinstance(entry, Folder):
                index = self.report.pages.get(language, entry.name + INDEX)
                title = self.label(index) if index else entry.name.split("/")[-2].capitalize()
                yield {title: list(self._menu(language, entry))}
            elif page := self.report.pages.get(language, entry):
                yield {self.label(page): self.source_path(page)}

    def label(self, page: Page) -> str:
        """What the menu calls a page, as HTML."""
        if page.name == INDEX:
            return self.interface[page.language].say("page.home")
        link = self.link(page)
        # As Markup, since the theme escapes a title in some places and not in others.
        return Markup.escape(f"{link.number}. {link.title}" if link.number else link.title)


class NotShown(LookupError):
    """A link leads to something that is on no page."""


def anchor_of(page: Page, directive: Directive) -> str:
    """The id that `example:` links lead to. A page that shows an example twice has it once."""
    name = directive.arguments[0]
    return f"example-{name}" if _main_showing(page, name) is directive else ""


def _main_showing(page: Page, example: str) -> Directive:
    showings = (each for each in page.all(Directive) if each.example == example)
    return min(showings, key=lambda each: each.name != "example")


@cache
def plain(text: str, spaces_words: bool = True) -> str:
    """A line of prose without its markup."""
    text = unbound(text).replace("\n", " " if spaces_words else "")
    return Markup(markdown(text)).striptags() if re.search(r"[*_`\[<&\\]", text) else text


def _found(place: Place | None, what: str) -> tuple[Page, str]:
    if place is None:
        raise NotShown(f"no page shows {what}")
    heading = place.section.heading
    return place.page, plain(heading.title.text) if heading else ""
