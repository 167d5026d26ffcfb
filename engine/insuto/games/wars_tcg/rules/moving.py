"""The four kinds of movement, and Transport."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import ClassVar

from insuto.core import Refusal, Rule, Value, unconfirmed
from insuto.games.wars_tcg.rules.actions import DONE, Action, PlayerDecision, phase_objection
from insuto.games.wars_tcg.rules.deploying import boarding_objection, tell_load
from insuto.games.wars_tcg.rules.energy import pay, price_objection
from insuto.games.wars_tcg.rules.in_play import FORCES, change, place_of
from insuto.games.wars_tcg.rules.locations import are_adjacent
from insuto.games.wars_tcg.state import Piece, State

MOVING = unconfirmed("moving")
SITE_TO_SITE = unconfirmed("site-to-site")
SECTOR_TO_SECTOR = unconfirmed("sector-to-sector")
BOARDING = unconfirmed("boarding")
CHANGING_SHIPS = unconfirmed("changing-ships")
TRANSPORT = Rule("transport")

MOVE_COST = 1

_KINDS = {
    ("site", "site"): SITE_TO_SITE,
    ("sector", "sector"): SECTOR_TO_SECTOR,
    ("site", "ship"): BOARDING,
    ("ship", "site"): BOARDING,
    ("ship", "ship"): CHANGING_SHIPS,
}


def kind_of_move(state: State, origin: Piece, to: Piece) -> Rule | None:
    start, end = (
        each.face.subtype if each.id in state.row else each.face.type for each in (origin, to)
    )
    return None if origin == to else _KINDS.get((start, end))


def move_objection(state: State, piece: Piece, to: Piece) -> Refusal | None:
    origin = state.pieces[str(piece.on)]
    if (kind := kind_of_move(state, origin, to)) is None:
        return _no_such_move(piece, origin, to)
    here, there = place_of(state, origin), place_of(state, to)
    if kind is SITE_TO_SITE and not are_adjacent(state, here, there):
        return kind.refuse("not-adjacent", origin=here.id, place=there.id)
    if kind is BOARDING and here.face.region != there.face.region:
        return kind.refuse("not-related", origin=here.id, place=there.id)
    if kind is CHANGING_SHIPS and here != there:
        return kind.refuse("not-same-sector", origin=origin.id, ship=to.id)
    return _room_objection(state, piece, to)


def _no_such_move(piece: Piece, origin: Piece, to: Piece) -> Refusal:
    if origin == to:
        return MOVING.refuse("already-there", piece=piece.id, place=to.id)
    if piece.face.is_a("ship"):
        return SECTOR_TO_SECTOR.refuse("ships-stay-in-space", piece=piece.id, place=to.id)
    return BOARDING.refuse("units-need-a-ship", piece=piece.id, place=to.id)


def _room_objection(state: State, piece: Piece, to: Piece) -> Refusal | None:
    return boarding_objection(state, piece.owner, piece.face, to) if to.face.is_a("ship") else None


def _arrive(state: State, piece: Piece, to: Piece) -> None:
    change(state, piece.id, on=to.id)
    if to.face.is_a("ship"):
        tell_load(state, piece, to)


def _own_forces(state: State, seat: str) -> list[str]:
    own = (piece for piece in state.pieces.values() if piece.owner == seat)
    return [piece.id for piece in own if piece.face.is_a(*FORCES)]


@dataclass(frozen=True)
class Move(Action):
    verb: ClassVar[str] = "moving"

    @classmethod
    def sources(cls, state: State, seat: str) -> list[str]:
        return [*_own_forces(state, seat), *state.row]

    def objection(self, state: State) -> Refusal | None:
        if refusal := phase_objection(state, "move"):
            return refusal
        if self.source in state.row:
            return MOVING.refuse("mover-first", place=self.source)
        return price_objection(state, self.seat, MOVE_COST)

    def targets(self, state: State) -> tuple[str, ...]:
        return (*state.row, *(each.id for each in state.pieces.values() if each.face.is_a("ship")))

    def target_objection(self, state: State, target: str) -> Refusal | None:
        return move_objection(state, state.pieces[self.source], state.pieces[target])

    def lack_of_targets(self, state: State) -> Refusal:
        is_ship = state.pieces[self.source].face.is_a("ship")
        if is_ship:
            return SECTOR_TO_SECTOR.refuse("no-other-sector", piece=self.source)
        return SITE_TO_SITE.refuse("nowhere-to-go", piece=self.source)

    def take_effect(self, state: State) -> None:
        piece, to = state.pieces[self.source], state.pieces[self.target]
        origin = state.pieces[str(piece.on)]
        pay(state, self.seat, MOVE_COST, MOVING)
        kind = kind_of_move(state, origin, to) or MOVING
        state.tell(kind, "moved", piece=piece.id, origin=origin.id, to=to.id)
        _arrive(state, piece, to)
        state.then(TakeAlong(self.seat, piece.id, origin.id, piece.face.transport))


@dataclass(frozen=True)
class TakeAlong(PlayerDecision[str]):
    """Characters go with a vehicle, and fighters with a ship."""

    prompt: ClassVar[str] = "take-along"
    carrier: str
    origin: str
    left: int

    def is_needed(self, state: State) -> bool:
        return bool(self.left) and any(each != DONE for each in self.options(state))

    def values(self, state: State) -> Mapping[str, Value]:
        return {"piece": self.carrier, "left": self.left}

    def choices(self, state: State) -> tuple[str, ...]:
        return (*_own_forces(state, self.seat), DONE)

    def objection(self, state: State, choice: str) -> Refusal | None:
        if choice == DONE:
            return None
        friend, carrier = state.pieces[choice], state.pieces[self.carrier]
        wanted = "fighter" if carrier.face.is_a("ship") else "character"
        if not friend.face.is_a(wanted):
            return TRANSPORT.refuse("cannot-go-along", piece=friend.id, carrier=carrier.id)
        if friend.on != self.origin:
            return TRANSPORT.refuse("started-elsewhere", piece=friend.id, origin=self.origin)
        return _room_objection(state, friend, state.pieces[str(carrier.on)])

    def resolve(self, state: State, choice: str) -> None:
        if choice != DONE:
            left = self.left - 1
            state.tell(TRANSPORT, "taken-along", piece=choice, carrier=self.carrier, left=left)
            _arrive(state, state.pieces[choice], state.pieces[str(state.pieces[self.carrier].on)])
            state.then(replace(self, left=left))
