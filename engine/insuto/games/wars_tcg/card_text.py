"""A card's type line, keywords and text in words, from the same data that the rules act on."""

from collections.abc import Iterator
from dataclasses import asdict

from insuto.core import Words, verbatim
from insuto.games.wars_tcg.cards import Ability, Card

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
    """Only practice cards have any."""
    return words.say("card.between-sentences").join(_sentences(card, words))


def _sentences(card: Card, words: Words) -> Iterator[str]:
    if card.immune:
        yield words.say("card.immune")
    for kind, amount in asdict(card.bonus).items():
        if amount:
            yield words.say(f"card.bonuses.{kind}", amount=amount)
    if card.ability:
        yield _ability(card.ability, words, is_in_play=not card.is_a("order", "interrupt"))


def _ability(ability: Ability, words: Words, *, is_in_play: bool) -> str:
    effect = type(ability.effect).__name__.lower()
    values = asdict(ability.effect)
    if effect == "fire":
        effect = f"fire_at_{values.pop('at')}"
    form = "dismissing" if ability.dismisses else "paid" if is_in_play else "played"
    moment = words.name(f"when_{ability.when}")
    return MARKS["dot"] * ability.dots + words.say(
        f"card.abilities.{form}",
        moment=verbatim(moment[:1].upper() + moment[1:]),
        cost=ability.cost,
        effect=verbatim(words.say(f"card.effects.{effect}", **values)),
    )
