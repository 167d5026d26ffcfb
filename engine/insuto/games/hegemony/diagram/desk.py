"""The reader's choices that have no place on the table: actions, purchases, and cards held up."""

from collections import defaultdict
from collections.abc import Iterator

from insuto.core.drawing import Markup, bold, chip, div, grid, row, section, small, span
from insuto.games.hegemony.components import COMPANIES, EXPORT_CARDS
from insuto.games.hegemony.diagram.cards import event, export_card
from insuto.games.hegemony.diagram.companies import unbuilt
from insuto.games.hegemony.diagram.painter import Painter
from insuto.games.hegemony.diagram.subject import Subject
from insuto.games.hegemony.pieces import ABROAD, STATE
from insuto.games.hegemony.rules.actions import BASIC_ACTIONS, FREE_ACTIONS
from insuto.games.hegemony.rules.buying import BuyAmount
from insuto.games.hegemony.rules.legitimacy import PAIRS
from insuto.games.hegemony.rules.piles import peeked
from insuto.games.hegemony.rules.sales import Sale
from insuto.games.hegemony.rules.stocks import held
from insuto.games.hegemony.rules.turns import TakeTurn
from insuto.games.hegemony.state import State


def desk(subject: Subject, pen: Painter) -> Iterator[Markup]:
    state, decision = subject.state, subject.state.decision
    if isinstance(decision, TakeTurn) and pen.offered:
        for key, actions in (("basic", BASIC_ACTIONS), ("free", FREE_ACTIONS)):
            # Once the main action is taken, a whole table has better uses for the room.
            if not (key == "basic" and decision.main_taken and subject.scene.whole):
                known = (e for e in actions[decision.seat] if e not in subject.scene.hiding)
                chips = (chip(pen.choice(each), pen.title(each)) for each in known)
                yield section(pen.say(f"actions.{key}"), row(chips), classes=f"hg-{key}")
    yield row(_classes(state, pen))
    yield div("hg-shop", _offers(state, pen), _lots(state, pen))


def held_up(subject: Subject, pen: Painter) -> Iterator[Markup]:
    """Cards that are out only while something is decided."""
    state = subject.state
    if pen.offered and subject.scene.whole and not isinstance(state.decision, TakeTurn):
        answered = (each for each in subject.events if each.kind == "event-answered")
        in_hand = (str(each.values["card"]) for each in answered if subject.actor == STATE)
        yield grid((event(Painter(pen.words), each) for each in in_hand), classes="hg-texts")
    yield grid(_off_the_table(state, pen))
    seen = peeked(state, subject.actor)
    cards = (
        export_card(Painter(pen.words, {each: each} if each in pen.offered else {}), each, [])
        if each in EXPORT_CARDS
        else event(pen, each)
        for each in seen
    )
    yield section(pen.say("peeked"), grid(cards, classes="hg-texts"))


def _classes(state: State, pen: Painter) -> Iterator[str]:
    """When the State picks whom to please or to offend: its legitimacy with each."""
    for thing in pen.offered:
        if seats := PAIRS.get(thing, (thing,) if thing in state.legitimacy else ()):
            standing = pen.say("standing", tracks=tuple(state.legitimacy[each] for each in seats))
            names = " + ".join(pen.say(f"roles.{each}") for each in seats)
            yield chip(thing, names, small(standing), spoken=f"{pen.title(thing)}: {standing}")


def _offers(state: State, pen: Painter) -> Iterator[str]:
    """Each resource, with who sells it, and at what price before any card's discount."""
    rows: dict[str, list[str]] = defaultdict(list)
    for thing, offer in pen.offered.items():
        if isinstance(offer, BuyAmount):
            price = Sale(offer.seat, offer.seller, offer.resource, 1).cost(state)
            terms = pen.say("each", price=price)
            if offer.seller != ABROAD:
                terms += pen.say("in-stock", stock=held(state, offer.seller, offer.resource))
            name = f"{pen.title(thing)}: {terms}"
            seller = pen.say(f"roles.{offer.seller}")
            rows[offer.resource].append(chip(thing, seller, small(terms), spoken=name))
    for resource, chips in rows.items():
        yield span("", pen.icon(resource, is_named=True), pen.title(resource))
        yield row(chips)


def _lots(state: State, pen: Painter) -> Iterator[str]:
    """Each seller's lots, with what each would cost."""
    rows: dict[tuple[str, str], list[tuple[int, str]]] = defaultdict(list)
    for thing, sale in pen.offered.items():
        if isinstance(order := state.decision, BuyAmount):
            sale = Sale(order.seat, order.seller, order.resource, int(thing), order.terms)
        if isinstance(sale, Sale):
            cost = pen.say("for-vardis", cost=sale.cost(state))
            name = f"{pen.title(sale.id)}: {cost}"
            lot = chip(thing, bold(sale.amount), small(cost), spoken=name)
            rows[sale.resource, sale.seller].append((sale.amount, lot))
    for (resource, seller), lots in rows.items():
        yield span("", pen.icon(resource), pen.say(f"roles.{seller}"))
        yield row(lot for _, lot in sorted(lots))


def _off_the_table(state: State, pen: Painter) -> Iterator[str]:
    """Companies that may be picked from a deck, or from those that lie face down."""
    in_sight = {
        *state.companies,
        *(card for each in state.players.values() for card in each.market),
    }
    return (unbuilt(pen, each) for each in pen.offered if each in COMPANIES.keys() - in_sight)
