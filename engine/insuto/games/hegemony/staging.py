"""Lays a hand-written position out as a state."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from insuto.core import BadPosition, Defect, FrozenMap, compound, unknown
from insuto.games.hegemony.components import COMPANIES, agenda_id
from insuto.games.hegemony.pieces import (
    CAPITALIST,
    CLASSES,
    CUBES,
    FISCAL,
    LABOR,
    MIDDLE,
    MONEY,
    SEATS,
    SECTIONS,
    UNSKILLED,
    WORKING,
    counts,
)
from insuto.games.hegemony.position import Position, Staff
from insuto.games.hegemony.rules.bag import CUBES_PER_CLASS
from insuto.games.hegemony.rules.piles import HAND_SIZE
from insuto.games.hegemony.rules.policies import MINIMUM_WAGES, PUBLIC_COMPANIES
from insuto.games.hegemony.rules.setup import STARTING_POLICIES, STARTING_WAGE, set_up, staffed
from insuto.games.hegemony.rules.turns import TURNS
from insuto.games.hegemony.rules.workers import (
    WORKERS,
    WORKERS_PER_POPULATION,
    is_operational,
    staff_of,
)
from insuto.games.hegemony.schedule import STEPS, phase_of, work
from insuto.games.hegemony.state import Company, Options, Player, State, Worker

_STARTING_WORKERS = 10


def stage(at: Position) -> State:
    start = set_up(Options(at.players, at.imf))
    if defects := _strangers(at, start):
        raise BadPosition(defects)
    companies = _companies(at)
    players = {seat: _player(at, start, seat, companies) for seat in start.players}
    bag = {**start.bag, **at.bag}
    waiting = {seat: at.benefits.get(seat, {}).get(CUBES, 0) for seat in CLASSES}
    agenda = at.agenda and agenda_id(at.agenda)
    export, deals = compound("export", at.export), [compound("deal", *d) for d in at.deals]
    tracks = at.legitimacy
    by_class = tracks if isinstance(tracks, Mapping) else dict(zip(CLASSES, tracks, strict=False))
    return replace(
        start,
        turn=at.round,
        phase=phase_of(at.phase or "actions"),
        players=FrozenMap(players),
        bank=-sum(p.money + p.capital + p.benefits.get(MONEY, 0) for p in players.values()),
        companies=FrozenMap((company.id, company) for company in companies),
        face_down=tuple(c for c in start.face_down if all(c != each.id for each in companies)),
        demonstration=at.demonstration,
        policies=FrozenMap(policies_of(at)),
        wages_paid_under=at.wages_paid_under and SECTIONS[at.wages_paid_under][1],
        bills=FrozenMap(at.bills),
        bag=counts(**bag),
        spare_cubes=counts(**{c: CUBES_PER_CLASS - bag[c] - waiting[c] for c in CLASSES}),
        legitimacy=FrozenMap({**start.legitimacy, **by_class}),
        tokens=counts(**at.tokens),
        events=tuple(at.events),
        agenda=agenda,
        export=export,
        deals=tuple(deals),
        drawn=(
            *(company.id for company in companies),
            *at.market,
            *at.events,
            *filter(None, [agenda, export]),
            *deals,
        ),
        stack=tuple(reversed(work(at.to_play, at.turn, at.phase, at.then, at.until))),
    )


def _strangers(at: Position, start: State) -> list[str]:
    """What must be right before a state can even be put together."""
    by_seat = (at.money, at.loans, at.vp, at.influence, at.prosperity, at.stock)
    more = (at.goods, at.prices, at.benefits, at.storage_tiles, at.hands)
    sections = (*at.policies.split(), *filter(None, [at.wages_paid_under]))
    workers = [seat for seat in WORKERS if seat in start.seats]
    return [
        *unknown("player", (seat for each in (*by_seat, *more) for seat in each), start.players),
        *unknown("player", [at.to_play], start.seats),
        *unknown("class with workers called", (*at.unemployed, *at.population), workers),
        *unknown("turn", [at.turn], range(1, TURNS + 1)),
        *unknown("phase or step", filter(None, (at.phase, at.then, at.until)), STEPS),
        *unknown("section", sections, SECTIONS),
        *unknown("company", (*at.companies, *at.market), COMPANIES),
    ]


def policies_of(at: Position) -> dict[str, str]:
    return dict(SECTIONS[each] for each in (*STARTING_POLICIES, *at.policies.split()))


def in_play(at: Position) -> dict[str, Company]:
    """The companies with their staff, before any is taken away or marked."""
    start = set_up(Options(at.players))
    opened = start.face_down[: PUBLIC_COMPANIES[policies_of(at)[FISCAL]] - PUBLIC_COMPANIES["C"]]
    given = {**dict.fromkeys(opened), **at.companies}
    return {**start.companies, **{card: company_of(card, given[card]) for card in given}}


def usual_wage(at: Position, company: Company) -> str:
    """A State that nobody plays pays the minimum."""
    least = MINIMUM_WAGES[policies_of(at)[LABOR]]
    return max(STARTING_WAGE, least) if company.owner in SEATS[at.players] else least


def _companies(at: Position) -> list[Company]:
    found = in_play(at)
    named = (*at.without, *at.wages, *at.committed, *at.machinery, *at.strikes)
    defects = list(unknown("company in play called", named, found))
    defects += [
        Defect(f"{card} must be fully staffed by one class, or empty", "staffing", company=card)
        for card, each in found.items()
        if each.workers and len(each.staff) == len(each.card.slots) and not _is_sound(each)
    ]
    if defects:
        raise BadPosition(defects)
    return [_marked(at, company) for card, company in found.items() if card not in at.without]


def _marked(at: Position, company: Company) -> Company:
    card, staff = company.id, company.staff
    if card in at.committed:
        seat = WORKING if staff_of(company, WORKING) else MIDDLE
        staff = tuple(w and replace(w, committed=w.seat == seat) for w in staff)
    wage = at.wages.get(card, usual_wage(at, company))
    marks = card in at.machinery, card in at.strikes
    return Company(card, company.owner, staff, wage, *marks)


def _player(at: Position, start: State, seat: str, companies: Sequence[Company]) -> Player:
    player, is_capitalist = start.players[seat], seat == CAPITALIST
    unions = tuple(at.unions) if seat == WORKING else ()
    busy = len(unions) + sum(len(staff_of(company, seat)) for company in companies)
    unemployed = _unemployed(at, seat, player, busy) if seat in WORKERS else ()
    return replace(
        player,
        money=at.money.get(seat, player.money),
        capital=at.capital if is_capitalist else 0,
        wealth=at.wealth if is_capitalist else 0,
        zone=counts(**at.zone if is_capitalist else {}),
        loans=at.loans.get(seat, 0),
        vp=at.vp.get(seat, 0),
        influence=at.influence.get(seat, player.influence),
        prosperity=at.prosperity.get(seat, 0),
        stock=counts(**{**player.stock, **at.stock.get(seat, {})}),
        goods=counts(**at.goods.get(seat, {})),
        prices=counts(**{**player.prices, **at.prices.get(seat, {})}),
        benefits=counts(**at.benefits.get(seat, {})),
        storage_tiles=tuple(at.storage_tiles.get(seat, ())),
        unions=unions,
        unemployed=unemployed,
        reserve=WORKERS.get(seat, 0) - busy - len(unemployed),
        market=tuple(card for card in at.market if COMPANIES[card].deck == seat),
        hand=_hand(at, start, seat),
    )


def _unemployed(at: Position, seat: str, start: Player, busy: int) -> tuple[str, ...]:
    given = at.unemployed.get(seat, _STARTING_WORKERS - (WORKERS[seat] - start.reserve))
    skills = [UNSKILLED] * given if isinstance(given, int) else list(given)
    short = at.population.get(seat, 0) * WORKERS_PER_POPULATION - busy - len(skills)
    return tuple(sorted([*skills, *[UNSKILLED] * short]))


def _hand(at: Position, start: State, seat: str) -> tuple[str | None, ...]:
    if seat not in start.seats:
        return ()
    if at.phase is None:
        has_played = start.seats.index(seat) < start.seats.index(at.to_play)
        played = at.turn - 1 + has_played
    else:
        played = 0 if phase_of(at.phase) == "actions" else TURNS
    known = tuple(at.hands.get(seat, ()))
    return (*known, *[None] * (HAND_SIZE - played - len(known)))


def company_of(card: str, staff: Staff) -> Company:
    if not (staff is None or isinstance(staff, str)):
        workers = [Worker(*each.partition(" ")[::2]) for each in staff]
        empty = [None] * (len(COMPANIES[card].slots) - len(workers))
        return replace(staffed(card, None), staff=(*workers, *empty))
    company = staffed(card, staff)
    if company.owner == MIDDLE and staff == WORKING:
        pairs = zip(staffed(card, MIDDLE).staff, company.staff, strict=True)
        return replace(company, staff=tuple(owner or employee for owner, employee in pairs))
    return company


def _is_sound(company: Company) -> bool:
    classes = {worker.seat for worker in company.workers}
    return is_operational(company) and (company.owner == MIDDLE or len(classes) == 1)
