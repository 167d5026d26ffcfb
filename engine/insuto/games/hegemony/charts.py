"""The tables of policies and cards."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from insuto.core import Chart, Row, Value, Words, label, verbatim
from insuto.games.hegemony.card_text import card_text, event_text
from insuto.games.hegemony.components import (
    AGENDAS,
    COMPANIES,
    DEAL_PILE,
    DEALS,
    DECKS,
    EXPORT_CARDS,
    CompanyCard,
    Slot,
)
from insuto.games.hegemony.pieces import (
    FISCAL,
    FOOD,
    HEALTHCARE,
    IMMIGRATION,
    LABOR,
    LETTERS,
    LUXURY,
    POLICIES,
    RESOURCES,
    ROLES,
    SCHOOLING,
    SCORED_POLICIES,
    TAXATION,
    TRADE,
    lot,
    section_id,
)
from insuto.games.hegemony.rules import policies
from insuto.games.hegemony.rules.cards.events import EVENTS
from insuto.games.hegemony.rules.reforms import POLICY_RULES

_NONE = "\N{EN DASH}"
_LANGUAGES = ("en", "ja")


def _say(words: Words, key: str, **values: Value) -> str:
    return words.say(f"charts.{key}", **values)


def _columns(words: Words, *keys: str) -> list[str]:
    return [_say(words, key) for key in keys]


def _named_row(
    card: str, words: Words, cells: Sequence[str], facets: Mapping[str, Sequence[str]]
) -> Row:
    """Many play an English edition, so the printed name goes beside any other."""
    names = [Words.load(each, __package__).name(card) for each in _LANGUAGES]
    name, printed = words.name(card), names[0]
    if name != printed:
        name = _say(words, "two_names", name=verbatim(name), printed=verbatim(printed))
    labelled = {_say(words, key): each for key, each in facets.items()}
    return Row(card, (name, *cells), facets=labelled, keywords=" ".join(names))


def section_figures(policy: str, letter: str) -> dict[str, Value]:
    welfare: dict[str, Value] = {
        "price": policies.WELFARE_PRICE[letter],
        "modifier": policies.WELFARE_MODIFIER[letter],
    }
    figures: dict[str, dict[str, Value]] = {
        FISCAL: {"open": policies.PUBLIC_COMPANIES[letter], "loans": policies.IMF_LOANS[letter]},
        LABOR: {"level": policies.MINIMUM_WAGES[letter]},
        TAXATION: {
            "base": policies.BASE_MULTIPLIER[letter],
            "weight": policies.WELFARE_WEIGHT[letter],
        },
        HEALTHCARE: welfare,
        SCHOOLING: welfare,
        TRADE: {**policies.TARIFFS[letter], "deals": policies.DEALS_DRAWN[letter]},
        IMMIGRATION: {"cards": policies.IMMIGRATION_CARDS[letter]},
    }
    return figures[policy]


def _policies(words: Words) -> Chart:
    rows = [
        Row(
            policy,
            (
                f"{number} {words.name(policy)}",
                *(_say(words, policy, **section_figures(policy, each)) for each in LETTERS),
            ),
            POLICY_RULES[policy].id,
        )
        for number, policy in enumerate(POLICIES, 1)
    ]
    return Chart([_say(words, "policy"), *LETTERS], rows)


def _slot(slot: Slot, card: CompanyCard, words: Words) -> str:
    kind = "skilled" if slot.skilled else "unskilled"
    return verbatim(_say(words, kind if slot.seat in (None, card.deck) else f"{kind}_employee"))


def _companies(words: Words) -> Chart:
    rows = []
    for card in COMPANIES.values():
        if card.id[-1].isdecimal():
            continue
        copies = sum(each.rstrip("_0123456789") == card.id for each in COMPANIES)
        slots = tuple(_slot(each, card, words) for each in card.slots)
        output = words.name(lot(card.output, card.industry))
        cells = (
            label(words, card.deck),
            str(copies),
            str(card.cost or _NONE),
            words.phrase(slots) if slots else _say(words, "automated"),
            f"{output} (+{card.bonus})" if card.bonus else output,
            "/".join(map(str, card.wages.values())) or _NONE,
        )
        facets = {"owner": [label(words, card.deck)], "output": [words.name(card.industry)]}
        rows.append(_named_row(card.id, words, cells, facets))
    keys = ("company", "owner", "copies", "cost", "slots", "output", "wages")
    return Chart(_columns(words, *keys), rows)


def _exports(words: Words) -> Chart:
    rows = []
    for number, lines in enumerate(EXPORT_CARDS.values(), 1):
        cells = (
            ", ".join(f"{each.amount}→{each.price}" for each in lines if each.resource == resource)
            for resource in RESOURCES
        )
        rows.append(Row(f"export_{number}", (str(number), *cells)))
    return Chart([_say(words, "number"), *map(words.name, RESOURCES)], rows)


def _deals(words: Words) -> Chart:
    rows = [
        Row(f"deal_{at}", tuple(map(str, (deal.food, deal.luxury, deal.cost, DEAL_PILE[deal.id]))))
        for at, deal in enumerate(DEALS.values(), 1)
    ]
    return Chart([words.name(FOOD), words.name(LUXURY), *_columns(words, "cost", "copies")], rows)


def _agendas(words: Words) -> Chart:
    rows = [
        Row(letters, tuple(map(section_id, SCORED_POLICIES, letters)))
        for letters in AGENDAS.values()
    ]
    return Chart([words.name(policy) for policy in SCORED_POLICIES], rows)


# A card's particulars go in with its text, since more columns would not fit a phone.


def _events(words: Words) -> Chart:
    rows = []
    for event, card in EVENTS.items():
        classes = [label(words, seat) for seat in card.classes] or [_say(words, "any_pair")]
        text, named = verbatim(event_text(event, words)), tuple(map(verbatim, classes))
        cell = _say(words, "event_entry", text=text, classes=named)
        rows.append(_named_row(event, words, [cell], {"let_down": classes}))
    return Chart(_columns(words, "event", "task"), rows)


def _cards(seat: str, words: Words) -> Chart:
    rows = []
    for name, card in DECKS[seat].items():
        text, needs = verbatim(card_text(seat, name, words)), verbatim("/".join(card.needs))
        if card.needs:
            text = verbatim(_say(words, "requirement", needs=needs, text=text))
        cell = _say(words, "card_entry", text=text, copies=card.copies)
        facets = {"needs": card.needs or [_say(words, "no_needs")]}
        rows.append(_named_row(name, words, [cell], facets))
    return Chart(_columns(words, "card", "effect"), rows)


CHARTS: dict[str, Callable[[Words], Chart]] = {
    "policies": _policies,
    "companies": _companies,
    "exports": _exports,
    "deals": _deals,
    "agendas": _agendas,
    "events": _events,
    **{f"{seat}-cards": partial(_cards, seat) for seat in ROLES},
}
