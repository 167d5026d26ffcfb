"""Finds all that is impossible in a position."""

from collections import Counter
from collections.abc import Iterator

from insuto.core import Defect, unknown
from insuto.games.hegemony.components import AGENDAS, COMPANIES, DEALS, DECKS, EXPORT_CARDS
from insuto.games.hegemony.pieces import (
    CLASSES,
    CUBES,
    INDUSTRIES,
    ITEMS,
    LETTERS,
    MONEY,
    POLICIES,
    RESOURCES,
    SECTIONS,
    SKILLS,
    STATE,
    WAGE_LEVELS,
    WORKING,
)
from insuto.games.hegemony.rules.assigning import fits
from insuto.games.hegemony.rules.bag import CUBES_PER_CLASS
from insuto.games.hegemony.rules.bills import BILL_MARKERS
from insuto.games.hegemony.rules.cards.events import EVENTS
from insuto.games.hegemony.rules.companies import COMPANY_DECKS, MARKET_SIZES
from insuto.games.hegemony.rules.events import EVENT_PILE, EVENT_SPACES
from insuto.games.hegemony.rules.labour import COMPANY_SPACES, empty_spaces
from insuto.games.hegemony.rules.legitimacy import LEAST_LEGITIMACY, MOST_LEGITIMACY
from insuto.games.hegemony.rules.piles import copies_unseen
from insuto.games.hegemony.rules.policies import minimum_wage
from insuto.games.hegemony.rules.prosperity import PROSPERITY_TRACKS
from insuto.games.hegemony.rules.rounds import ROUNDS
from insuto.games.hegemony.rules.sales import PRICE_CHOICES
from insuto.games.hegemony.rules.stocks import (
    INFLUENCE_TOKENS,
    STORAGE,
    ZONE_STORAGE,
    limit,
    spare_influence,
)
from insuto.games.hegemony.rules.workers import WORKERS, workforce
from insuto.games.hegemony.state import State


def defects(state: State) -> Iterator[str]:
    if strangers := list(_strangers(state)):
        yield from strangers
        return
    for part in (
        _in_the_accounts,
        _among_the_players,
        _in_storage,
        _in_the_markets,
        _in_the_companies,
        _in_politics,
    ):
        yield from part(state)


def _strangers(state: State) -> Iterator[str]:
    """Names that mean nothing. The other checks look things up by name."""
    if set(state.players) != {*state.seats, STATE}:
        yield f"the players are {', '.join(state.seats)}"
        return
    if tuple(state.policies) != POLICIES or not {*state.policies.values()} <= {*LETTERS}:
        yield f"each of {', '.join(POLICIES)} must be in section A, B or C"
    if {*state.legitimacy} != ({*CLASSES} if STATE in state.seats else set()):
        yield "there is a legitimacy track for each class, but only with a State player"
    companies = state.companies.values()
    yield from unknown("company", (*(each.id for each in companies), *state.face_down), COMPANIES)
    yield from unknown("owner", (each.owner for each in companies), state.players)
    yield from unknown("wage level", (each.wage for each in companies), WAGE_LEVELS)
    yield from unknown("section", state.bills, SECTIONS)
    yield from unknown("player", state.bills.values(), state.seats)
    yield from unknown("class", (*state.bag, *state.cubes_drawn), CLASSES)
    yield from unknown("track", state.tokens, state.legitimacy)
    yield from unknown("event", state.events, EVENTS)
    yield from unknown("agenda", filter(None, [state.agenda]), AGENDAS)
    yield from unknown("export card", filter(None, [state.export]), EXPORT_CARDS)
    yield from unknown("business deal", state.deals, DEALS)
    for seat, player in state.players.items():
        sells = INDUSTRIES if seat == STATE else STORAGE.get(seat, ())
        yield from unknown(f"stock of the {seat} player's called", player.stock, sells)
        yield from unknown("resource", (*player.goods, *player.storage_tiles), RESOURCES)
        yield from unknown("price of", player.prices, RESOURCES)
        yield from unknown("zone for", player.zone, ZONE_STORAGE)
        yield from unknown("benefit", player.benefits, ITEMS)
        yield from unknown("skill", player.unemployed, SKILLS)
        yield from unknown("industry", player.unions, INDUSTRIES)
        yield from unknown(f"{seat} company", player.market, COMPANY_DECKS.get(seat, ()))
        yield from unknown(f"{seat} card", filter(None, player.hand + player.discards), DECKS[seat])


