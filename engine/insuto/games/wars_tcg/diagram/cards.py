"""A whole card, as it is held in the hand."""

from collections.abc import Mapping
from html import escape

from insuto.core import Words, say
from insuto.games.wars_tcg.card_text import keyword_text, text, title, type_line
from insuto.games.wars_tcg.cards import Card
from insuto.games.wars_tcg.diagram.symbols import (
    energy_icons,
    figures,
    glyph,
    part,
    sign,
    spoken,
    support_icons,
    tags,
)
from insuto.games.wars_tcg.rules.in_play import FORCES
from insuto.games.wars_tcg.rules.strength import Figures


def printed(card: Card) -> Figures:
    return Figures(card.power, card.tactics, card.defense)


def shape(card: Card) -> str:
    return card.subtype if card.is_a("location") else card.type


def face(card: Card, words: Words, signs: Mapping[str, str] | None = None) -> str:
    """With `signs`, it is drawn large, with a letter beside each of those parts."""
    marks = signs or {}

    def corner(name: str, value: int) -> str:
        label = spoken("img", say(words, name, value=value))
        return f'<b class="wt-{name}"{label}>{value}</b>{sign(marks, name)}'

    def line(name: str, content: str) -> str:
        return part(f"line {name}", content, sign(marks, name) if content else "")

    is_location = card.is_a("location")
    # A long title may break after its region.
    name = escape(title(card, words)).replace("/", "/\N{ZERO WIDTH SPACE}")
    head = part(
        "head",
        "" if is_location else corner("cost", card.cost),
        f'<b class="wt-title">{name}{sign(marks, "title")}</b>',
        corner("destiny", card.destiny),
    )
    support = support_icons(words, card.faction, card.support)
    kind = f"<small>{escape(type_line(card, words))} {card.number}</small>"
    if signs is None:
        middle = line("type", kind + support)
    else:
        middle = part("art", line("needs", support), glyph(shape(card))) + line("type", kind)
    capacity = say(words, "capacity", capacity=card.capacity) * card.is_a("ship")
    body = (
        line("strength", figures(words, printed(card)) * card.is_a(*FORCES)),
        line("capacity", capacity),
        line("keywords", tags(map(escape, keyword_text(card, words)))),
        line("text", escape(text(card, words))),
        line("inverted", _other_way_up(card.inverted, words) if card.inverted else ""),
    )
    if not is_location:
        return "".join((head, middle, *body))
    theirs = line("theirs", energy_icons(words, card.opponent_icons, "opponent"))
    gives = support_icons(words, card.support_icon) + sign(marks, "gives") * bool(card.support_icon)
    yours = energy_icons(words, card.own_icons, "owner") + sign(marks, "yours")
    return "".join((theirs, head, middle, *body, part("line yours", yours, gives)))


def whole_card(card: Card, content: str, kind: str = "", attributes: str = "") -> str:
    colour = shape(card) if card.is_a("location") else card.faction
    return part(f"card {colour} {kind}", content, attributes=attributes)


def _other_way_up(card: Card, words: Words) -> str:
    return f"<small>{say(words, 'inverted')}</small>{figures(words, printed(card))}"
