"""Hand-written positions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeAlias

from insuto.core import BadPosition, FrozenMap, compound
from insuto.games.hegemony.components import COMPANIES, agenda_id
from insuto.games.hegemony.defects import unknown
from insuto.games.hegemony.pieces import (
    CAPITALIST,
    CLASSES,
    CUBES,
    FISCAL,
    LABOR,
    MIDDLE,
    MONEY,
    SECTIONS,
    UNSKILLED,
    WORKING,
    counts,
)
from insuto.games.hegemony.rules.bag import CUBES_PER_CLASS
from insuto.games.hegemony.rules.piles import HAND_SIZE
from insuto.games.hegemony.rules.policies import MINIMUM_WAGES, PUBLIC_COMPANIES
from insuto.games.hegemony.rules.setup import STARTING_WAGE, set_up, staffed
from insuto.games.hegemony.rules.turns import TURNS
from insuto.games.hegemony.rules.workers import (
    WORKERS,
    WORKERS_PER_POPULATION,
    is_operational,
    staff_of,
)
from insuto.games.hegemony.schedule import STEPS, phase_of, work
from insuto.games.hegemony.state import Company, Options, Player, State, Worker

BySeat: TypeAlias = Mapping[str, int]
Things: TypeAlias = Mapping[str, Mapping[str, int]]
Lists: TypeAlias = Mapping[str, Sequence[str]]
Staff: TypeAlias = str | Sequence[str] | None

_STARTING_WORKERS = 10


@dataclass(frozen=True, kw_only=True)
class Position:
    """What `Game.at` takes. Whatever is left out is as after set-up, but that the unemployed are
    unskilled, hands are unknown, and no event, agenda, deal or market card has been turned up."""

    players: int = 4
    imf: str = "at_limit"
    round: int = 1
    to_play: str = WORKING
    turn: int = 1
    phase: str | None = None
    """Start at this phase or step of `schedule.STEPS`, instead of with a turn."""
    then: str | None = None
    """After one turn, skip to this phase or step."""
    until: str | None = None
    """Go on through this one. Otherwise play stops after `phase`, `then`, or the action phase."""

    policies: str = ""
    """As in "1B 2A". Public companies open to match, and wages are lifted to the minimum."""
    wages_paid_under: str | None = None
    bills: Mapping[str, str] = field(default_factory=dict)
    bag: BySeat = field(default_factory=dict)
    legitimacy: BySeat | Sequence[int] = ()
    """By class, or as (working, middle, capitalist)."""
    tokens: BySeat = field(default_factory=dict)
    events: Sequence[str] = ()
    agenda: str | None = None
    """As in "BACAC"."""
    export: int = 1
    deals: Sequence[tuple[int, int, int]] = ()
    """Each as (food, luxury, cost)."""

    money: BySeat = field(default_factory=dict)
    capital: int = 0
    wealth: int = 0
    loans: BySeat = field(default_factory=dict)
    vp: BySeat = field(default_factory=dict)
    influence: BySeat = field(default_factory=dict)
    prosperity: BySeat = field(default_factory=dict)
    """The marker's space."""
    stock: Things = field(default_factory=dict)
    """Changes to what each has for sale, as in `{"state": {"food": 3}}`."""
    goods: Things = field(default_factory=dict)
    prices: Things = field(default_factory=dict)
    benefits: Things = field(default_factory=dict)
    zone: Mapping[str, int] = field(default_factory=dict)
    storage_tiles: Lists = field(default_factory=dict)
    hands: Lists = field(default_factory=dict)
    market: Sequence[str] = ()

    companies: Mapping[str, Staff] = field(default_factory=dict)
    """More companies, or other staff for the starting ones: None, a class, or slot by slot as in
    `["working food", "working health"]`. "working" in a Middle Class company is an employee."""
    without: Sequence[str] = ()
    wages: Mapping[str, str] = field(default_factory=dict)
    committed: Sequence[str] = ()
    """Companies. Of a Middle Class company's workers, only the employee if there is one."""
    machinery: Sequence[str] = ()
    strikes: Sequence[str] = ()
    unemployed: Mapping[str, int | Sequence[str]] = field(default_factory=dict)
    """Their skills, or a number of unskilled workers."""
    population: BySeat = field(default_factory=dict)
    """Unskilled unemployed workers are added to reach it."""
    unions: Sequence[str] = ()
    demonstration: bool = False

    def state(self) -> State:
        start = set_up(Options(self.players, self.imf))
        if defects := self._strangers(start):
            raise BadPosition(defects)
        policies = {**start.policies, **dict(SECTIONS[each] for each in self.policies.split())}
        companies = self._companies(start, policies)
        players = {seat: self._player(start, seat, companies) for seat in start.players}
        bag = {**start.bag, **self.bag}
        waiting = {seat: self.benefits.get(seat, {}).get(CUBES, 0) for seat in CLASSES}
        agenda = self.agenda and agenda_id(self.agenda)
        export, deals = compound("export", self.export), [compound("deal", *d) for d in self.deals]
        tracks = self.legitimacy
        by_class = (
            tracks if isinstance(tracks, Mapping) else dict(zip(CLASSES, tracks, strict=False))
        )
        return replace(
            start,
            turn=self.round,
            phase=phase_of(self.phase or "actions"),
            players=FrozenMap(players),
            bank=-sum(p.money + p.capital + p.benefits.get(MONEY, 0) for p in players.values()),
            companies=FrozenMap((company.id, company) for company in companies),
            face_down=tuple(c for c in start.face_down if all(c != each.id for each in companies)),
            demonstration=self.demonstration,
            policies=FrozenMap(policies),
            wages_paid_under=self.wages_paid_under and SECTIONS[self.wages_paid_under][1],
            bills=FrozenMap(self.bills),
            bag=counts(**bag),
            spare_cubes=counts(**{c: CUBES_PER_CLASS - bag[c] - waiting[c] for c in CLASSES}),
            legitimacy=FrozenMap({**start.legitimacy, **by_class}),
            tokens=counts(**self.tokens),
            events=tuple(self.events),
            agenda=agenda,
            export=export,
            deals=tuple(deals),
            drawn=(
                *(company.id for company in companies),
                *self.market,
                *self.events,
                *filter(None, [agenda, export]),
                *deals,
            ),
            stack=tuple(reversed(work(self.to_play, self.turn, self.phase, self.then, self.until))),
        )

    def _strangers(self, start: State) -> list[str]:
        """What must be right before a state can even be put together."""
        by_seat = (self.money, self.loans, self.vp, self.influence, self.prosperity, self.stock)
        more = (self.goods, self.prices, self.benefits, self.storage_tiles, self.hands)
        sections = (*self.policies.split(), *filter(None, [self.wages_paid_under]))
        workers = [seat for seat in WORKERS if seat in start.seats]
        return [
            *unknown(
                "player", (seat for each in (*by_seat, *more) for seat in each), start.players
            ),
            *unknown("player", [self.to_play], start.seats),
            *unknown("class with workers called", (*self.unemployed, *self.population), workers),
            *unknown("turn", [self.turn], range(1, TURNS + 1)),
            *unknown("phase or step", filter(None, (self.phase, self.then, self.until)), STEPS),
            *unknown("section", sections, SECTIONS),
            *unknown("company", (*self.companies, *self.market), COMPANIES),
        ]

    def _companies(self, start: State, policies: Mapping[str, str]) -> list[Company]:
        opened = start.face_down[: PUBLIC_COMPANIES[policies[FISCAL]] - PUBLIC_COMPANIES["C"]]
        given = {**dict.fromkeys(opened), **self.companies}
        found = {**start.companies, **{card: _company(card, given[card]) for card in given}}
        named = (*self.without, *self.wages, *self.committed, *self.machinery, *self.strikes)
        defects = list(unknown("company in play called", named, found))
        defects += [
            f"{card} must be fully staffed by one class, or empty"
            for card, each in found.items()
            if each.workers and len(each.staff) == len(each.card.slots) and not _is_sound(each)
        ]
        if defects:
            raise BadPosition(defects)
        least = MINIMUM_WAGES[policies[LABOR]]
        return [
            self._marked(company, least if company.owner not in start.seats else None, least)
            for card, company in found.items()
            if card not in self.without
        ]

    def _marked(self, company: Company, fixed_wage: str | None, least: str) -> Company:
        card, staff = company.id, company.staff
        if card in self.committed:
            seat = WORKING if staff_of(company, WORKING) else MIDDLE
            staff = tuple(w and replace(w, committed=w.seat == seat) for w in staff)
        wage = self.wages.get(card, fixed_wage or max(STARTING_WAGE, least))
        marks = card in self.machinery, card in self.strikes
        return Company(card, company.owner, staff, wage, *marks)

    def _player(self, start: State, seat: str, companies: Sequence[Company]) -> Player:
        player, is_capitalist = start.players[seat], seat == CAPITALIST
        unions = tuple(self.unions) if seat == WORKING else ()
        busy = len(unions) + sum(len(staff_of(company, seat)) for company in companies)
        unemployed = self._unemployed(seat, player, busy) if seat in WORKERS else ()
        return replace(
            player,
            money=self.money.get(seat, player.money),
            capital=self.capital if is_capitalist else 0,
            wealth=self.wealth if is_capitalist else 0,
            zone=counts(**self.zone if is_capitalist else {}),
            loans=self.loans.get(seat, 0),
            vp=self.vp.get(seat, 0),
            influence=self.influence.get(seat, player.influence),
            prosperity=self.prosperity.get(seat, 0),
            stock=counts(**{**player.stock, **self.stock.get(seat, {})}),
            goods=counts(**self.goods.get(seat, {})),
            prices=counts(**{**player.prices, **self.prices.get(seat, {})}),
            benefits=counts(**self.benefits.get(seat, {})),
            storage_tiles=tuple(self.storage_tiles.get(seat, ())),
            unions=unions,
            unemployed=unemployed,
            reserve=WORKERS.get(seat, 0) - busy - len(unemployed),
            market=tuple(card for card in self.market if COMPANIES[card].deck == seat),
            hand=self._hand(start, seat),
        )

    def _unemployed(self, seat: str, start: Player, busy: int) -> tuple[str, ...]:
        given = self.unemployed.get(seat, _STARTING_WORKERS - (WORKERS[seat] - start.reserve))
        skills = [UNSKILLED] * given if isinstance(given, int) else list(given)
        short = self.population.get(seat, 0) * WORKERS_PER_POPULATION - busy - len(skills)
        return tuple(sorted([*skills, *[UNSKILLED] * short]))

    def _hand(self, start: State, seat: str) -> tuple[str | None, ...]:
        if seat not in start.seats:
            return ()
        if self.phase is None:
            has_played = start.seats.index(seat) < start.seats.index(self.to_play)
            played = self.turn - 1 + has_played
        else:
            played = 0 if phase_of(self.phase) == "actions" else TURNS
        known = tuple(self.hands.get(seat, ()))
        return (*known, *[None] * (HAND_SIZE - played - len(known)))


def _company(card: str, staff: Staff) -> Company:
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
