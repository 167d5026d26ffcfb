"""What a search can find: each section, each glossary term, and each row of a long table."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal

from insuto.core import Refusal, Table
from insuto.site.listings import chart_of
from insuto.site.model import Site, plain
from insuto.site.search.prose import Passage, read
from insuto.verify import Directive, Game, Page, Prose, Section

Kind = Literal["rule", "card", "prose", "term", "row"]
"""A card is a rule with no number."""

UNSEARCHED = {"coverage", "progress", "rulebook"}
"""Directives that only list what is found elsewhere. Their sections are left out."""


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
    asides: list[str] = field(default_factory=list)
    """More words that find it: its captions, and what is said of it elsewhere."""
    rules: list[str] = field(default_factory=list)
    """The URLs of the rules that it explains, the chief one first."""


class Entries:
    """Those of one game, or of the pages that belong to none, in one language."""

    def __init__(self, site: Site, game: str | None, language: str) -> None:
        self._site, self._game, self._language = site, game, language
        self._rules = site.rules(game, language) if game else {}
        self._links: list[tuple[Entry, str, str]] = []
        pages = [page for page in site.outline(language) if page.game == game]
        self._all = [entry for page in pages for entry in self._of_page(page)]
        self._by_url = {entry.url: entry for entry in reversed(self._all)}
        self._follow_links()
        if game:
            self._add_verdicts(site.games[game])

    def __iter__(self) -> Iterator[Entry]:
        """A row that only repeats a section's title, as in a list of cards, is left out."""
        titles = {entry.title for entry in self._all if entry.kind in ("rule", "card")}
        return (each for each in self._all if each.kind != "row" or each.title not in titles)

    def _of_page(self, page: Page) -> Iterator[Entry]:
        for section in page.sections:
            directives = list(section.all(Directive))
            if section.heading is None or any(each.name in UNSEARCHED for each in directives):
                continue
            yield (entry := self._section(page, section))
            for directive in directives:
                if directive.name == "glossary":
                    yield from self._terms(page)
                elif directive.name in ("table", "row"):
                    yield from self._rows(directive, entry)

    def _section(self, page: Page, section: Section) -> Entry:
        link, number = self._site.link(page), self._site.layout.number(page.name, section.id)
        is_top = section.heading is not None and section.heading.level == 1 and not section.is_rule
        text = self._read(section.all(Prose))
        captions = self._read(each.text for each in section.all(Directive))
        versions = self._site.report.pages.versions(page.name)
        twins = (each for other in versions if other is not page for each in other.sections)
        entry = Entry(
            ("rule" if number else "card") if section.is_rule else "prose",
            url=link.url if is_top else f"{link.url}#{section.id}",
            title=_title(section),
            topic=link.title,
            text=text.text or captions.text,
            number=number,
            names=[_title(each) for each in twins if each.id == section.id],
            asides=[captions.text] if text.text and captions.text else [],
        )
        if section.is_rule:
            entry.names.append(section.id.replace("-", " "))
        self._note_links(entry, page, text)
        return entry

    def _terms(self, page: Page) -> Iterator[Entry]:
        game, link = self._site.games[page.game or ""], self._site.link(page)
        glossaries = [game.glossary(language) for language in self._site.interface]
        for term in game.glossary(self._language).values():
            definition = self._read([Prose(term.definition, 1)])
            entry = Entry(
                "term", f"{link.url}#term-{term.id}", term.term, link.title, definition.text
            )
            entry.names = [each[term.id].term for each in glossaries if term.id in each]
            self._note_links(entry, page, definition)
            if not definition.links:
                named = (rule for rule in self._rules if f"-{term.id}-" in f"-{rule}-")
                entry.rules = [self._rules[rule].url for rule in named]
            yield entry

    def _rows(self, directive: Directive, section: Entry) -> Iterator[Entry]:
        """A row of a table with filters is found by itself. Any other is part of its section."""
        box = self._site.games[self._game or ""].box
        name, *wanted = directive.arguments
        chart = chart_of(box.charts[name], box.ruleset.words(self._language))
        for row in (each for each in chart.rows if not wanted or each.id in wanted):
            if row.facets and not wanted:
                facts = zip(chart.columns[1:], row.cells[1:], strict=True)
                text = " · ".join(f"{column}: {cell}" for column, cell in facts if cell)
                names = [row.keywords]
                yield Entry("row", section.url, row.cells[0], section.topic, text, names=names)
            else:
                section.asides.append(" ".join(row.cells))

    def _read(self, proses: Iterable[Prose]) -> Passage:
        markdown = "\n\n".join(each.text for each in proses)
        return read(markdown, self._site.spaces_words(self._language))

    def _note_links(self, entry: Entry, page: Page, passage: Passage) -> None:
        for target, words in passage.links:
            if rule := self._rules.get(target.removeprefix("rule:")):
                self._links.append((entry, rule.url, words))
            else:
                path, mark, anchor = target.partition("#")
                name = posixpath.normpath(posixpath.join(posixpath.dirname(page.name), path))
                url = self._site.url(self._language, name if path else page.name)
                self._links.append((entry, url + mark + anchor, words))

    def _follow_links(self) -> None:
        """Tie each rule to the cases, mistakes and terms that explain it, and lend it their words.

        They put the rule as a player would, which its own text seldom does.
        """
        rules = {link.url for link in self._rules.values()}
        for source, url, words in self._links:
            if (target := self._by_url.get(url)) is None:
                continue
            if url in rules:
                if words != target.title:
                    target.asides.append(words)
                if source.url not in rules:
                    source.rules.append(url)
            elif source.url in rules and words == target.title and "#" in url:
                target.rules.insert(0, source.url)  # The rule lists it among its cases.
        for entry in self._all:
            entry.rules = list(dict.fromkeys(entry.rules))
            for rule in (self._by_url[url] for url in entry.rules[:1]):
                if entry.title not in rule.text:
                    rule.asides.append(entry.title)

    def _add_verdicts(self, game: Game) -> None:
        """Lend each rule what the engine says when the examples apply it, or break it."""
        messages = game.box.ruleset.words(self._language).messages
        tables = (table for name in game.examples for table in game.run(name).trace.all(Table))
        for told in (each for table in tables for each in table.story()):
            if rule := self._rules.get(told.rule):
                kind = "refusals" if isinstance(told, Refusal) else "events"
                message = re.sub(r"{.*?}", " ", messages.get(f"{kind}.{told.kind}", ""))
                self._by_url[rule.url].asides.append(message)


def _title(section: Section) -> str:
    return plain(section.heading.title.text) if section.heading else ""
