"""What an example can ask of a game. Cards come back by the names that it gives them."""

from collections.abc import Iterable
from typing import NamedTuple

from insuto.core import Table, look_up
from insuto.games.wars_tcg.catalogue import name_of
from insuto.games.wars_tcg.naming import piece_called
from insuto.games.wars_tcg.rules.battle import casualties
from insuto.games.wars_tcg.rules.energy import ENERGY_PILES, energy
from insuto.games.wars_tcg.rules.in_play import beneath, controls
from insuto.games.wars_tcg.rules.locations import icons, is_battleground, support
from insuto.games.wars_tcg.rules.piles import cards_in, stack_on
from insuto.games.wars_tcg.rules.strength import Figures, battle_destiny, figures, immunity
from insuto.games.wars_tcg.rules.turn import generation
from insuto.games.wars_tcg.slots import card_in
from insuto.games.wars_tcg.state import HAND, LOST, REMOVED, SEATS, Piece, State


class Piles(NamedTuple):
    reserve: int
    active: int
    used: int


class Readings(Table[State]):
    def energy(self, seat: str) -> int:
        return energy(self.state, self._seat(seat))

    def piles(self, seat: str) -> Piles:
        return Piles(*(len(self.pile(seat, name)) for name in ENERGY_PILES))

    def pile(self, seat: str, name: str) -> list[str | None]:
        """From the top down, with None for a card that has not been seen."""
        return _cards(look_up("pile", name, {REMOVED: ()} | self.state.piles[self._seat(seat)]))

    def stacked(self, asset: str) -> list[str | None]:
        pile = stack_on(self._piece(asset).id)
        return [card for seat in SEATS for card in _cards(cards_in(self.state, seat, pile))]

    def hand(self, seat: str) -> list[str | None]:
        return self.pile(seat, HAND)

    def lost(self, seat: str) -> list[str | None]:
        return self.pile(seat, LOST)

    def generation(self, seat: str) -> int:
        return generation(self.state, self._seat(seat))

    def support(self, seat: str, faction: str) -> int:
        return support(self.state, self._seat(seat), faction)

    def icons(self, seat: str, place: str) -> int:
        return icons(self.state, self._seat(seat), self._piece(place).id)

    def is_battleground(self, place: str) -> bool:
        return is_battleground(self.state, self._piece(place).id)

    def is_immune(self, piece: str) -> bool:
        """To attrition."""
        return immunity(self.state, self._piece(piece)) is not None

    def controller(self, place: str) -> str | None:
        there = self._piece(place).id
        return next((seat for seat in SEATS if controls(self.state, seat, there)), None)

    def cards(self, host: str) -> list[str]:
        """What is at a location, aboard a ship or beneath a card, in the order played."""
        return _names(beneath(self.state, self._piece(host).id))

    def where(self, piece: str) -> str | None:
        """What a card is at, aboard or beneath."""
        host = self._piece(piece).on
        return host and name_of(self.state.pieces[host].card)

    def figures(self, piece: str) -> Figures:
        return figures(self.state, self._piece(piece))

    def told(self, kind: str, value: str) -> list[object]:
        """One value of each event or refusal of a kind so far, as in `told("power", "total")`."""
        return [each.values[value] for each in self.story() if each.kind == kind]

    @property
    def row(self) -> list[str]:
        return _names(self.state.pieces[place] for place in self.state.row)

    @property
    def damaged(self) -> list[str]:
        return _names(piece for piece in self.state.pieces.values() if piece.damaged)

    @property
    def phase(self) -> str:
        return self.state.phase

    @property
    def step(self) -> str | None:
        """Of the battle, if one is being fought."""
        return self.state.battle.step if self.state.battle else None

    def battle_destiny(self, seat: str) -> int:
        """In the battle being fought."""
        return battle_destiny(self.state, self._seat(seat))

    def casualties(self, seat: str) -> int:
        """In the battle being fought."""
        return casualties(self.state, self._seat(seat))

    @property
    def to_play(self) -> str:
        return self.state.to_play

    @property
    def turn(self) -> int:
        return self.state.turn

    @property
    def winner(self) -> str | None:
        return next(iter(self.winners), None)

    def _seat(self, seat: str) -> str:
        look_up("player", seat, self.state.piles)
        return seat

    def _piece(self, text: str, seat: str | None = None) -> Piece:
        near = seat or (self.actor if self.actor in SEATS else None) or self.to_play
        return piece_called(self.state.pieces, text, near)


def _cards(slots: Iterable[str | None]) -> list[str | None]:
    return [card and name_of(card) for card in map(card_in, slots)]


def _names(pieces: Iterable[Piece]) -> list[str]:
    return [name_of(piece.card) for piece in pieces]
