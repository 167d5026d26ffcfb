"""What a card does, in words made from its data, so that an owner's own cards have them too."""

from collections.abc import Iterator
from dataclasses import asdict

from insuto.core import Value, Words, capitalised, verbatim
from insuto.games.troyes.cards import (
    Activity,
    Boost,
    Collapse,
    Delayed,
    EventCard,
    Harvest,
    Immediate,
    Intervene,
    Intruder,
    Levy,
    NeutralCube,
    Tithe,
    Toll,
    Trade,
)
from insuto.games.troyes.pieces import NOTHING, Goods
from insuto.games.troyes.practice import PRACTICE
from insuto.games.troyes.rules.effects import price_per_use

_PRACTICE_CARDS = frozenset((*PRACTICE.activities, *PRACTICE.events, PRACTICE.marauding))


def is_practice(card: Activity | EventCard) -> bool:
    return card in _PRACTICE_CARDS


def timing(effect: Immediate | Delayed) -> str:
    return "delayed" if isinstance(effect, Boost | Tithe) else "immediate"


def effect_text(card: Activity | EventCard, words: Words) -> str:
    """Plain text: one use of an activity, or what an event does every round."""
    clauses = _use(card, words) if isinstance(card, Activity) else _misfortune(card, words)
    told = (words.say(f"effects.{key}", **values) for key, values in clauses)
    return capitalised(words.say("effects.then").join(told))


def _use(card: Activity, words: Words) -> Iterator[tuple[str, dict[str, Value]]]:
    if (price := price_per_use(card)) != NOTHING:
        yield "pay", {"goods": _goods(price, words)}
    match card.effect:
        case Trade(gain=goods):
            yield "gain", {"goods": _goods(goods, words)}
        case Harvest(gain=goods, per=tallies):
            each = words.say("effects.or").join(words.say(f"effects.per.{t}") for t in tallies)
            yield "harvest", {"goods": _goods(goods, words), "each": verbatim(each)}
        case Intervene(least_roll=int(least)):
            yield "aim", {"least": least}
        case Intervene():
            yield "intervene", {}
        case Levy(deniers=deniers, building=building):
            yield "levy", {"goods": _goods(Goods(deniers), words), "building": building}
        case Tithe(colour=colour):
            yield "tithe", {"colour": colour}
        case Boost() as boost:
            yield from _boost(boost)


def _boost(boost: Boost) -> Iterator[tuple[str, dict[str, Value]]]:
    colour = boost.colour or "any_colour"
    if boost.copies:
        becomes = boost.becomes or boost.colour or "same_colour"
        yield "copies", {"colour": colour, "copies": boost.copies, "becomes": becomes}
    elif boost.becomes:
        yield "becomes", {"colour": colour, "becomes": boost.becomes}
    for change, amount in (("value", boost.value), ("each", boost.each), ("total", boost.total)):
        if amount:
            yield change, {"colour": colour, "amount": amount}
    if not boost.enters_buildings:
        yield "not-for-buildings", {}


def _misfortune(card: EventCard, words: Words) -> Iterator[tuple[str, dict[str, Value]]]:
    if card.black_dice:
        yield "black-dice", {"dice": card.black_dice}
    match card.effect:
        case Toll(pay=price, per=str(building)):
            yield "toll-per", {"goods": _goods(price, words), "building": building}
        case Toll(pay=price):
            yield "toll", {"goods": _goods(price, words)}
        case Intruder(building=building):
            yield "intruder", {"building": building}
        case NeutralCube(place=place):
            yield f"neutral-cube.{place}", {}
        case Collapse():
            yield "collapse", {}
        case None if not card.black_dice:
            yield "harmless", {}


def _goods(goods: Goods, words: Words) -> str:
    amounts = (words.say(f"effects.{kind}", amount=n) for kind, n in asdict(goods).items() if n)
    return verbatim(words.say("effects.and").join(amounts) or words.say("lists.empty"))
