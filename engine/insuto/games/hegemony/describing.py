"""From a state back to the hand-written position that is nearest to it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from insuto.games.hegemony.components import AGENDAS
from insuto.games.hegemony.pieces import CAPITALIST, POLICIES, UNSKILLED, WORKING
from insuto.games.hegemony.position import Position, Staff
from insuto.games.hegemony.rules.setup import set_up
from insuto.games.hegemony.rules.workers import WORKERS
from insuto.games.hegemony.schedule import parts_for
from insuto.games.hegemony.staging import company_of, in_play, usual_wage
from insuto.games.hegemony.state import Company, State

_NUMBERS = ("money", "loans", "vp", "influence", "prosperity")
_PILES = ("stock", "goods", "prices", "benefits")


def describe(state: State) -> Position:
    start, players = set_up(state.options), state.players
    sections = (state.section(p) for p in POLICIES if state.section(p) != start.section(p))
    position = Position(
        players=state.options.players,
        imf=state.options.imf,
        round=state.turn,
        **parts_for(state.stack[::-1]),
        policies=" ".join(sections),
        wages_paid_under=state.wages_paid_under and f"2{state.wages_paid_under}",
        bills=dict(state.bills),
        bag=_changes(start.bag, state.bag),
        legitimacy=_changes(start.legitimacy, state.legitimacy) or (),
        tokens=dict(state.tokens),
        events=state.events,
        agenda=state.agenda and AGENDAS[state.agenda],
        export=numbers_in(state.export)[0] if state.export else 1,
        deals=tuple(map(numbers_in, state.deals)),  # type: ignore[arg-type]
        capital=players[CAPITALIST].capital,
        wealth=players[CAPITALIST].wealth,
        zone=dict(players[CAPITALIST].zone),
        storage_tiles={seat: p.storage_tiles for seat, p in players.items() if p.storage_tiles},
        hands={seat: hand for seat, p in players.items() if (hand := tuple(filter(None, p.hand)))},
        market=tuple(card for player in players.values() for card in player.market),
        unemployed={s: skills(players[s].unemployed) for s in state.seats if s in WORKERS},
        unions=players[WORKING].unions,
        demonstration=state.demonstration,
        **_belongings(start, state),
    )
    return _with_companies(position, state)


def staff_in(company: Company) -> Staff:
    """As briefly as it can be written."""
    staff = tuple(each and replace(each, committed=False) for each in company.staff)
    brief = (each for each in (None, *WORKERS) if company_of(company.id, each).staff == staff)
    return next(brief, tuple(f"{each.seat} {each.skill}" for each in company.workers))


def skills(unemployed: tuple[str, ...]) -> int | tuple[str, ...]:
    return len(unemployed) if {*unemployed} <= {UNSKILLED} else unemployed


def numbers_in(card: str) -> tuple[int, ...]:
    """How a position writes an export card or a business deal."""
    return tuple(map(int, card.split(":")[1:]))


def _belongings(start: State, state: State) -> dict[str, Any]:
    found: dict[str, Any] = {part: {} for part in (*_NUMBERS, *_PILES)}
    for seat, player in state.players.items():
        for part, by_seat in found.items():
            old, new = vars(start.players[seat])[part], vars(player)[part]
            if old != new:
                by_seat[seat] = _changes(old, new) if part in _PILES else new
    return found


def _with_companies(at: Position, state: State) -> Position:
    usual, companies = in_play(at), state.companies.values()
    return replace(
        at,
        companies={
            each.id: staff_in(each)
            for each in companies
            if each.id not in usual or staff_in(each) != staff_in(usual[each.id])
        },
        without=tuple(card for card in usual if card not in state.companies),
        wages={each.id: each.wage for each in companies if each.wage != usual_wage(at, each)},
        committed=tuple(c.id for c in companies if any(each.committed for each in c.workers)),
        machinery=tuple(each.id for each in companies if each.machinery),
        strikes=tuple(each.id for each in companies if each.strike),
    )


def _changes(old: Mapping[str, int], new: Mapping[str, int]) -> dict[str, int]:
    return {key: new.get(key, 0) for key in {**old, **new} if old.get(key) != new.get(key)}
