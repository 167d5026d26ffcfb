"""The printed figures of the map and the cards."""

from dataclasses import dataclass
from functools import cache
from typing import TypeAlias, cast

from insuto.core import data_rows
from insuto.games.twilight_struggle.sides import Side

Places: TypeAlias = str | tuple[str, ...]
"""One or more ids of countries, regions or subregions, or `WORLD`."""

WORLD = "world"
REGIONS = ("europe", "asia", "middle_east", "africa", "central_america", "south_america")
CHINA_CARD = "the_china_card"


@dataclass(frozen=True)
class Country:
    id: str
    region: str
    subregions: tuple[str, ...]
    stability: int
    battleground: bool
    home: Side | None
    """The superpower whose home space it touches."""
    neighbours: tuple[str, ...]


@dataclass(frozen=True)
class Card:
    number: int
    id: str
    era: str
    side: Side | None
    """Whose event it carries. A neutral card has None."""
    ops: int
    starred: bool
    optional: bool
    scoring: bool


COUNTRIES = {
    row["id"]: Country(
        id=row["id"],
        region=row["region"],
        subregions=tuple(row["subregions"].split()),
        stability=int(row["stability"]),
        battleground=row["battleground"] == "yes",
        home=cast("Side | None", row["home"] or None),
        neighbours=tuple(row["neighbours"].split()),
    )
    for row in data_rows(__package__, "countries.tsv")
}
CARDS = {
    row["id"]: Card(
        number=int(row["number"]),
        id=row["id"],
        era=row["era"],
        side=None if row["side"] == "neutral" else cast("Side", row["side"]),
        ops=int(row["ops"]),
        starred=row["starred"] == "yes",
        optional=row["optional"] == "yes",
        scoring=row["ops"] == "0",
    )
    for row in data_rows(__package__, "cards.tsv")
}


@cache
def countries_in(places: Places) -> frozenset[str]:
    wanted = {places} if isinstance(places, str) else set(places)
    return frozenset(
        country.id
        for country in COUNTRIES.values()
        if wanted & {WORLD, country.id, country.region, *country.subregions}
    )


@cache
def listed(places: Places) -> tuple[str, ...]:
    """The countries in the map's order, for work whose order shows."""
    return tuple(country for country in COUNTRIES if country in countries_in(places))
