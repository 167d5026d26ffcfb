"""The tables of the practice cards."""

from collections.abc import Callable, Sequence

from insuto.core import Chart, Row, Words
from insuto.games.troyes.card_text import effect_text, timing
from insuto.games.troyes.cards import Activity, EventCard
from insuto.games.troyes.practice import PRACTICE


def _activities(words: Words) -> Chart:
    def cells(card: Activity) -> dict[str, str]:
        return {
            "colour": words.name(card.colour),
            "round": str(card.round),
            "hiring_cost": str(card.hiring_cost),
            "dice": _dice("any_colour" if card.any_dice else card.colour, card.divisor, words),
            "vp_spaces": _ranked(card.vp_spaces),
            "timing": words.say(f"charts.{timing(card)}"),
            "use": effect_text(card, words),
        }

    rows = {card.id: cells(card) for card in PRACTICE.activities}
    return _chart(rows, ("colour", "round", "timing"), words)


def _events(words: Words) -> Chart:
    def cells(card: EventCard) -> dict[str, str]:
        return {
            "deck": words.name(card.deck) if card.deck else words.say("charts.on_the_board"),
            "fought_with": _dice(card.fought_with, card.divisor, words),
            "banners": str(card.banners),
            "rewards": _ranked((card.first_vp, card.second_vp)),
            "brings": words.name(card.brings) if card.brings else "",
            "misfortune": effect_text(card, words),
        }

    rows = {card.id: cells(card) for card in (PRACTICE.marauding, *PRACTICE.events)}
    return _chart(rows, ("deck", "banners"), words)


def _chart(cards: dict[str, dict[str, str]], facets: Sequence[str], words: Words) -> Chart:
    """From each card's cells, by column."""
    columns = {key: words.say(f"charts.{key}") for key in ("card", *next(iter(cards.values())))}
    rows = [
        Row(
            card,
            (words.name(card), *cells.values()),
            facets={columns[key]: [cells[key]] for key in facets},
        )
        for card, cells in cards.items()
    ]
    return Chart(list(columns.values()), rows)


def _dice(colour: str, divisor: int, words: Words) -> str:
    return words.say("charts.divided", colour=colour, divisor=divisor)


def _ranked(vp: Sequence[int]) -> str:
    return "\N{NO-BREAK SPACE}/\N{NO-BREAK SPACE}".join(map(str, vp))


CHARTS: dict[str, Callable[[Words], Chart]] = {"activities": _activities, "events": _events}
