"""What a search can find: each section, each card, each glossary term, and each row of a table."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Literal

from lxml.html import HtmlElement

from insuto.core import CardFace, Refusal
from insuto.pages.blocks import Directive, Section
from insuto.pages.page import Page
from insuto.pages.text import Link
from insuto.pages.tree import body_under, cited_rule, signposts, words
from insuto.site.model import Site
from insuto.verify.game import Game

Kind = Literal["rule", "card", "prose", "term", "row"]
"""A card is a rule with no number."""


@dataclass(eq=False)
class Entry:
    kind: Kind
    url: str
    title: str
    topic: str
    """The title of its page."""
    text: str
    number: str = ""
    names: list[str] = field(default_factory=list)
    """What else it is called, in any language."""
    exact: list[str] = field(default_factory=list)
    """A card's names. A query that is one of them puts it first."""
    asides: list[str] = field(default_factory=list)
    """More words that find it: its captions, and what is said of it elsewhere."""
    rules: list[str] = field(default_factory=list)
    """The URLs of the rules that it explains, the chief one first."""


class Entries:
    """Those of one game, or of the pages that belong to none, in one language."""

    def __init__(self, site: Site, language: str) -> None:
        self._site, self._language = site, language
        self._rules = site.rules(language)
        self._links: list[tuple[Entry, str, str]] = []
        self._all = [entry for page in site.in_order(language) for entry in self._of_page(page)]
        self._by_url = {entry.url: entry for entry in reversed(self._all)}
        self._follow_links()
        if site.game:
            self._add_verdicts(site.game)

    def __iter__(self) -> Iterator[Entry]:
        """A table's row that only repeats a section's title is left out."""
        titles = {entry.title for entry in self._all if entry.kind in ("rule", "card")}
        return (e for e in self._all if e.kind != "row" or e.exact or e.title not in titles)

    def _of_page(self, page: Page) -> Iterator[Entry]:
        if page.game is None and page.meta.get("search") == {"exclude": True}:
            return
        listings = {*page.rendered.tree.iter("table"), *signposts(page.rendered.tree)}
        for section in page.sections:
            directives = list(section.all(Directive))
            heading = page.rendered.headings.get(section.line)
            is_searched = section.is_rule or all(each.kind.is_searched for each in directives)
            if heading is None or not is_searched:
                continue
            body = body_under(heading)
            yield (entry := self._section(page, section, self._passage(page, body, listings)))
            self._note_links(entry, page, body)
            for directive in directives:
                if directive.name == "glossary" and self._site.game:
                    yield from self._terms(page, self._site.game)
                elif directive.name in ("table", "row"):
                    yield from self._rows(directive, entry)
                elif directive.kind.shows_cards and self._site.game:
                    yield from self._cards(directive, entry, self._site.game)

    def _section(self, page: Page, section: Section, text: str) -> Entry:
        link, number = self._site.link(page), self._site.outline.number(page.name, section.id)
        is_top = section.heading is not None and section.heading.level == 1 and not section.is_rule
        trees = (page.text(each.text).elements[0] for each in section.all(Directive))
        captions = self._site.words(page, *trees)
        # A translation that has fallen behind still has the heading that its readers would seek.
        versions = (*self._site.pages.versions(page.name), page.translation)
        others = (each for each in versions if each and each is not page)
        entry = Entry(
            ("rule" if number else "card") if section.is_rule else "prose",
            url=link.url if is_top else f"{link.url}#{section.id}",
            title=page.heading_of(section),
            topic=link.title,
            text=text or captions,
            number=number,
            names=[
                o.heading_of(each) for o in others for each in o.sections if each.id == section.id
            ],
            asides=[captions] if text and captions else [],
        )
        if section.is_rule:
            entry.names.append(section.id.replace("-", " "))
        return entry

    def _passage(self, page: Page, body: list[HtmlElement], listings: set[HtmlElement]) -> str:
        """Its sentences, and then on a second line its tables and lists of links, if it has any."""
        listed = (each for block in body for each in block.iter() if each in listings)
        lines = self._site.words(page, *body, without=listings), self._site.words(page, *listed)
        return "\n".join(filter(None, lines))

    def _terms(self, page: Page, game: Game) -> Iterator[Entry]:
        link = self._site.link(page)
        glossaries = [game.glossary(language) for language in game.languages]
        for term in game.glossary(self._language).values():
            definition = game.definition(term.id, self._language)
            url, text = f"{link.url}#term-{term.id}", self._site.words(page, definition.elements[0])
            entry = Entry("term", url, term.term, link.title, text)
            entry.names = [each[term.id].term for each in glossaries if term.id in each]
            self._note_links(entry, page, definition.elements[:1])
            if not any(definition.links()):
                named = (rule for rule in self._rules if f"-{term.id}-" in f"-{rule}-")
                entry.rules = [self._rules[rule].url for rule in named]
            yield entry

    def _rows(self, directive: Directive, section: Entry) -> Iterator[Entry]:
        """A row of a table with filters is found by itself. Any other is part of its section."""
        content = self._site.contents.of(directive, self._language)
        if directive.name == "row":
            section.asides.append(" ".join(cell for _, cell in content["facts"]))
            return
        for row in content["chart"].rows:
            if row.facets:
                facts = zip(content["chart"].columns[1:], row.cells[1:], strict=True)
                text = " · ".join(f"{column}: {cell}" for column, cell in facts if cell)
                names = [row.keywords]
                yield Entry("row", section.url, row.cells[0], section.topic, text, names=names)
            else:
                section.asides.append(" ".join(row.cells))

    def _cards(self, directive: Directive, section: Entry, game: Game) -> Iterator[Entry]:
        """Each is found at its address alone, which may be its section's."""
        cards = game.cards[self._language]
        for card in cards.at(directive):
            face = cards.faces[card]
            faces = (face, *(each.faces[card] for each in game.cards.values()))
            names = list(dict.fromkeys(n for each in faces for n in (each.name, *each.aliases)))
            if cards.homes[card].is_whole_section:
                section.exact = names
                section.names += names
                section.asides.append(self._face_text(face))
            else:
                url, text = self._site.card(self._language, card), self._face_text(face)
                yield Entry("row", url, face.name, section.topic, text, names=names, exact=names)

    def _face_text(self, face: CardFace) -> str:
        say = partial(self._site.phrase, self._language)
        figures = (f"{label}: {value}" for label, value in face.figures.items())
        facts = (f"{key}: {', '.join(map(say, each))}" for key, each in face.facts.items() if each)
        text, tags = "".join(map(say, face.phrases)), map(say, face.tags)
        return " · ".join(filter(None, (text, *face.type_line, *figures, *facts, *tags)))

    def _note_links(self, entry: Entry, page: Page, body: Iterable[HtmlElement]) -> None:
        for link in (each for block in body for each in block.iterfind(".//a[@href]")):
            url = self._site.resolve(Link(link.attrib["href"]), page)
            self._links.append((entry, url, "" if cited_rule(link) else words(link)))

    def _follow_links(self) -> None:
        """Tie each rule to the cases, mistakes and terms that explain it, and lend it their words.

        They put the rule as a player would, which its own text seldom does.
        """
        rules = {link.url for link in self._rules.values()}
        for source, url, label in self._links:
            if (target := self._by_url.get(url)) is None:
                continue
            if url in rules:
                if label and label != target.title:
                    target.asides.append(label)
                if source.url not in rules:
                    source.rules.append(url)
            elif source.url in rules and label == target.title and "#" in url:
                target.rules.insert(0, source.url)  # The rule lists it among its cases.
        for entry in self._all:
            entry.rules = list(dict.fromkeys(entry.rules))
            for rule in (self._by_url[url] for url in entry.rules[:1]):
                if entry.title not in rule.text:
                    rule.asides.append(entry.title)

    def _add_verdicts(self, game: Game) -> None:
        """Lend each rule what the engine says when the examples apply it, or break it."""
        messages = game.box.ruleset.words(self._language).messages
        for told in (each for name in game.examples for each in game.run(name).story()):
            if rule := self._rules.get(told.rule):
                kind = "refusals" if isinstance(told, Refusal) else "events"
                message = re.sub(r"{.*?}", " ", messages.get(f"{kind}.{told.kind}", ""))
                self._by_url[rule.url].asides.append(message)
