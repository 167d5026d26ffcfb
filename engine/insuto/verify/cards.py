"""A game's cards in one language: their faces, and the one place that each has in the pages."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from insuto.core import BadInput, Box, CardFace, Words
from insuto.core.deadline import within
from insuto.pages.blocks import Directive, Section
from insuto.pages.faults import Fault, Topic, suggest
from insuto.pages.page import Page
from insuto.verify.crashes import FAILURES, explain

GROUP, FIND = "group", "find"
"""The filters that every finder has."""
_ID = re.compile(r"[A-Za-z0-9_.-]+")


@dataclass(frozen=True)
class Home:
    """Where a card is shown with its rulings."""

    page: Page
    section: Section
    directive: Directive

    @property
    def is_whole_section(self) -> bool:
        """Whether the section opens with this card and has no other, so that they share an id."""
        cards = [each for each in self.section.all(Directive) if each.name == "card"]
        return bool(self.section.id) and cards == [self.directive] == [*self.section.blocks[1:2]]


class Cards:
    def __init__(self, box: Box[Any], words: Words, pages: Sequence[Page], limit: float) -> None:
        """`limit` is the seconds that the game's code may take over a group."""
        self._box, self._words = box, words
        self._pages = [page for page in pages if page.language == words.language]
        self.faces: dict[str, CardFace] = {}
        self.groups: dict[str, list[str]] = {}
        """The ids in each. A card may be in several."""
        self.problems: list[str] = []
        """What is wrong with the cards as the game declares them."""
        for group in box.cards:
            try:
                within(limit, partial(self._add, group))
            except FAILURES as error:
                unmade = f"the cards of `{group}` cannot be made in {words.language}"
                self.problems.append(f"{unmade}: {explain(error)}")
        self.problems = self.problems or list(self._broken_links())

    @cached_property
    def homes(self) -> dict[str, Home]:
        """A card's `@card`, or else the first `@cards` of its group, or else the `@finder`."""
        homes: dict[str, Home] = {}
        for name in ("card", "cards", "finder"):
            for home in self._showings[name]:
                for card in self._shown_by(home.directive):
                    homes.setdefault(card, home)
        return homes

    def at(self, directive: Directive) -> list[str]:
        """The cards whose home a directive is."""
        return [
            each for each in self._shown_by(directive) if self.homes[each].directive is directive
        ]

    def anchor(self, card: str) -> str:
        home = self.homes[card]
        return home.section.id if home.is_whole_section else f"card-{card}"

    @property
    def homeless(self) -> list[str]:
        """Until every page can be read, no card can be said to be missing from them."""
        is_known = all(page.is_readable for page in self._pages)
        return [card for card in self.faces if is_known and card not in self.homes]

    def filter_label(self, facet: str) -> str:
        return self._words.say(f"finder.filters.{facet}")

    def group_label(self, group: str) -> str:
        return self._words.say(f"finder.groups.{group}")

    def page_faults(self, page: Page) -> Iterator[Fault]:
        """A card, or a finder, in a second place; and a heading that has a card's anchor."""
        for name in ("card", "finder"):
            first: dict[tuple[str, ...], Home] = {}
            for home in self._showings[name]:
                line, arguments = home.directive.line, home.directive.arguments
                if (other := first.setdefault(arguments, home)) is not home and home.page is page:
                    written = " ".join((f"@{name}", *arguments))
                    where = other.page.where(other.directive.line)
                    yield page.fault(line, Topic.LINKS, f"`{written}` is at {where}; link to it")
        listed = (each for each in page.all(Directive) if each.kind.shows_cards)
        cards = (card for each in listed for card in self.at(each))
        anchors = {self.anchor(card) for card in cards if not self.homes[card].is_whole_section}
        for section in (each for each in page.sections if each.id in anchors):
            taken = f"`{section.id}` is a card's address; give the heading another id"
            yield page.fault(section.line, Topic.LINKS, taken)

    @cached_property
    def _showings(self) -> dict[str, list[Home]]:
        """By the directive's name."""
        showings = defaultdict(list)
        for page in self._pages:
            for section in page.sections:
                for each in section.all(Directive):
                    showings[each.name].append(Home(page, section, each))
        return showings

    def _shown_by(self, directive: Directive) -> list[str]:
        if directive.name == "finder":
            return list(self.faces)
        if directive.name == "cards":
            return self.groups.get(directive.arguments[0], [])
        return [each for each in directive.arguments if each in self.faces]

    def _add(self, group: str) -> None:
        self.groups[group] = []
        self.group_label(group)
        for face in self._box.cards[group](self._words):
            if not (_ID.fullmatch(face.id) and face.name):
                raise BadInput(f"`{face.id}` needs a name, and an id of letters, digits, _ . or -")
            if face.id in self.groups[group] or self.faces.setdefault(face.id, face) != face:
                raise BadInput(f"two cards have the id `{face.id}`; give each its own")
            if str in map(type, (face.type_line, face.tags, face.aliases, *face.facts.values())):
                raise BadInput(f"`{face.id}` has a string where a list belongs; put it in brackets")
            for facet in face.facets:
                if facet in (GROUP, FIND):
                    raise BadInput(f"the finder has its own filter `{facet}`; choose another id")
                self.filter_label(facet)
            self.groups[group].append(face.id)

    def _broken_links(self) -> Iterator[str]:
        rules = (f"rule:{rule}" for rule in self._box.ruleset.rules)
        known = {*rules, *(f"card:{card}" for card in self.faces)}
        sources = {link.target: card for card, each in self.faces.items() for link in each.links()}
        for target, card in sources.items():
            if target not in known:
                mend = suggest(target, known)
                yield f"the card `{card}` links to `{target}`, which is not there{mend}"


def card_faults(languages: Mapping[str, Cards], source: Path) -> Iterator[Fault]:
    """What is wrong with a game's cards as a whole. It is reported at the game's `source`."""
    problems = [each for cards in languages.values() for each in cards.problems]
    everywhere = {card: None for cards in languages.values() for card in cards.faces}
    for code, cards in () if problems else languages.items():
        if lacking := [card for card in everywhere if card not in cards.faces]:
            problems.append(f"there is no card `{lacking[0]}` in {code}; use one id everywhere")
        if cards.homeless:
            nowhere = f"no page in {code} shows the card `{cards.homeless[0]}`"
            problems.append(f"{nowhere}; add `@finder` to one")
    return (Fault(source, 1, Topic.ENGINE, each) for each in problems)
