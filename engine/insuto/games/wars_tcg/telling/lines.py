"""A whole card in words."""

from functools import lru_cache

from insuto.core import Words
from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.cards import Card
from insuto.games.wars_tcg.telling.teller import Teller, told


@lru_cache(maxsize=2048)
def tell(card: Card, words: Words) -> str:
    """A line for each ability of the side that is up, and then of an Inverter's other side."""
    sides = {"upright": card.text, "inverted": card.inverted.text if card.inverted else ()}
    return "\n".join(
        _line(side, ability, Teller(card, words))
        for side, text in sides.items()
        for ability in text
        if not isinstance(ability, v.Reading)
    )


def _line(side: str, ability: v.Ability, teller: Teller) -> str:
    said = told(ability, teller)
    return teller.say(f"line.{side}", clause=teller.joined("then", [said, *teller.asides]))


def readings(card: Card, words: Words) -> list[str]:
    """What we had to choose in giving the card a meaning."""
    return [words.say(f"readings.{each.name}") for each in card.text if isinstance(each, v.Reading)]
