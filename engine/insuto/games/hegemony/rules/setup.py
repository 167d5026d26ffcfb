"""Setting up."""

from collections.abc import Mapping
from dataclasses import replace

from insuto.core import FrozenMap, Rule, unconfirmed
from insuto.games.hegemony.components import COMPANIES
from insuto.games.hegemony.pieces import (
    CAPITALIST,
    CLASSES,
    MIDDLE,
    NOTHING,
    SEATS,
    SECTIONS,
    STATE,
    UNSKILLED,
    WORKING,
    counts,
)
from insuto.games.hegemony.rules.bag import CUBES_PER_CLASS
from insuto.games.hegemony.rules.companies import MARKET_SIZES, FillMarket
from insuto.games.hegemony.rules.events import RevealEvents
from insuto.games.hegemony.rules.newcomers import DrawImmigrant, Welcome
from insuto.games.hegemony.rules.piles import FillHands
from insuto.games.hegemony.rules.rounds import BeginRound
from insuto.games.hegemony.rules.tasks import Effect
from insuto.games.hegemony.rules.trade import RenewTrade
from insuto.games.hegemony.rules.workers import WORKERS, staff_of
from insuto.games.hegemony.state import Company, Options, Player, State, Worker

PLAYER_COUNT = Rule("player-count")
STARTING_POLICY_RULE = unconfirmed("starting-policies")
STARTING_BELONGINGS = Rule("starting-belongings")
STARTING_WORKERS = Rule("starting-workers")

STARTING_POLICIES = ("1C", "2B", "3A", "4B", "5C", "6B", "7B")
STARTING_WAGE = "L2"
STARTING_CUBES = 8
STARTING_LEGITIMACY = 2
STARTING_PRICES = counts(food=12, luxury=8, health=8, education=8)
START = {
    WORKING: Player(30, influence=1),
    MIDDLE: Player(40, influence=1, stock=counts(food=1, health=1), prices=STARTING_PRICES),
    CAPITALIST: Player(
        120, influence=1, stock=counts(food=1, luxury=2, education=2), prices=STARTING_PRICES
    ),
    STATE: Player(120, influence=1, stock=counts(health=6, education=6, media=4)),
}
TWO_PLAYER_SERVICES = counts(health=5, education=5, media=3)
FIRST_JOBLESS = {WORKING: Welcome(unskilled=1, skilled=0), MIDDLE: Welcome(unskilled=0, skilled=1)}
FIRST_IMMIGRANTS = 2
TWO_PLAYER_IMMIGRANTS = 1

_STAFF: Mapping[str, str | None] = {
    "supermarket": WORKING,
    "shopping_mall": MIDDLE,
    "college": WORKING,
    "clinic": None,
    "university_hospital": WORKING,
    "technical_university": MIDDLE,
    "national_public_broadcasting": None,
    "convenience_store": MIDDLE,
    "doctors_office": MIDDLE,
}
_TWO_PLAYER_STAFF: Mapping[str, str | None] = {
    "supermarket": WORKING,
    "shopping_mall": WORKING,
    "college": None,
    "clinic": None,
    "public_hospital": WORKING,
    "public_university": WORKING,
    "regional_tv_station": None,
}
_PUBLIC_ROW = ("public_hospital", "public_university", "regional_tv_station")


def staffed(card: str, seat: str | None, wage: str = STARTING_WAGE) -> Company:
    """A company in which a class fills every slot that it may, with no more skill than needed."""
    industry = COMPANIES[card].industry
    staff = (
        Worker(seat, industry if slot.skilled else UNSKILLED)
        if seat and slot.seat in (None, seat)
        else None
        for slot in COMPANIES[card].slots
    )
    return Company(card, COMPANIES[card].deck, tuple(staff), wage)


def set_up(options: Options) -> State:
    seats = SEATS[options.players]
    is_duel = MIDDLE not in seats
    companies = [staffed(*each) for each in (_TWO_PLAYER_STAFF if is_duel else _STAFF).items()]
    players = {seat: START[seat] for seat in seats}
    if STATE not in seats:
        stock = TWO_PLAYER_SERVICES if is_duel else START[STATE].stock
        players[STATE] = Player(START[STATE].money, stock=stock)
    for seat in WORKERS.keys() & seats:
        employed = sum(len(staff_of(company, seat)) for company in companies)
        players[seat] = replace(players[seat], reserve=WORKERS[seat] - employed)
    rows = ("_2", "_3") if is_duel else ("", "_2")
    tracks = counts(**dict.fromkeys(CLASSES, STARTING_LEGITIMACY))
    return State(
        options=options,
        players=FrozenMap(players),
        bank=-sum(player.money for player in players.values()),
        companies=FrozenMap((company.id, company) for company in companies),
        face_down=tuple(f"{card}{row}" for row in rows for card in _PUBLIC_ROW),
        policies=FrozenMap(SECTIONS[section] for section in STARTING_POLICIES),
        bag=counts(**dict.fromkeys(CLASSES, STARTING_CUBES)),
        spare_cubes=counts(**dict.fromkeys(CLASSES, CUBES_PER_CLASS - STARTING_CUBES)),
        legitimacy=tracks if STATE in seats else NOTHING,
        drawn=tuple(company.id for company in companies),
        stack=(SetUp(),),
    )


class SetUp(Effect):
    def run(self, state: State) -> None:
        state.tell(PLAYER_COUNT, "table-set", seats=state.seats)
        state.tell(STARTING_POLICY_RULE, "policies-set", sections=STARTING_POLICIES)
        for seat, player in state.players.items():
            state.tell(STARTING_BELONGINGS, "starts-with", seat=seat, amount=player.money)
        cards = FIRST_IMMIGRANTS if MIDDLE in state.seats else TWO_PLAYER_IMMIGRANTS
        for seat, welcome in FIRST_JOBLESS.items():
            if seat in state.seats:
                tasks = (welcome, *[DrawImmigrant()] * cards)
                state.then(*(task.by(seat, STARTING_WORKERS) for task in tasks))
        state.then(*(FillMarket(seat=seat) for seat in MARKET_SIZES if seat in state.seats))
        state.then(RenewTrade(cause=STARTING_BELONGINGS), RevealEvents(), FillHands())
        state.then(BeginRound(prepared=True))
