"""Every card: the real ones, from their printed figures and their definitions, and the others."""

from dataclasses import replace
from typing import Any

from insuto.core import BadInput, data_rows, did_you_mean, verbatim
from insuto.games.wars_tcg.cards import Card
from insuto.games.wars_tcg.definitions import TEXT
from insuto.games.wars_tcg.practice import PRACTICE_CARDS
from insuto.games.wars_tcg.vocabulary import Inverted, listed

_FIGURES = ("power", "tactics", "defense")
_NUMBERS = {
    "cost": "energy_cost",
    "support": "support_cost",
    "own_icons": "energy_own",
    "opponent_icons": "energy_opponent",
    **{name: name for name in ("destiny", "capacity", *_FIGURES)},
}


def _keywords(text: str, side: str = "") -> dict[str, Any]:
    found: dict[str, Any] = {}
    for printed_on, _, keyword in (each.rpartition(":") for each in text.split(";") if each):
        name, _, value = keyword.partition(" ")
        if printed_on == side:
            found[name.lower()] = verbatim(value) if name == "Captain" else int(value or 0) or True
    return found


def _card(row: dict[str, str]) -> Card:
    title = row["name"]
    numbers: dict[str, Any] = {name: int(row[column] or 0) for name, column in _NUMBERS.items()}
    text = listed(TEXT.get(title, ()))
    card = Card(
        id=verbatim(title),
        type=row["type"],
        subtype=row["subtype"],
        faction=row["faction"].lower(),
        mark=row["mark"],
        traits=tuple(filter(None, row["traits"].split(";"))),
        region=verbatim(title.partition("/")[0]) if row["type"] == "location" else "",
        support_icon=row["support_icon"].lower(),
        text=tuple(each for each in text if not isinstance(each, Inverted)),
        number=row["id"],
        title=title,
        set=row["set"],
        rarity=row["rarity"],
        **numbers,
        **_keywords(row["keywords"]),
    )
    if not row["inverted_power"]:
        return card
    figures: dict[str, Any] = {name: int(row[f"inverted_{name}"]) for name in _FIGURES}
    upright_only: dict[str, Any] = {"piloting": 0, "transport": 0, "quickdraw": 0, "captain": ""}
    other_side = upright_only | figures | _keywords(row["keywords"], "inverted")
    upside_down = (each.abilities for each in text if isinstance(each, Inverted))
    other_side["text"] = listed(next(upside_down, ()))
    return replace(card, inverted=replace(card, **other_side))


def _real_cards() -> dict[str, Card]:
    return {card.id: card for card in map(_card, data_rows(__package__, "cards.tsv"))}


REAL_CARDS = _real_cards()
CARDS = PRACTICE_CARDS | REAL_CARDS


def card_called(name: str) -> Card:
    """By a card's id, or by a real card's title."""
    if card := CARDS.get(name) or CARDS.get(verbatim(str(name))):
        return card
    raise BadInput(f"there is no card {name!r}{did_you_mean(name, map(name_of, CARDS))}")


def name_of(card: str) -> str:
    """What examples call a card: a practice card's id, or a real card's title."""
    return CARDS[card].title or card
