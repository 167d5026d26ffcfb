"""Cards in play: where they are, and how they arrive."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from typing import Any

from insuto.core import Rule, compound
from insuto.games.wars_tcg.catalogue import CARDS
from insuto.games.wars_tcg.rules.returning import start_afresh
from insuto.games.wars_tcg.state import Piece, State, opponent

CARD_TEXT = Rule("card-text")

FORCES = ("unit", "ship")
"""What holds a location, and fights for it."""


def piece_id(seat: str, card: str, copy: int) -> str:
    """Further copies are numbered. Both players use a location, so its id names neither."""
    numbered = card if copy == 1 else compound("copy", copy, card)
    if CARDS[card].is_a("location"):
        return compound("place", numbered)
    return compound("piece", seat, numbered)


def new_piece(state: State, seat: str, card: str, on: str | None) -> Piece:
    ids = (piece_id(seat, card, copy) for copy in count(1))
    return Piece(next(each for each in ids if each not in state.pieces), card, seat, on)


def enter(state: State, seat: str, card: str, on: str | None = None) -> Piece:
    piece = new_piece(state, seat, card, on)
    start_afresh(state, piece.id)
    state.pieces = state.pieces.put(piece.id, piece)
    return piece


def change(state: State, piece: str, **changes: Any) -> None:
    state.pieces = state.pieces.put(piece, replace(state.pieces[piece], **changes))


def beneath(state: State, host: str) -> list[Piece]:
    """What is directly at a location, aboard a ship or beneath a card."""
    return [piece for piece in state.pieces.values() if piece.on == host]


def within(state: State, host: str) -> Iterator[Piece]:
    """The same, and all that is beneath those in turn."""
    for piece in beneath(state, host):
        yield piece
        yield from within(state, piece.id)


def place_of(state: State, piece: Piece) -> Piece:
    """The location that a piece is at, however deep it lies."""
    return place_of(state, state.pieces[piece.on]) if piece.on else piece


def whereabouts(state: State, piece: Piece) -> str:
    """The location that a card is at, or last was at. Empty on a player's side, or out of play."""
    while piece.on in state.pieces:
        piece = state.pieces[str(piece.on)]
    return piece.id if piece.id in state.row else ""


def is_within(state: State, piece: Piece, host: str) -> bool:
    return piece.on == host or (
        bool(piece.on) and is_within(state, state.pieces[str(piece.on)], host)
    )


def is_in_play(state: State, card: str) -> bool:
    return any(each.card == card for each in state.pieces.values())


def forces(state: State, seat: str, place: str) -> list[Piece]:
    """A player's units at a site, or ships at a sector. Passengers are not among them."""
    return [
        each for each in beneath(state, place) if each.owner == seat and each.face.is_a(*FORCES)
    ]


def controls(state: State, seat: str, place: str) -> bool:
    return bool(forces(state, seat, place)) and not forces(state, opponent(seat), place)


def is_contested(state: State, place: str) -> bool:
    return all(forces(state, seat, place) for seat in state.seats)


def is_battle_at(state: State, place: str) -> bool:
    return state.battle is not None and state.battle.place == place
