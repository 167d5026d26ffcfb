"""Checks that every link and anchor resolves."""

import posixpath
import re
from collections.abc import Collection, Iterator
from functools import cache, partial

from insuto.pages.blocks import Directive
from insuto.pages.faults import Fault, Topic, brief, suggest
from insuto.pages.page import Page
from insuto.pages.pages import Pages
from insuto.pages.raw_syntax import text_problems
from insuto.pages.text import MOST_REPEATS, Link, Text
from insuto.pages.tree import cited_rule
from insuto.verify.game import Game, Place, load_game

_OUTSIDE = ("http", "https", "mailto", "tel", "data")
_OWN = ("rule", "example", "card")


class Links:
    """For the pages of one game, or with None for those of no game or of one that is broken."""

    def __init__(self, pages: Pages, game: Game | None) -> None:
        self._pages = pages
        self._game = game
        self._anchors: dict[Page, set[str]] = {}
        self._other_game = cache(partial(load_game, pages=pages))  # Each `@card` of a page asks.

    def faults(self, page: Page) -> Iterator[Fault]:
        found = [(text, link) for text in page.texts() for link in text.links()]
        # A `[label]: target` line is held to its word even while nothing uses it.
        used = {link.target for _, link in found}
        defined = (target for target, _ in page.rendered.references.values())
        found += [(page.texts()[0], Link(each)) for each in defined if each not in {"", *used}]
        for text, link in found:
            if link.nth < MOST_REPEATS and (wrong := self._wrong(link, page)):
                yield page.fault(_line(text, link), Topic.LINKS, wrong)
        yield from _wordless_titles(page)

    def place(self, link: Link, page: Page) -> Place | None:
        """The section that an ordinary link leads to."""
        found = None if link.scheme else self._page_at(link, page)
        sections = found.sections if found and link.anchor else ()
        return next((Place(found, s) for s in sections if found and s.id == link.anchor), None)

    def _wrong(self, link: Link, page: Page) -> str | None:
        if link.scheme in _OWN and page.game and self._game is None:
            return None  # the engine failed to load, which is a fault already
        if link.scheme:
            return _wrong_address(link, page.language, self._game)
        if link.target.startswith("//"):
            return None
        if not link.target or link.target.startswith("/"):
            nowhere = f"`{brief(link.target)}` leads nowhere on a site under a sub-path"
            return f"{nowhere}; give a relative `.md` path"
        if (found := self._page_at(link, page)) is None:
            return self._wrong_file(link, page)
        if link.anchor and found.is_readable and link.anchor not in (known := self._ids(found)):
            if note := link.anchor.partition("fnref:")[2]:
                return f"no paragraph refers to the footnote `[^{note}]`; cite it, or remove it"
            return f"{found.name} has no anchor `{link.anchor}`{suggest(link.anchor, known)}"
        return None

    def _page_at(self, link: Link, page: Page) -> Page | None:
        return self._pages.at(self._pages.target(link, page))

    def _wrong_file(self, link: Link, page: Page) -> str | None:
        here, prefix = self._pages.path_of(page), self._pages.project.prefixes[page.language]
        if self._pages.target(link, page) in self._pages.files:
            return None
        known = (each for each in self._pages.files if each.startswith(prefix))
        nearby = (posixpath.relpath(each, posixpath.dirname(here) or ".") for each in known)
        file = brief(link.target.partition("#")[0])
        return f"there is no `{file}` among the pages{suggest(file, nearby)}"

    def _ids(self, page: Page) -> set[str]:
        if page not in self._anchors:
            ids = {section.id for section in page.sections}
            ids.update(page.rendered.tree.xpath(".//@id | .//a/@name", smart_strings=False))
            for directive in page.all(Directive):
                if directive.example:
                    ids.add(f"example-{directive.example}")
                elif directive.name == "glossary" and (game := self._game_of(page)):
                    ids.update(f"term-{term}" for term in game.glossary(page.language))
                elif directive.kind.shows_cards and (game := self._game_of(page)):
                    cards = game.cards[page.language]
                    ids.update(cards.anchor(each) for each in cards.at(directive))
            self._anchors[page] = ids
        return self._anchors[page]

    def _game_of(self, page: Page) -> Game | None:
        if page.game is None or (self._game and self._game.id == page.game):
            return self._game
        other = self._other_game(page.game)
        return other if isinstance(other, Game) else None


def definition_faults(game: Game) -> Iterator[Fault]:
    """A definition is shown on whichever page has the glossary, so its links cannot be relative."""
    by_path = "a definition cannot link by path; use `rule:` or `example:`"
    for code, messages in game.words_files.messages.items():
        for term in game.glossary(code):
            if message := messages.get(f"glossary.{term}.definition"):
                text = game.definition(term, code)
                yield from (Fault(message.path, *problem) for problem in text_problems(text))
                for _ in text.claims:
                    yield message.fault(Topic.CLAIMS, "a claim is made on a page; link to its rule")
                for link in text.links():
                    if wrong := _wrong_address(link, code, game) if link.scheme else by_path:
                        yield message.fault(Topic.LINKS, wrong)


def _wordless_titles(page: Page) -> Iterator[Fault]:
    """Links take their words from titles, so a title cannot take its words from a link."""
    front = (prose for section in page.sections for prose in section.front_matter.values())
    titles = {prose.line: page.text(prose).elements[0] for prose in front} | page.rendered.headings
    for line, title in titles.items():
        for rule in filter(None, map(cited_rule, title.iter("a"))):
            wordless = f"`[](rule:{rule})` has no words in a heading or front matter; write them"
            yield page.fault(line, Topic.LINKS, wordless)


def _line(text: Text, link: Link) -> int:
    written = re.sub("^#fnref:(.+)", r"[^\1]:", link.target)  # A footnote links back by itself.
    return text.line_of(written, link.nth, r"(?<![\w/.])", r"(?![\w#./-])") or text.line


def _wrong_address(link: Link, language: str, game: Game | None) -> str | None:
    """What is wrong with a link of the form `scheme:name`, if anything is."""
    scheme, _, name = link.target.partition(":")
    if scheme.lower() in _OUTSIDE:
        return None
    if scheme not in _OWN:
        return f"`{scheme}:` is no kind of link{suggest(f'{scheme}:', (f'{s}:' for s in _OWN))}"
    if game is None:
        return f"`{scheme}:` links work only in a game's pages; link to the page by its path"
    known: Collection[str] = game.box.ruleset.rules if scheme == "rule" else game.examples
    if scheme == "card":
        if game.cards[language].problems:
            return None  # a fault already
        known = game.cards[language].faces
    if name not in known:
        return f"there is no {scheme} `{brief(name)}`{suggest(name, known)}"
    if not game.is_readable:
        return None
    if scheme == "rule" and not game.rule_place(name, language):
        return f"the rule `{name}` has no section in {language} to link to; write one"
    if scheme == "example" and not game.example_place(name, language):
        return f"no page in {language} shows `{name}`; add `@example {name}` to one"
    return None
