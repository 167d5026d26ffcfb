"""What a card's event is about, read from its effects so that no list can fall behind."""

from collections.abc import Iterator
from dataclasses import fields
from functools import cache

from insuto.games.twilight_struggle.components import (
    CARDS,
    CHINA_CARD,
    COUNTRIES,
    WORLD,
    countries_in,
)
from insuto.games.twilight_struggle.lasting import Effect
from insuto.games.twilight_struggle.rules.cards.special.coups import CRISIS_BASES, Crisis
from insuto.games.twilight_struggle.rules.cards.special.scoring import ScoreSoutheastAsia
from insuto.games.twilight_struggle.rules.cards.special.watchers import CloseRegion
from insuto.games.twilight_struggle.rules.effects.picks import Picks
from insuto.games.twilight_struggle.rules.events import EVENTS, Condition
from insuto.games.twilight_struggle.rules.ops import CHINA_CARD_BONUS


@cache
def ingredients(card: str) -> tuple[object, ...]:
    """Every effect and condition of a card's event, and every value that they hold."""
    return tuple(_within(EVENTS[card]))


def cards_named(card: str) -> set[str]:
    """The other cards that an event depends on, or cancels."""
    return {each for each in ingredients(card) if isinstance(each, str) and each in CARDS} - {card}


@cache
def countries_named(card: str) -> set[str]:
    """Those that an event lists one by one, and not as a whole region."""
    parts = list(ingredients(card))
    for each in ingredients(card):
        if isinstance(each, Picks):
            parts += _within((each.within, each.outside))
        elif isinstance(each, Crisis):
            parts += _within(tuple(CRISIS_BASES.values()))
    return {each for each in parts if isinstance(each, str) and each in COUNTRIES}


def areas_named(card: str) -> Iterator[frozenset[str]]:
    """Each set of countries that a card acts on or looks at."""
    if card == CHINA_CARD:
        yield countries_in(CHINA_CARD_BONUS.area)
    for each in ingredients(card):
        match each:
            case Picks():
                yield countries_in(each.within) - countries_in(each.outside)
            case Crisis():
                yield from map(countries_in, CRISIS_BASES.values())
            case ScoreSoutheastAsia():
                yield countries_in("southeast_asia")
            case CloseRegion():
                yield countries_in(WORLD)
            case str() if countries := countries_in(each):
                yield countries


def _within(thing: object) -> Iterator[object]:
    yield thing
    if isinstance(thing, tuple):
        for each in thing:
            yield from _within(each)
    elif isinstance(thing, Effect | Condition):
        # A pick's two areas mean something only together.
        apart = ("within", "outside") if isinstance(thing, Picks) else ()
        for field in fields(thing):
            if field.name not in apart:
                yield from _within(getattr(thing, field.name))
