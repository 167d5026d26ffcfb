"""Action cards, events, the agenda, and the cards of the foreign market."""

from collections.abc import Iterator

from insuto.core import Refusal, compound
from insuto.core.drawing import (
    about,
    bold,
    chip,
    div,
    grid,
    reading,
    row,
    section,
    small,
    span,
    stamp,
    tile,
)
from insuto.games.hegemony.card_text import card_text, event_text
from insuto.games.hegemony.components import AGENDAS, DEALS, DECKS, EXPORT_CARDS
from insuto.games.hegemony.diagram.painter import Painter
from insuto.games.hegemony.diagram.subject import Subject
from insuto.games.hegemony.pieces import (
    ABROAD,
    FOOD,
    GOODS,
    LUXURY,
    RESOURCES,
    SCORED_POLICIES,
    WORKING,
    section_id,
)
from insuto.games.hegemony.rules.cards.events import EVENTS
from insuto.games.hegemony.rules.effects import in_force
from insuto.games.hegemony.rules.events import EVENT_PENALTY
from insuto.games.hegemony.rules.sales import Sale
from insuto.games.hegemony.rules.turns import Discard
from insuto.games.hegemony.state import State

_MOST_PLAYED = 4
"""A story with more cards in it is about something other than their texts."""
_FATES = ("event-answered", "event-ignored", "event-dropped")


def action_cards(subject: Subject, pen: Painter) -> str:
    """The reader's hand, or the cards that a story tells of."""
    scene, seat = subject.scene, subject.actor
    hand = [(seat, card) for card in subject.state.players[seat].hand if card]
    told = list(dict.fromkeys(() if subject.is_whole else _cards_told(subject)))
    if hand and (scene.seat or not (scene.story or scene.whole)):
        is_discard = isinstance(subject.state.decision, Discard) and pen.offered
        heading, cards = pen.say("discard" if is_discard else "hand", seat=seat), hand
    else:
        heading, cards = "", told if len(told) <= _MOST_PLAYED or scene.focus else []
    return section(
        heading, grid((_action(subject, pen, *each) for each in cards), classes="hg-texts")
    )


def _cards_told(subject: Subject) -> Iterator[tuple[str, str]]:
    named = [
        (str(each.values.get("seat", subject.actor)), str(each.values.get("card")))
        for each in subject.scene.story
        if each.kind == "card-played" or isinstance(each, Refusal)
    ]
    named += ((subject.actor, str(each).removeprefix("play:")) for each in subject.scene.focus)
    return ((seat, card) for seat, card in named if card in DECKS[seat])


def _action(subject: Subject, pen: Painter, seat: str, card: str) -> str:
    needs = DECKS[seat][card].needs
    state = subject.state if subject.scene.seat else subject.before
    mark = "met" if any(in_force(state, each) for each in needs) else "unmet"
    requirement = small(f"{pen.say(mark)} {'/'.join(needs)}") if needs else ""
    thing = card if card in pen.offered else compound("play", card)
    effect = div("hg-text", card_text(seat, card, pen.words))
    whole = tile(pen.title(card), requirement, effect, classes=f"hg-{seat}")
    more = about(pen.say("about", card=card), whole) * subject.scene.whole
    return pen.card(f"hg-{seat}", pen.title(card), requirement, effect, more, thing=thing)


def events_and_agenda(subject: Subject, pen: Painter) -> str:
    """In a story, an event that has been discarded stays, with what became of it."""
    state, cards = subject.state, []
    for each in () if subject.is_whole else subject.events:
        if each.kind in _FATES:
            cards.append(event(Painter(pen.words), str(each.values["card"]), each.kind))
    if subject.shows("events"):
        cards += (event(pen, each) for each in state.events)
    if state.agenda and subject.shows("agenda"):
        cards.append(_agenda(state, state.agenda, pen))
    return grid(cards, classes="hg-texts")


def event(pen: Painter, name: str, fate: str = "") -> str:
    classes = [pen.piece("badge", seat) for seat in EVENTS[name].classes]
    penalty = small(pen.say("if-ignored", loss=-EVENT_PENALTY))
    return pen.card(
        "hg-event-card",
        pen.title(name),
        div("hg-text", event_text(name, pen.words)),
        row(penalty, classes or small(pen.say("any-pair")), classes="hg-foot"),
        aside=fate and stamp(pen.say(f"tags.{fate}"), changed=True),
        thing=name,
    )


def _agenda(state: State, agenda: str, pen: Painter) -> str:
    sections = map(section_id, SCORED_POLICIES, AGENDAS[agenda])
    notches = (
        pen.notch(each, "", was=in_force(state, each), now=in_force(state, each))
        for each in sections
    )
    return pen.card("", f"★ {pen.say('agenda')}", div("hg-notches", notches))


def foreign_market(subject: Subject, pen: Painter) -> str:
    state, cards = subject.state, []
    if state.export and subject.shows("export"):
        used = [] if subject.is_whole else _exported(subject)
        cards.append(export_card(pen, state.export, used))
    if subject.shows("deals"):
        deals = state.deals if subject.is_whole else state.deals or subject.before.deals
        cards += (_deal(pen, each, each not in state.deals) for each in deals)
    if subject.shows("imports"):
        cards.append(_imports(state, pen))
    return grid(cards)


def _exported(subject: Subject) -> list[str]:
    return [str(each.values["items"]) for each in subject.events if each.kind == "exported"]


def export_card(pen: Painter, name: str, used: list[str]) -> str:
    rows = (
        div(
            "hg-notches",
            pen.icon(resource),
            (
                span(
                    "hg-notch",
                    bold(line.amount),
                    f"→ {line.price}",
                    choice=pen.choice(line.id),
                    changed=compound("items", line.amount, resource) in used,
                )
                for line in EXPORT_CARDS[name]
                if line.resource == resource
            ),
        )
        for resource in RESOURCES
    )
    return pen.card("", pen.say("exports"), rows, thing=name)


def _deal(pen: Painter, name: str, is_taken: bool) -> str:
    deal = DEALS[name]
    goods = (
        reading("", pen.icon(item), bold(amount))
        for item, amount in ((FOOD, deal.food), (LUXURY, deal.luxury))
        if amount
    )
    places = (
        chip(compound(place, name), pen.say(place))
        for place in ("to_storage", "to_zone")
        if compound(place, name) in pen.offered
    )
    taken = stamp(pen.say("tags.taken"), changed=True) * is_taken
    terms = row(goods, reading(pen.say("readings.price"), bold(deal.cost)))
    return pen.card("", pen.say("deal"), terms, row(places), aside=taken)


def _imports(state: State, pen: Painter) -> str:
    sales = (Sale(WORKING, ABROAD, item, 1) for item in GOODS)
    rows = (
        row(
            pen.icon(sale.resource),
            pen.say("import", price=sale.bill(state), tariff=sale.tariff(state)),
        )
        for sale in sales
    )
    return pen.card("", pen.say("imports"), rows)
