"""Every kind of card, as the site shows it."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from insuto.core import CardFace, Link, Value, Words, label, verbatim
from insuto.games.hegemony.card_text import card_text, event_text
from insuto.games.hegemony.components import (
    AGENDAS,
    COMPANIES,
    DEAL_PILE,
    DEALS,
    DECKS,
    EXPORT_CARDS,
    IMMIGRANTS,
    IMMIGRATION_PILE,
    CompanyCard,
    Slot,
)
from insuto.games.hegemony.pieces import (
    FOOD,
    LUXURY,
    MIDDLE,
    RESOURCES,
    ROLES,
    SCORED_POLICIES,
    UNSKILLED,
    WORKING,
    lot,
    section_id,
    worker_id,
)
from insuto.games.hegemony.rules.actions import CARD_TASKS
from insuto.games.hegemony.rules.cards.events import EVENTS

_PLAYS_DIFFERENTLY = ("public_sector_overtime",)
"""One effect in several decks, after which a class may buy and the State may not."""


def _say(words: Words, key: str, **values: Value) -> str:
    return words.say(f"faces.{key}", **values)


def _in_deck(seat: str, copies: int, words: Words) -> str:
    return _say(words, "in_deck", deck=verbatim(label(words, seat)), copies=copies)


def _holders(seat: str, name: str) -> list[str]:
    """The decks that have the very same card. Others may have another card of that name."""
    if name in _PLAYS_DIFFERENTLY:
        return [seat]
    versions = {
        each: (CARD_TASKS[each][name], DECKS[each][name].needs)
        for each in ROLES
        if name in DECKS[each]
    }
    return [each for each, version in versions.items() if version == versions[seat]]


def _text(holders: list[str], name: str, words: Words) -> str:
    """A card of several decks cannot name the class that plays it."""
    text, *others = dict.fromkeys(card_text(each, name, words) for each in holders)
    return text.replace(words.name(holders[0]), _say(words, "your_class")) if others else text


def _action_card(seat: str, name: str, words: Words) -> CardFace:
    holders, needs = _holders(seat, name), DECKS[seat][name].needs
    is_only_one = len(holders) == sum(name in deck for deck in DECKS.values())
    required = _say(words, "requirement", needs=verbatim(_say(words, "or").join(needs)))
    return CardFace(
        name if is_only_one else f"{holders[0]}_{name}",
        words.name(name),
        type_line=[_in_deck(each, DECKS[each][name].copies, words) for each in holders],
        text=_text(holders, name, words),
        tags=[Link("rule:card-requirements", required)] if needs else [],
        facets={"needs": {each: each for each in needs} or {"none": _say(words, "no_needs")}},
        css_class=f"hg-{seat}" if len(holders) == 1 else "hg-shared-card",
    )


def _action_cards(seat: str, words: Words) -> list[CardFace]:
    return [_action_card(seat, name, words) for name in DECKS[seat]]


def _events(words: Words) -> Iterator[CardFace]:
    for event, card in EVENTS.items():
        classes = {seat: label(words, seat) for seat in card.classes}
        classes = classes or {"any": _say(words, "any_pair")}
        yield CardFace(
            event,
            words.name(event),
            type_line=[_say(words, "event")],
            text=event_text(event, words),
            facts={_say(words, "let_down"): list(classes.values())},
            facets={"let_down": classes},
            css_class="hg-event-card",
        )


def _slot(slot: Slot, card: CompanyCard, words: Words) -> str:
    kind = "skilled" if slot.skilled else "unskilled"
    return _say(words, kind if slot.seat in (None, card.deck) else f"{kind}_employee")


def _company(card: CompanyCard, words: Words) -> CardFace:
    copies = sum(each.rstrip("_0123456789") == card.id for each in COMPANIES)
    owner, output = label(words, card.deck), words.name(lot(card.output, card.industry))
    figures: dict[str, int | str] = {"cost": card.cost or "\N{EN DASH}", "output": output}
    if card.bonus:
        figures["with_employee" if card.deck == MIDDLE else "with_machinery"] = f"+{card.bonus}"
    if card.wages:
        figures["wages"] = "/".join(map(str, card.wages.values()))
    slots = [_slot(each, card, words) for each in card.slots] or [_say(words, "automated")]
    rules = {MIDDLE: "employees", WORKING: "cooperative-farms"}
    rule = rules.get(card.deck, "machinery" if card.bonus else "")
    return CardFace(
        # The Working Class has an action card of the same name as its company.
        f"{card.id}_company" if card.id in DECKS[card.deck] else card.id,
        words.name(card.id),
        type_line=[_say(words, "company"), _in_deck(card.deck, copies, words)],
        figures={_say(words, key): each for key, each in figures.items()},
        facts={_say(words, "slots"): slots},
        tags=[Link(f"rule:{rule}")] if rule else [],
        facets={"owner": {card.deck: owner}, "output": {card.industry: words.name(card.industry)}},
        css_class=f"hg-{card.deck}",
    )


def _exports(words: Words) -> Iterator[CardFace]:
    for number, lines in enumerate(EXPORT_CARDS.values(), 1):
        facts = {
            words.name(resource): [f"{a.amount}→{a.price}" for a in lines if a.resource == resource]
            for resource in RESOURCES
        }
        yield CardFace(f"export_{number}", _say(words, "export", number=number), facts=facts)


def _deals(words: Words) -> Iterator[CardFace]:
    for deal in DEALS.values():
        goods = tuple(lot(n, each) for n, each in ((deal.food, FOOD), (deal.luxury, LUXURY)) if n)
        yield CardFace(
            f"deal_{deal.food}_{deal.luxury}",
            _say(words, "deal", goods=goods),
            type_line=[_say(words, "copies", copies=DEAL_PILE[deal.id])],
            figures={_say(words, "cost"): deal.cost},
        )


def _agendas(words: Words) -> Iterator[CardFace]:
    for letters in AGENDAS.values():
        sections = list(map(section_id, SCORED_POLICIES, letters))
        yield CardFace(
            f"agenda_{letters}",
            _say(words, "agenda", sections=verbatim(" ".join(sections))),
            facts={_say(words, "sections"): [words.name(each) for each in sections]},
            css_class="hg-state",
        )


def _immigrants(words: Words) -> Iterator[CardFace]:
    for card, skills in IMMIGRANTS.items():
        seat = WORKING if skills[MIDDLE] == UNSKILLED else MIDDLE
        whose = verbatim(label(words, seat))
        yield CardFace(
            f"immigration_{seat}_{skills[seat]}",
            _say(words, "immigration", seat=whose, industry=skills[seat]),
            type_line=[_say(words, "copies", copies=IMMIGRATION_PILE[card])],
            facts={label(words, each): [words.name(worker_id(skills[each]))] for each in skills},
            tags=[Link("rule:immigration-policy")],
        )


FACES: dict[str, Callable[[Words], Iterable[CardFace]]] = {
    **{f"{seat}-cards": partial(_action_cards, seat) for seat in ROLES},
    "companies": lambda words: [
        _company(card, words) for card in COMPANIES.values() if not card.id[-1].isdecimal()
    ],
    "events": _events,
    "agendas": _agendas,
    "exports": _exports,
    "deals": _deals,
    "immigration": _immigrants,
}
