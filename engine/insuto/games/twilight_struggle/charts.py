"""The tables of cards and of countries."""

from collections.abc import Callable, Iterator
from functools import cache

from insuto.core import Chart, Row, Words, label
from insuto.games.twilight_struggle.components import (
    CARDS,
    CHINA_CARD,
    COUNTRIES,
    REGIONS,
    Card,
    Country,
    read_table,
)
from insuto.games.twilight_struggle.mentions import areas_named
from insuto.games.twilight_struggle.rules.lasting import rule_of
from insuto.games.twilight_struggle.ruleset import RULESET


@cache
def _own_names() -> set[tuple[str, str]]:
    """Each language and card whose name is our own translation, not one that players use."""
    return {(row["language"], row["card"]) for row in read_table("own_names.tsv")}


def _other(words: Words) -> Words:
    return RULESET.words(words.say("charts.other_language"))


def _headings(words: Words, *keys: str) -> list[str]:
    return [words.say(f"charts.{key}") for key in keys]


def _cards(words: Words) -> Chart:
    columns = _headings(words, "card", "other_name", "number", "era", "side", "ops", "notes")
    return Chart(columns, [_card(card, words, _other(words)) for card in CARDS.values()])


def _card(card: Card, words: Words, other: Words) -> Row:
    other_name = other.name(card.id)
    if (other.language, card.id) in _own_names():
        other_name += words.say("charts.other_name_is_ours")
    era = words.name(card.era)
    side = label(words, card.side or ("scoring" if card.scoring else "neutral"))
    ops = "" if card.scoring else str(card.ops)
    marks = {
        "starred": card.starred,
        "optional": card.optional,
        "never_dealt": card.id == CHINA_CARD,
        "name_is_ours": (words.language, card.id) in _own_names(),
    }
    notes = _headings(words, *(mark for mark, applies in marks.items() if applies))
    cells = (words.name(card.id), other_name, str(card.number), era, side, ops)
    facets = ([era], [side], [ops] * bool(ops), [label(words, each) for each in _regions(card)])
    return Row(
        card.id,
        (*cells, words.say("lists.separator").join(notes)),
        rule_of(card.id).id,
        dict(zip(_headings(words, "era", "side", "ops", "region"), facets, strict=True)),
    )


def _regions(card: Card) -> Iterator[str]:
    """An event that may strike anywhere is under no one region."""
    areas = list(areas_named(card.id))
    named = {COUNTRIES[each].region for area in areas if area < COUNTRIES.keys() for each in area}
    yield from (region for region in REGIONS if region in named)
    if any(area == COUNTRIES.keys() for area in areas):
        yield "anywhere"


def _countries(words: Words) -> Chart:
    columns = _headings(words, "country", "region", "stability", "battleground", "neighbours")
    return Chart(columns, [_country(each, words, _other(words)) for each in COUNTRIES.values()])


def _country(country: Country, words: Words, other: Words) -> Row:
    join = words.say("lists.separator").join
    stability = str(country.stability)
    battleground = words.say("charts.yes" if country.battleground else "charts.no")
    areas = [label(words, each) for each in (country.region, *country.subregions)]
    neighbours = [words.name(each) for each in country.neighbours]
    if country.home:
        neighbours.append(words.say("charts.home_space", side=country.home))
    place = join(areas[1:] or areas)
    facets = (areas, [stability], [battleground])
    return Row(
        country.id,
        (words.name(country.id), place, stability, battleground, join(neighbours)),
        facets=dict(
            zip(_headings(words, "region", "stability", "battleground"), facets, strict=True)
        ),
        keywords=other.name(country.id),
    )


CHARTS: dict[str, Callable[[Words], Chart]] = {"cards": _cards, "countries": _countries}
