"""`@card`, `@cards` and `@finder`: cards' faces, each at its address or leading to it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from insuto.core import CardFace
from insuto.pages.blocks import Directive, Prose
from insuto.pages.tree import body_under
from insuto.site.context import Context
from insuto.site.directives.listings import Menu, numbers_first
from insuto.verify.cards import GROUP, Home
from insuto.verify.directives.contents import Content
from insuto.verify.game import Game

LONGEST_OPEN = 12
"""A finder of more cards than this starts folded, unless nothing comes after it."""


@dataclass(frozen=True)
class ShownCard:
    """A card, as one directive shows it."""

    face: CardFace
    other_names: dict[str, str]
    """By language."""
    url: str
    anchor: str = ""
    """Its id, if the face itself is what the URL leads to."""
    summary: str = ""
    """What its section says that it does, if the face does not."""
    rulings: str = ""
    """The URL of the section that is about it, unless that follows the face."""
    is_headed: bool = False
    """Whether a heading has just given its name."""


def card(directive: Directive, context: Context) -> Content:
    return {"cards": _shown(context.content(directive)["ids"], directive, context)}


def group(directive: Directive, context: Context) -> Content:
    """Those that the page shows with their rulings are not repeated."""
    homes = context.game.cards[context.language].homes
    ids = (
        each
        for each in context.content(directive)["ids"]
        if homes[each].page is not context.page or homes[each].directive.name != "card"
    )
    return {"cards": _shown(ids, directive, context)}


def finder(directive: Directive, context: Context) -> Content:
    cards = context.game.cards[context.language]
    facets = {
        card: {facet: list(own) for facet, own in face.facets.items() if own}
        for card, face in cards.faces.items()
    }
    groups = {group: cards.group_label(group) for group in cards.groups}
    options: dict[str, dict[str, str]] = {}
    for group, members in cards.groups.items():
        for member in members:
            facets[member].setdefault(GROUP, []).append(group)
            for facet, own in cards.faces[member].facets.items():
                options.setdefault(facet, {}).update(own)
    menus = [Menu(key, cards.filter_label(key), numbers_first(own)) for key, own in options.items()]
    return {
        "cards": _shown(cards.faces, directive, context),
        "menus": [Menu(GROUP, context.ui.say("finder.group"), groups), *menus],
        "facets": facets,
        "is_open": len(facets) <= LONGEST_OPEN or list(context.page.blocks)[-1] is directive,
    }


def _shown(ids: Iterable[str], directive: Directive, context: Context) -> list[ShownCard]:
    return [_show(each, directive, context) for each in ids]


def _show(card: str, directive: Directive, context: Context) -> ShownCard:
    game, cards = context.game, context.game.cards[context.language]
    face, home, url = cards.faces[card], cards.homes[card], context.address(f"card:{card}")
    shown = ShownCard(face, other_names(game, context.language, card), url)
    has_section = home.directive.name == "card"
    if home.directive is not directive:
        summary = _summary(home, context) if home.is_whole_section and not face.text else ""
        return replace(shown, summary=summary, rulings=url if has_section else "")
    if home.is_whole_section:
        return replace(shown, is_headed=home.page.heading_of(home.section) == face.name)
    before = home.section.blocks[: home.section.blocks.index(directive)]
    is_under_rulings = has_section and any(isinstance(each, Prose) for each in before)
    return replace(
        shown,
        anchor="" if context.is_printed else cards.anchor(card),
        rulings=f"#{home.section.id}" if is_under_rulings else "",
    )


def other_names(game: Game, language: str, card: str) -> dict[str, str]:
    """By language, where they differ. Many play an edition in another language than they read."""
    languages = {cards.faces[card].name: code for code, cards in game.cards.items()}
    own = game.cards[language].faces[card].name
    return {code: name for name, code in languages.items() if name != own}


def _summary(home: Home, context: Context) -> str:
    """The first paragraph of a card's section."""
    body = body_under(home.page.rendered.headings[home.section.line])
    return context.site.words(home.page, *[each for each in body if each.tag == "p"][:1])
