"""All the real cards, and each practice deck, as the site shows them."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from insuto.core import CardFace, Link, Words
from insuto.games.wars_tcg.card_text import MARKS, keyword_text, keywords, linked_text, type_line
from insuto.games.wars_tcg.cards import CARD_TYPES, Card
from insuto.games.wars_tcg.catalogue import CARDS, REAL_CARDS
from insuto.games.wars_tcg.practice import PRACTICE_DECKS
from insuto.games.wars_tcg.rules.in_play import FORCES
from insuto.games.wars_tcg.telling import readings, tags

_MARK_RULES = {"unique": "unique", "dot": "dot-cards"}
_KEYWORD_RULES = {"inverted": "inverter"}
"""Any other keyword's rule has the keyword's own id."""


def _face(card: Card, words: Words) -> CardFace:
    labels = [trait for trait in card.traits if trait not in ("Fighter", "Capital")]
    origin = f"{card.set} {card.number}" if card.number else words.say("faces.practice")
    is_location = card.is_a("location")
    facts: dict[str, list[str | Link]] = {
        "needs": [Link("rule:support-cost", _support(card, words))] if card.support else [],
        "gives": [words.name(card.support_icon)] if card.support_icon else [],
        "labels": [*labels],
        "reading": [*readings(card, words)],
        "copies": [*_copies(card, words)],
    }
    return CardFace(
        card.number or card.id,
        words.name(card.id),
        type_line=[type_line(card, words), *[words.name(card.faction)] * (not is_location), origin],
        figures={words.say(f"faces.{key}"): value for key, value in _figures(card)},
        text=linked_text(card, words),
        facts={words.say(f"faces.{key}"): each for key, each in facts.items()},
        tags=list(_tags(card, words)),
        facets=_facets(card, words),
        aliases=[card.number] if card.number else [],
        css_class=f"wt-{card.subtype if is_location else card.faction}",
    )


def _support(card: Card, words: Words) -> str:
    return words.say("faces.support", faction=card.faction, icons=card.support)


def _copies(card: Card, words: Words) -> Iterator[str]:
    for seat, deck in PRACTICE_DECKS.items():
        if copies := deck.count(card.id):
            yield words.say("faces.in_deck", seat=seat, copies=copies)


def _sides(card: Card) -> tuple[Card, ...]:
    return (card, card.inverted) if card.inverted else (card,)


def _figures(card: Card) -> Iterator[tuple[str, int | str]]:
    yield "destiny", card.destiny
    if card.is_a("location"):
        yield from (("own_icons", card.own_icons), ("opponent_icons", card.opponent_icons))
        return
    yield "cost", card.cost
    for figure in ("power", "tactics", "defense") if card.is_a(*FORCES) else ():
        yield figure, "⇄".join(str(getattr(side, figure)) for side in _sides(card))
    if card.is_a("ship"):
        yield "capacity", card.capacity


def _tags(card: Card, words: Words) -> Iterator[Link]:
    if card.mark:
        mark = f"{MARKS[card.mark]} {words.say(f'faces.{card.mark}')}"
        yield Link(f"rule:{_MARK_RULES[card.mark]}", mark)
    upright, *inverted = (
        dict(zip(keyword_text(side, words), keywords(side), strict=True)) for side in _sides(card)
    )
    for said, keyword in upright.items():
        yield _keyword(keyword, said)
    for said, keyword in (each for side in inverted for each in side.items()):
        if said not in upright:
            yield _keyword(keyword, f"{words.say('faces.when_inverted')}{said}")


def _keyword(keyword: str, said: str) -> Link:
    return Link(f"rule:{_KEYWORD_RULES.get(keyword, keyword)}", said)


def _facets(card: Card, words: Words) -> dict[str, dict[str, str]]:
    kind = card.subtype if card.is_a("location") else card.type
    faction = card.support_icon or card.faction
    found = (keyword for side in _sides(card) for keyword in keywords(side))
    return {
        "type": {kind: words.say(f"card.types.{kind}")},
        "faction": {faction: words.name(faction)},
        "cost": {} if card.is_a("location") else {str(card.cost): str(card.cost)},
        "destiny": {str(card.destiny): str(card.destiny)},
        "keyword": {each: words.say(f"faces.keyword-names.{each}") for each in found},
        "does": {each: words.say(f"does.{each}") for each in tags(card)},
        "set": {card.set: card.set} if card.set else {},
    }


def _practice_deck(seat: str, words: Words) -> list[CardFace]:
    cards = map(CARDS.__getitem__, dict.fromkeys(PRACTICE_DECKS[seat]))
    return [_face(card, words) for card in sorted(cards, key=lambda c: CARD_TYPES.index(c.type))]


FACES: dict[str, Callable[[Words], Iterable[CardFace]]] = {
    "real": lambda words: [_face(card, words) for card in REAL_CARDS.values()],
    **{f"{seat}-deck": partial(_practice_deck, seat) for seat in PRACTICE_DECKS},
}
