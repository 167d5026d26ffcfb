"""A card's type line, keywords and text in words, from the same data that the rules act on."""

import re
from functools import cache

from insuto.core import Link, Words, verbatim
from insuto.games.wars_tcg.cards import Card
from insuto.games.wars_tcg.telling import tell

MARKS = {"unique": "◆", "dot": "•", "": ""}
_SHAPES = ("site", "sector", "fighter", "capital")
_WITH_A_VALUE = ("size", "transport", "piloting", "quickdraw", "captain")
_PLAIN = ("scouting", "unlimited", "encampment", "inverted")


def title(card: Card, words: Words) -> str:
    return MARKS[card.mark] + words.name(card.id)


def type_line(card: Card, words: Words) -> str:
    """Such as "Site", "Order (lost)" or "Weapon (character)"."""
    if shape := next(filter(card.is_a, _SHAPES), None):
        return words.say(f"card.types.{shape}")
    kind = words.say(f"card.types.{card.type}")
    if not card.subtype:
        return kind
    subtype = words.say(f"card.subtypes.{card.subtype.replace(' ', '_')}")
    return words.say("card.type-line", type=verbatim(kind), subtype=verbatim(subtype))


def keywords(card: Card) -> list[str]:
    """The fields in which a card differs from one with no keyword."""
    plain = Card(card.id, card.type)
    return [key for key in (*_WITH_A_VALUE, *_PLAIN) if getattr(card, key) != getattr(plain, key)]


def keyword_text(card: Card, words: Words) -> list[str]:
    return [
        words.say(f"card.keywords.{key}", value=getattr(card, key) if key in _WITH_A_VALUE else 0)
        for key in keywords(card)
    ]


def text(card: Card, words: Words) -> str:
    return tell(card, words)


def linked_text(card: Card, words: Words) -> list[str | Link]:
    """The first mention of each term that has a rule of its own leads there."""
    said, found = tell(card, words), []
    for key, pattern in _terms(words):
        if match := pattern.search(said):
            found.append((*match.span(), key))
    pieces: list[str | Link] = []
    done = 0
    for start, end, rule in sorted(found):
        pieces += (said[done:start], Link(f"rule:{rule}", said[start:end]))
        done = end
    return [each for each in (*pieces, said[done:]) if each]


@cache
def _terms(words: Words) -> list[tuple[str, re.Pattern[str]]]:
    links = ((key.rpartition("."), pattern) for key, pattern in words.messages.items())
    return [(rule, re.compile(p, re.I)) for (table, _, rule), p in links if table == "text.links"]
