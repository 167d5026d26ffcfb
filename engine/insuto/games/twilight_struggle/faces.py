"""The cards and the countries, as the site shows them."""

from collections.abc import Iterator
from functools import cache

from insuto.core import CardFace, Link, Words, data_rows, label
from insuto.games.twilight_struggle.components import (
    CARDS,
    CHINA_CARD,
    COUNTRIES,
    REGIONS,
    Card,
    Country,
)
from insuto.games.twilight_struggle.mentions import areas_named, countries_named


@cache
def _own_names() -> set[str]:
    """The cards whose Japanese name is our own translation, not one that players use."""
    return {row["card"] for row in data_rows(__package__, "own_names.tsv")}


def _card(card: Card, words: Words) -> CardFace:
    side = card.side or ("scoring" if card.scoring else "neutral")
    marks = {
        "starred": ("rule:starred-cards", card.starred),
        "optional": ("rule:optional-cards", card.optional),
    }
    found = {mark: words.say(f"faces.{mark}") for mark, (_, has) in marks.items() if has}
    notes = {"never_dealt": card.id == CHINA_CARD, "name_is_ours": card.id in _own_names()}
    ops = {} if card.scoring else {str(card.ops): str(card.ops)}
    return CardFace(
        card.id,
        words.name(card.id),
        type_line=[
            words.say("faces.number", number=card.number),
            words.name(card.era),
            words.say(f"faces.sides.{side}"),
        ],
        figures={words.say("finder.filters.ops"): card.ops} if ops else {},
        tags=[
            *(Link(marks[mark][0], text) for mark, text in found.items()),
            *(words.say(f"faces.{note}") for note, applies in notes.items() if applies),
        ],
        facets={
            "era": {card.era: words.name(card.era)},
            "side": {side: label(words, side)},
            "ops": ops,
            "region": {each: label(words, each) for each in _regions(card)},
            "mark": found,
        },
        css_class=f"ts-event-{side}",
    )


def _regions(card: Card) -> Iterator[str]:
    """An event that may strike anywhere is under no one region."""
    areas = list(areas_named(card.id))
    named = {COUNTRIES[each].region for area in areas if area < COUNTRIES.keys() for each in area}
    yield from (region for region in REGIONS if region in named)
    if any(area == COUNTRIES.keys() for area in areas):
        yield "anywhere"


def _country(country: Country, words: Words) -> CardFace:
    areas = {each: label(words, each) for each in (country.region, *country.subregions)}
    neighbours = [Link(f"card:{each}") for each in country.neighbours]
    if country.home:
        home = words.say("faces.home_space", side=country.home)
        neighbours.append(Link("rule:home-spaces", home))
    events = [Link(f"card:{card}") for card in CARDS if country.id in countries_named(card)]
    standing = "battleground" if country.battleground else "non_battleground"
    return CardFace(
        country.id,
        label(words, country.id),
        type_line=[*areas.values(), words.say(f"faces.{standing}")],
        figures={words.say("finder.filters.stability"): country.stability},
        facts={words.say("faces.neighbours"): neighbours, words.say("faces.related"): events},
        facets={
            "region": areas,
            "stability": {str(country.stability): str(country.stability)},
            "mark": {standing: words.say(f"faces.{standing}")},
        },
        css_class=f"ts-{country.region}",
    )


FACES = {
    "cards": lambda words: [_card(each, words) for each in CARDS.values()],
    "countries": lambda words: [_country(each, words) for each in COUNTRIES.values()],
}
