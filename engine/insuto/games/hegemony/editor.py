"""What a reader may change in a position."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice

from insuto.core import BLANK, Dial, Editor, altered, dial, slots, verbatim
from insuto.games.hegemony.components import AGENDAS, COMPANIES, DEALS, DECKS, EXPORT_CARDS
from insuto.games.hegemony.describing import describe, numbers_in, staff_in
from insuto.games.hegemony.game import Game
from insuto.games.hegemony.pieces import (
    CLASSES,
    INDUSTRIES,
    LETTERS,
    POLICIES,
    RESOURCES,
    SEATS,
    SECTIONS,
    SKILLS,
    STATE,
    UNSKILLED,
    WAGE_LEVELS,
    industry_id,
    section_id,
    worker_id,
)
from insuto.games.hegemony.position import Position
from insuto.games.hegemony.rules.cards.events import EVENTS
from insuto.games.hegemony.rules.companies import COMPANY_DECKS
from insuto.games.hegemony.rules.events import EVENT_SPACES
from insuto.games.hegemony.rules.legitimacy import LEAST_LEGITIMACY, MOST_LEGITIMACY
from insuto.games.hegemony.rules.policies import DEALS_DRAWN
from insuto.games.hegemony.rules.prosperity import PROSPERITY_TRACKS
from insuto.games.hegemony.rules.rounds import PHASES, ROUNDS
from insuto.games.hegemony.rules.sales import PRICE_CHOICES
from insuto.games.hegemony.rules.setup import set_up
from insuto.games.hegemony.rules.stocks import STORAGE
from insuto.games.hegemony.rules.turns import TURNS
from insuto.games.hegemony.rules.workers import WORKERS
from insuto.games.hegemony.schedule import STEPS
from insuto.games.hegemony.staging import in_play, policies_of, stage, usual_wage
from insuto.games.hegemony.state import IMF_READINGS, Options, State

_Dials = Iterator[Dial[Position]]
_MONEY, _FEW = range(301), range(25)
_HOLDINGS = {"money": _MONEY, "loans": range(7), "vp": range(201), "influence": _FEW}
_UNSTAFFED, _AS_IT_IS = "unstaffed", "staffed-as-it-is"


def plain(players: int) -> Position:
    return describe(stage(Position(players=players)))


def panels(at: Position) -> Mapping[str, Iterable[Dial[Position]]]:
    start = set_up(Options(at.players))
    of_the_state = {"legitimacy": _legitimacy(at, start), "events": _events(at)}
    return {
        "round": _round(at, start.seats),
        "policies": _policies(at, start),
        "money": _money(at, start),
        "goods": _goods(at, start),
        "trade": _trade(at, start),
        "workers": _workers(at, start.seats),
        "companies": _companies(at, start.seats),
        "hands": (
            d for seat in start.seats for d in slots(at, "hands", seat, choices=[*DECKS[seat]])
        ),
        **(of_the_state if STATE in start.seats else {}),
    }


def _round(at: Position, seats: Sequence[str]) -> _Dials:
    yield Dial("players", (), at.players, tuple(SEATS), plain)
    yield dial(at, "round", choices=range(1, ROUNDS + 1))
    steps = {step if step in PHASES else f"step-{step}": step for step in STEPS}
    phase = dial(at, "phase", choices={"a-players-turn": None} | steps)
    yield phase.then(partial(replace, then=None, until=None))
    if at.phase is None:
        yield dial(at, "to_play", choices=seats)
        yield dial(at, "turn", choices=range(1, TURNS + 1))
    yield dial(at, "imf", choices=IMF_READINGS)


def _policies(at: Position, start: State) -> _Dials:
    in_force = policies_of(at)

    def enact(section: str) -> Position:
        new = {**in_force, SECTIONS[section][0]: SECTIONS[section][1]}
        changed = [section_id(each, new[each]) for each in new if new[each] != start.policies[each]]
        enacted = replace(at, policies=" ".join(changed))
        before, after = (in_play(replace(each, companies={})) for each in (at, enacted))
        return _without(enacted, before.keys() - after.keys())

    for policy in POLICIES:
        sections = [section_id(policy, letter) for letter in LETTERS]
        yield Dial("policies", (policy,), section_id(policy, in_force[policy]), sections, enact)
    proposers = {BLANK: None} | {seat: seat for seat in start.seats}
    for section, (policy, letter) in SECTIONS.items():
        if letter != in_force[policy] or section in at.bills:
            yield dial(at, "bills", section, choices=proposers)
    for seat in CLASSES:
        yield dial(at, "bag", seat, choices=_FEW, default=start.bag[seat])


def _money(at: Position, start: State) -> _Dials:
    for seat, player in start.players.items():
        for part, amounts in _HOLDINGS.items():
            yield dial(at, part, seat, choices=amounts, default=vars(player)[part])
    yield dial(at, "capital", choices=_MONEY)


def _goods(at: Position, start: State) -> _Dials:
    for seat, player in start.players.items():
        for item in INDUSTRIES if seat == STATE else STORAGE.get(seat, ()):
            yield dial(at, "stock", seat, item, choices=_FEW, default=player.stock.get(item, 0))
        for item in RESOURCES if seat in WORKERS else ():
            yield dial(at, "goods", seat, item, choices=_FEW, default=0)


def _trade(at: Position, start: State) -> _Dials:
    for seat, player in start.players.items():
        for item, price in player.prices.items():
            yield dial(at, "prices", seat, item, choices=PRICE_CHOICES[item], default=price)
    yield dial(at, "export", choices=[numbers_in(card)[0] for card in EXPORT_CARDS])
    deals = slots(at, "deals", choices={card: numbers_in(card) for card in DEALS})
    yield from islice(deals, max(DEALS_DRAWN.values()))


def _workers(at: Position, seats: Sequence[str]) -> _Dials:
    for seat in (each for each in seats if each in WORKERS):
        yield dial(at, "prosperity", seat, choices=range(len(PROSPERITY_TRACKS[seat])), default=0)
        given = at.unemployed.get(seat, ())
        idle = (UNSKILLED,) * given if isinstance(given, int) else tuple(given)
        for skill in SKILLS:
            others = tuple(each for each in idle if each != skill)
            turn = partial(_with_unemployed, at, seat, others, skill)
            yield Dial("unemployed", (seat, worker_id(skill)), idle.count(skill), _FEW, turn)
    yield from slots(at, "unions", choices={industry_id(each): each for each in INDUSTRIES})


def _with_unemployed(
    at: Position, seat: str, others: tuple[str, ...], skill: str, count: int
) -> Position:
    return altered(at, ("unemployed", seat), (*others, *[skill] * count))


def _companies(at: Position, seats: Sequence[str]) -> _Dials:
    found = {card: each for card, each in in_play(at).items() if card not in at.without}
    owners = (*seats, STATE)
    spare = [card for card in COMPANIES if card not in found and COMPANIES[card].deck in owners]
    yield Dial("company", (), BLANK, spare, partial(_staffed, at, choice=_UNSTAFFED))
    for_sale = [card for card in spare if COMPANIES[card].deck in COMPANY_DECKS]
    yield from slots(at, "market", choices=for_sale)
    for card, company in found.items():
        staff, classes = staff_in(company), [seat for seat in seats if seat in WORKERS]
        value = _AS_IT_IS if isinstance(staff, tuple) else str(staff or _UNSTAFFED)
        choices = [BLANK, _UNSTAFFED, *(classes if company.staff else ())]
        yield Dial("companies", (card,), value, choices, partial(_staffed, at, card))
        yield dial(at, "wages", card, choices=WAGE_LEVELS, default=usual_wage(at, company))
    for mark in ("committed", "strikes", "machinery"):
        yield from slots(at, mark, choices=[*found])


def _staffed(at: Position, card: str, choice: str) -> Position:
    if choice == BLANK:
        closed = _without(at, {card})
        return replace(closed, without=(*at.without, card)) if card in in_play(closed) else closed
    return replace(
        at,
        companies={**at.companies, card: None if choice == _UNSTAFFED else choice},
        without=tuple(each for each in at.without if each != card),
        market=tuple(each for each in at.market if each != card),
    )


def _without(at: Position, cards: set[str]) -> Position:
    """With no word left of some companies."""
    for part in ("companies", "wages"):
        at = altered(at, (part,), {c: each for c, each in vars(at)[part].items() if c not in cards})
    for part in ("without", "committed", "strikes", "machinery"):
        at = altered(at, (part,), tuple(card for card in vars(at)[part] if card not in cards))
    return at


def _legitimacy(at: Position, start: State) -> _Dials:
    at, track = (
        replace(at, legitimacy=at.legitimacy or {}),
        range(LEAST_LEGITIMACY, MOST_LEGITIMACY + 1),
    )
    for seat in CLASSES:
        yield dial(at, "legitimacy", seat, choices=track, default=start.legitimacy[seat])
        yield dial(at, "tokens", seat, choices=range(7), default=0)


def _events(at: Position) -> _Dials:
    yield from islice(slots(at, "events", choices=[*EVENTS]), EVENT_SPACES)
    # A card's full name would not fit the closed menu.
    agendas = {verbatim(" ".join(map(section_id, POLICIES, a))): a for a in AGENDAS.values()}
    yield dial(at, "agenda", choices={BLANK: None} | agendas)


EDITOR = Editor(Game, plain(Position().players), describe, panels)
