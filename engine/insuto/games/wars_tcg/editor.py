"""What a reader may change in a position."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby, product

from insuto.core import Dial, Editor, altered, dial, slots
from insuto.games.wars_tcg.cards import Card
from insuto.games.wars_tcg.catalogue import CARDS, card_called, name_of
from insuto.games.wars_tcg.game import Game
from insuto.games.wars_tcg.naming import owner_and_rest
from insuto.games.wars_tcg.position import SIDE, Cards, Position, slots_of
from insuto.games.wars_tcg.rules.decks import DECK_CARDS
from insuto.games.wars_tcg.rules.in_play import FORCES, piece_id
from insuto.games.wars_tcg.rules.turn import PHASES
from insuto.games.wars_tcg.slots import Slots, card_in
from insuto.games.wars_tcg.state import ACTIVE, HAND, LOST, RESERVE, SEATS, USED, Piece, State

_Dials = Iterator[Dial[Position]]
_ALL = {card: name_of(card) for card in CARDS}
_OR_UNKNOWN = {"any-card": 1} | _ALL
_TOP = "reserve_top"


def describe(state: State) -> Position | None:
    if state.phase not in PHASES:
        return None
    pieces = state.pieces
    groups, ids = _groups(state)
    piles = {
        pile: {seat: _brief(cards) for seat in SEATS if (cards := state.piles[seat][pile])}
        for pile in (HAND, ACTIVE, USED, LOST)
    }
    piles[_TOP] = {s: _brief(cards) for s in SEATS if (cards := _known(state.piles[s][RESERVE]))}
    return Position(
        phase=state.phase,
        to_play=state.to_play,
        turn=state.turn,
        row=tuple(f"{pieces[place].owner} {name_of(pieces[place].card)}" for place in state.row),
        inverted=tuple(ids[each.id] for each in pieces.values() if each.inverted),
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
        "hands": _card_by_card(at, HAND),
        "energy": _energy(at),
        "tops": _tops(at),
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
    for piece, card in _bearers(at, seat).items():
        if card.inverted:
            others = tuple(each for each in at.inverted if each != piece)
            turned = at.inverted if piece in at.inverted else (*others, piece)
            each = dial(at, "inverted", choices={"upright": others, "upside-down": turned})
            yield replace(each, about=(piece,))


def _bearers(at: Position, seat: str) -> dict[str, Card]:
    """The locations, and a seat's ships and units, by their ids in play."""
    row = (card_called(owner_and_rest(each)[1]) for each in at.row)
    own = (card_called(name) for group in vars(at)[seat].values() for name in group)
    found, copies = {}, Counter[str]()
    for card in (*row, *(each for each in own if each.is_a(*FORCES))):
        copies[card.id] += 1
        found[piece_id(seat, card.id, copies[card.id])] = card
    return found


def _hosts(at: Position, seat: str) -> dict[str, Sequence[str]]:
    """Wherever a seat can put a card, with the types that are on offer there."""
    hosts: dict[str, Sequence[str]] = {
        piece: (*FORCES, "weapon", "asset", *["location"] * card.is_a("location"))
        for piece, card in _bearers(at, seat).items()
    }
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


def _card_by_card(at: Position, pile: str) -> _Dials:
    for seat in SEATS:
        listed = _with_pile(at, pile, seat, tuple(_one_by_one(_pile(at, pile, seat))))
        yield from slots(listed, pile, seat, choices=_OR_UNKNOWN)


def _energy(at: Position) -> _Dials:
    def resized(pile: str, seat: str, size: int) -> Position:
        return _with_pile(at, pile, seat, _brief((*_pile(at, pile, seat), *[None] * size)[:size]))

    for pile in (ACTIVE, USED, LOST):
        for seat in SEATS:
            size, turn = len(_pile(at, pile, seat)), partial(resized, pile, seat)
            yield Dial("pile", (seat, pile), size, range(DECK_CARDS + 1), turn)


def _tops(at: Position) -> _Dials:
    def topped(pile: str, seat: str, card: str) -> Position:
        top = card if card in CARDS else None
        return _with_pile(at, pile, seat, _brief((top, *_pile(at, pile, seat)[1:])))

    yield from _card_by_card(at, _TOP)
    for pile, seat in product((ACTIVE, USED, LOST), SEATS):
        if cards := _pile(at, pile, seat):
            turn = partial(topped, pile, seat)
            yield Dial("top", (seat, pile), cards[0] or "any-card", [*_OR_UNKNOWN], turn)


def _with_pile(at: Position, pile: str, seat: str, cards: Cards) -> Position:
    return altered(at, (pile,), {**(vars(at)[pile] or {}), seat: cards})


def _pile(at: Position, pile: str, seat: str) -> Slots:
    return slots_of((vars(at)[pile] or {}).get(seat, ()))


def _known(cards: Slots) -> Slots:
    """Down to the last card that has been seen."""
    return cards[: max((n + 1 for n, card in enumerate(cards) if card), default=0)]


def _one_by_one(cards: Iterable[str | None]) -> Iterator[str | int]:
    return (name_of(card) if card else 1 for card in map(card_in, cards))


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
