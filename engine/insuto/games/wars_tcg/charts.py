"""The tables of cards: all the real ones, and each practice deck."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from insuto.core import Chart, Row, Words
from insuto.games.wars_tcg.card_text import keyword_text, keywords, text, title, type_line
from insuto.games.wars_tcg.cards import CARD_TYPES, Card
from insuto.games.wars_tcg.catalogue import CARDS, REAL_CARDS
from insuto.games.wars_tcg.practice import PRACTICE_DECKS
from insuto.games.wars_tcg.rules.in_play import FORCES

_COLUMNS = ("card", "type", "faction", "cost", "destiny", "figures")


def _real_cards(words: Words) -> Chart:
    rows = [
        Row(
            card.number,
            (*_cells(card, words), card.number),
            facets=_facets(card, words) | {words.say("charts.set"): [card.set]},
            keywords=" ".join(card.traits),
        )
        for card in REAL_CARDS.values()
    ]
    return Chart(_headings(words, "keywords", "number"), rows)


def _practice_deck(seat: str, words: Words) -> Chart:
    deck = Counter(PRACTICE_DECKS[seat])
    cards = sorted(map(CARDS.__getitem__, deck), key=lambda card: CARD_TYPES.index(card.type))
    rows = [
        Row(card.id, (*_cells(card, words), str(deck[card.id])), facets=_facets(card, words))
        for card in cards
    ]
    return Chart(_headings(words, "abilities", "copies"), rows)


def _headings(words: Words, *last: str) -> list[str]:
    return [words.say(f"charts.{column}") for column in (*_COLUMNS, *last)]


def _cells(card: Card, words: Words) -> tuple[str, ...]:
    faction = words.name(card.faction)
    if card.support:
        faction = words.say("charts.needs", faction=card.faction, icons=card.support)
    elif card.support_icon:
        faction = words.say("charts.gives", faction=card.support_icon)
    listed = words.say("lists.separator").join(keyword_text(card, words))
    return (
        title(card, words),
        type_line(card, words),
        faction,
        "" if card.is_a("location") else str(card.cost),
        str(card.destiny),
        _figures(card, words),
        " — ".join(filter(None, (listed, text(card, words)))),
    )


def _figures(card: Card, words: Words) -> str:
    if card.is_a("location"):
        return words.say("charts.icons", own=card.own_icons, other=card.opponent_icons)
    if not card.is_a(*FORCES):
        return ""
    sides = (card, card.inverted) if card.inverted else (card,)
    figures = " ⇄ ".join(f"{side.power}/{side.tactics}/{side.defense}" for side in sides)
    return figures + words.say("charts.capacity", capacity=card.capacity) * card.is_a("ship")


def _facets(card: Card, words: Words) -> dict[str, list[str]]:
    kind = card.subtype if card.is_a("location") else card.type
    found = dict.fromkeys((*keywords(card), *(keywords(card.inverted) if card.inverted else ())))
    facets = {
        "type": [words.say(f"card.types.{kind}")],
        "faction": [words.name(card.support_icon or card.faction)],
        "cost": [] if card.is_a("location") else [str(card.cost)],
        "destiny": [str(card.destiny)],
        "keyword": [words.say(f"charts.keyword-names.{each}") for each in found],
    }
    return {words.say(f"charts.{name}"): labels for name, labels in facets.items()}


CHARTS: dict[str, Callable[[Words], Chart]] = {
    "cards": _real_cards,
    **{f"{seat}-deck": partial(_practice_deck, seat) for seat in PRACTICE_DECKS},
}
