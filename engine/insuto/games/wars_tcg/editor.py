"""What a reader may change in a position."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby

from insuto.core import Dial, Editor, altered, dial, slots
from insuto.games.wars_tcg.catalogue import CARDS, card_called, name_of
from insuto.games.wars_tcg.game import Game
from insuto.games.wars_tcg.naming import owner_and_rest
from insuto.games.wars_tcg.position import SIDE, Position, slots_of
from insuto.games.wars_tcg.rules.decks import DECK_CARDS
from insuto.games.wars_tcg.rules.in_play import FORCES, piece_id
from insuto.games.wars_tcg.rules.turn import PHASES
from insuto.games.wars_tcg.slots import Slots
from insuto.games.wars_tcg.state import (
    ACTIVE,
    HAND,
    LOST,
    RESERVE,
    SEATS,
    USED,
    Piece,
    State,
)

_Dials = Iterator[Dial[Position]]
_ALL = {card: name_of(card) for card in CARDS}


def describe(state: State) -> Position | None:
    if state.phase not in PHASES:
        return None
    pieces = state.pieces
    groups, ids = _groups(state)
    piles = {
        pile: {seat: _brief(cards) for seat in SEATS if (cards := state.piles[seat][pile])}
        for pile in (HAND, ACTIVE, USED, LOST)
    }
    reserves = {s: _brief(cards) for s in SEATS if any(cards := state.piles[s][RESERVE])}
    for seat in reserves:  # Then it is the lost pile that holds the rest.
        lost = state.piles[seat][LOST]
        known = max((n + 1 for n, card in enumerate(lost) if card), default=0)
        piles[LOST][seat] = _brief(lost[:known])
    return Position(
        phase=state.phase,
        to_play=state.to_play,
        turn=state.turn,
        row=tuple(f"{pieces[place].owner} {name_of(pieces[place].card)}" for place in state.row),
        inverted=tuple(ids[each.id] for each in pieces.values() if each.inverted),
        reserve=reserves or None,
        **groups,  # type: ignore[arg-type]
        **{pile: by_seat or () for pile, by_seat in piles.items()},  # type: ignore[arg-type]
    )


def _groups(state: State) -> tuple[dict[str, dict[str, tuple[str, ...]]], dict[str, str]]:
    """Each seat's cards by host, and each piece's new id: copies are numbered as they are laid."""
    ids, copies = {SIDE: SIDE}, Counter[str]()

    def lay(piece: Piece) -> str:
        copies[first := piece_id(piece.owner, piece.card, 1)] += 1
        ids[piece.id] = piece_id(piece.owner, piece.card, copies[first])
        return name_of(piece.card)

    for place in state.row:
        lay(state.pieces[place])
    groups: dict[str, dict[str, tuple[str, ...]]] = {seat: {} for seat in SEATS}
    for seat in SEATS:
        own = [p for p in state.pieces.values() if p.owner == seat and p.id not in state.row]
        while host := next((each.on or SIDE for each in own if (each.on or SIDE) in ids), None):
            groups[seat][ids[host]] = tuple(lay(each) for each in own if (each.on or SIDE) == host)
            own = [each for each in own if each.id not in ids]
    return groups, ids


def panels(at: Position) -> Mapping[str, Iterable[Dial[Position]]]:
    return {
        "turn": [dial(at, "to_play", choices=SEATS), dial(at, "phase", choices=PHASES)],
        "row": (each.then(_swept) for each in _row(at)),
        **{seat: (each.then(_swept) for each in _in_play(at, seat)) for seat in SEATS},
        "hands": _hands(at),
        "energy": _energy(at),
    }


def _row(at: Position) -> _Dials:
    places = [card for card in CARDS if CARDS[card].is_a("location")]
    menu = {f"piece:{seat}:{card}": f"{seat} {name_of(card)}" for seat in SEATS for card in places}
    return slots(at, "row", choices=menu)


def _in_play(at: Position, seat: str) -> _Dials:
    for host, types in _hosts(at, seat).items():
        menu = {card: name for card, name in _ALL.items() if CARDS[card].is_a(*types)}
        for each in slots(at, seat, host, choices=menu):
            about = ("own-side" if host == SIDE else host, each.about[-1], seat)
            yield replace(each, name="in_play", about=about)


def _hosts(at: Position, seat: str) -> dict[str, Sequence[str]]:
    """Wherever a seat can put a card, with the types that are on offer there."""
    row = (card_called(owner_and_rest(each)[1]) for each in at.row)
    own = (card_called(name) for group in vars(at)[seat].values() for name in group)
    hosts: dict[str, Sequence[str]] = {}
    copies = Counter[str]()
    for card in (*row, *(each for each in own if each.is_a(*FORCES))):
        copies[card.id] += 1
        types = (*FORCES, "weapon", "asset", *["location"] * card.is_a("location"))
        hosts[piece_id(seat, card.id, copies[card.id])] = types
    return {**hosts, SIDE: ("asset",)}


def _swept(at: Position) -> Position:
    """A card that is taken away takes along all that was on it."""
    hosts = {seat: _hosts(at, seat) for seat in SEATS}
    known = {host for each in hosts.values() for host in each}
    swept = replace(at, inverted=tuple(each for each in at.inverted if each in known))
    for seat in SEATS:
        groups = {host: cards for host, cards in vars(at)[seat].items() if host in hosts[seat]}
        swept = altered(swept, (seat,), groups)
    return at if swept == at else _swept(swept)


def _hands(at: Position) -> _Dials:
    for seat in SEATS:
        hands = {**(vars(at)[HAND] or {}), seat: tuple(_one_by_one(_pile(at, HAND, seat)))}
        yield from slots(replace(at, hand=hands), HAND, seat, choices={"any-card": 1} | _ALL)


def _energy(at: Position) -> _Dials:
    def resized(pile: str, seat: str, size: int) -> Position:
        cards = _brief((*_pile(at, pile, seat), *[None] * size)[:size])
        return altered(at, (pile,), {**(vars(at)[pile] or {}), seat: cards})

    for pile in (ACTIVE, USED, LOST):
        for seat in SEATS:
            size, turn = len(_pile(at, pile, seat)), partial(resized, pile, seat)
            yield Dial("pile", (seat, pile), size, range(DECK_CARDS + 1), turn)


def _pile(at: Position, pile: str, seat: str) -> Slots:
    return slots_of((vars(at)[pile] or {}).get(seat, ()))


def _one_by_one(cards: Iterable[str | None]) -> Iterator[str | int]:
    return (name_of(card) if card else 1 for card in cards)


def _brief(cards: Slots) -> int | tuple[str | int, ...]:
    """With a number for each run of unknown cards."""
    if not any(cards):
        return len(cards)
    runs = ((is_known, list(run)) for is_known, run in groupby(cards, bool))
    return tuple(
        each for known, run in runs for each in (_one_by_one(run) if known else [len(run)])
    )


_PLAIN = Position(row=("south spaceport", "south foundry"), active=dict.fromkeys(SEATS, 6))
EDITOR = Editor(Game, _PLAIN, describe, panels)
