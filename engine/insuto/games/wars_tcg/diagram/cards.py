"""A whole card, as it is held in the hand."""

from functools import cache

from insuto.core import Words
from insuto.core.drawing import Content, Markup, Pen, about, bold, div, join, small, tag
from insuto.games.wars_tcg.card_text import keyword_text, text, title, type_line
from insuto.games.wars_tcg.cards import Card
from insuto.games.wars_tcg.diagram.icons import energy_icons, glyph, strength, support_icons, tags
from insuto.games.wars_tcg.rules.in_play import FORCES
from insuto.games.wars_tcg.rules.strength import Figures


def printed(card: Card) -> Figures:
    return Figures(card.power, card.tactics, card.defense)


def shape(card: Card) -> str:
    return card.subtype if card.is_a("location") else card.type


def face(card: Card, pen: Pen) -> Content:
    """If the pen has signs, it is drawn large, with a letter beside each of those parts."""
    words, is_location = pen.words, card.is_a("location")

    def corner(name: str, value: int) -> Content:
        return tag("b", f"wt-{name}", value, spoken=pen.say(name, value=value)), pen.sign(name)

    def line(name: str, *content: Content) -> Markup:
        inner = join(content)
        return inner and div(f"wt-line wt-{name}", inner, pen.sign(name))

    # A long title may break after its region.
    name = title(card, words).replace("/", "/\N{ZERO WIDTH SPACE}")
    cost = None if is_location else corner("cost", card.cost)
    head = div("kit-head", cost, bold(name, pen.sign("title")), corner("destiny", card.destiny))
    support = support_icons(pen, card.faction, card.support)
    kind = small(type_line(card, words), card.number)
    art = div("wt-art", line("needs", support), glyph(shape(card)))
    other_way = (
        (small(pen.say("inverted")), strength(pen, printed(card.inverted)))
        if card.inverted
        else None
    )
    body = (
        (art, line("type", kind)) if pen.signs else line("type", kind, support),
        line("strength", strength(pen, printed(card)) * card.is_a(*FORCES)),
        line("capacity", pen.say("capacity", capacity=card.capacity) * card.is_a("ship")),
        line("keywords", tags(keyword_text(card, words))),
        line("text", text(card, words)),
        line("inverted", other_way),
    )
    if not is_location:
        return head, body
    theirs = line("theirs", energy_icons(pen, card.opponent_icons, "opponent"))
    gives = card.support_icon and (support_icons(pen, card.support_icon), pen.sign("gives"))
    yours = energy_icons(pen, card.own_icons, "owner"), pen.sign("yours")
    return theirs, head, body, div("wt-line wt-yours", yours, gives)


@cache  # A table is redrawn at every move, with much the same cards.
def _plain_face(card: Card, words: Words) -> Markup:
    return join(face(card, Pen(words)), between=" ")


def whole_card(
    card: Card, pen: Pen, *more: Content, kind: str = "", changed: bool = False
) -> Markup:
    colour = shape(card) if card.is_a("location") else card.faction
    printing = face(card, pen) if pen.signs else _plain_face(card, pen.words)
    return div(f"kit-tile wt-card wt-{colour} {kind}", printing, more, changed=changed)


@cache
def close_look(card: Card, words: Words) -> Markup:
    """A "?" that shows the whole card."""
    pen = Pen(words)
    return about(pen.say("about", card=card.id), div("wt", whole_card(card, pen)))