def _in_the_accounts(state: State) -> Iterator[str]:
    players = state.players.values()
    money = sum(each.money + each.capital + each.benefits.get(MONEY, 0) for each in players)
    if money + state.bank:
        yield f"the players hold {money} vardis, but the supply has paid out {-state.bank}"
    if spare_influence(state) < 0:
        yield Defect(
            f"there are only {INFLUENCE_TOKENS} influence tokens",
            "influence",
            most=INFLUENCE_TOKENS,
        )
    for seat in CLASSES:
        waiting = state.players[seat].benefits.get(CUBES, 0) if seat in state.players else 0
        places = state.bag.get(seat, 0), state.spare_cubes.get(seat, 0), waiting
        if min(places) < 0 or sum(places) + state.cubes_drawn.count(seat) != CUBES_PER_CLASS:
            yield Defect(
                f"there are {CUBES_PER_CLASS} {seat} cubes",
                "cubes",
                seat=seat,
                most=CUBES_PER_CLASS,
            )
    for seat, player in state.players.items():
        workers = WORKERS.get(seat, 0)
        if player.reserve < 0 or workforce(state, seat) + player.reserve != workers:
            yield Defect(f"there are {workers} {seat} workers", "workers", seat=seat, most=workers)


def _among_the_players(state: State) -> Iterator[str]:
    if not 1 <= state.turn <= ROUNDS:
        yield f"the round must be from 1 to {ROUNDS}, not {state.turn}"
    for seat, player in state.players.items():
        piles = (player.stock, player.goods, player.zone, player.benefits)
        amounts = (amount for pile in piles for amount in pile.values())
        if min(player.money, player.capital, player.loans, player.influence, *amounts) < 0:
            yield f"{seat} cannot have less than nothing"
        if player.prosperity not in range(len(PROSPERITY_TRACKS.get(seat, (0,)))):
            yield f"{seat} has no prosperity space {player.prosperity}"
        for card in sorted({*filter(None, player.hand), *player.discards}):
            if copies_unseen(state, seat, card) < 0:
                yield Defect(
                    f"{seat} does not have that many copies of {card}", "copies", card=card
                )


def _in_storage(state: State) -> Iterator[str]:
    for seat, player in state.players.items():
        for resource, amount in player.stock.items():
            if amount > (most := limit(state, seat, resource)):
                yield Defect(
                    f"{seat} has room for only {most} {resource}",
                    "storage",
                    seat=seat,
                    item=resource,
                    most=most,
                )
        for resource, amount in player.zone.items():
            if amount > ZONE_STORAGE[resource]:
                yield f"the zone has room for only {ZONE_STORAGE[resource]} {resource}"
        for resource, price in player.prices.items():
            if price not in PRICE_CHOICES[resource]:
                yield f"the price of {resource} is one of {PRICE_CHOICES[resource]}"


def _in_the_markets(state: State) -> Iterator[str]:
    markets = (card for player in state.players.values() for card in player.market)
    for card, places in Counter((*state.companies, *state.face_down, *markets)).items():
        if places > 1:
            yield Defect(f"{card} is in {places} places", "twice", company=card)
    for seat, most in MARKET_SIZES.items():
        if seat in state.seats and len(state.players[seat].market) > most:
            yield Defect(f"the {seat} market holds only {most}", "market", seat=seat, most=most)


def _in_the_companies(state: State) -> Iterator[str]:
    for seat in COMPANY_SPACES:
        if empty_spaces(state, seat) < 0:
            yield Defect(
                f"{seat} has room for only {COMPANY_SPACES[seat]} companies",
                "spaces",
                seat=seat,
                most=COMPANY_SPACES[seat],
            )
    for company in state.companies.values():
        if len(company.staff) != len(company.card.slots):
            yield f"{company.id} has {len(company.card.slots)} slots"
            continue
        if company.wage < minimum_wage(state):
            yield Defect(
                f"{company.id} pays less than the minimum wage", "wage", company=company.id
            )
        for slot, worker in enumerate(company.staff):
            if worker and not (
                worker.seat in WORKERS.keys() & state.seats
                and worker.skill in SKILLS
                and company.card.slots[slot].seat in (None, worker.seat)
                and fits(company, slot, worker.skill)
            ):
                yield Defect(
                    f"slot {slot + 1} of {company.id} is not for that worker",
                    "staffing",
                    company=company.id,
                )


def _in_politics(state: State) -> Iterator[str]:
    if len({*state.players[WORKING].unions}) < len(state.players[WORKING].unions):
        yield Defect("an industry has only one trade union", "unions")
    for seat, value in state.legitimacy.items():
        if not LEAST_LEGITIMACY <= value <= MOST_LEGITIMACY:
            yield f"legitimacy with {seat} must be from {LEAST_LEGITIMACY} to {MOST_LEGITIMACY}"
    if len(state.events) > (EVENT_SPACES if STATE in state.seats else 0):
        yield f"there is room for {EVENT_SPACES} events, and only with a State player"
    for card in Counter(state.events) - Counter(EVENT_PILE):
        yield Defect(f"there is only one {card}", "copies", card=card)
    for seat, bills in Counter(state.bills.values()).items():
        if bills > BILL_MARKERS:
            yield Defect(
                f"{seat} has only {BILL_MARKERS} bill markers",
                "bill-markers",
                seat=seat,
                most=BILL_MARKERS,
            )
    for policy, bills in Counter(SECTIONS[section][0] for section in state.bills).items():
        if bills > 1 or state.section(policy) in state.bills:
            yield Defect(
                f"the {policy} policy takes one bill, and not for the section in force",
                "bills",
                policy=policy,
            )
