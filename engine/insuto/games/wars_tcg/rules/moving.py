"""The four kinds of movement, and Transport."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import ClassVar

from insuto.core import Refusal, Rule, Value, compound, unconfirmed
from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.rules.actions import Action, phase_objection
from insuto.games.wars_tcg.rules.decisions import DONE, PlayerDecision
from insuto.games.wars_tcg.rules.deploying import boarding_objection, tell_load
from insuto.games.wars_tcg.rules.in_play import CARD_TEXT, FORCES, change, place_of, whereabouts
from insuto.games.wars_tcg.rules.locations import are_adjacent
from insuto.games.wars_tcg.rules.text.in_force import entries, forbidder, has_status
from insuto.games.wars_tcg.rules.text.running import announce
from insuto.games.wars_tcg.state import Happening, Pending, Piece, State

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


def _journey(state: State, kind: str, piece: Piece, to: Piece) -> Happening:
    return Happening(kind, piece.owner, whereabouts(state, to), piece, whereabouts(state, piece))


def _immobility(state: State, piece: Piece) -> Refusal | None:
    is_stuck = has_status(state, piece, "immobile")
    return CARD_TEXT.refuse("immobile", piece=piece.id) if is_stuck else None


def hindrance(state: State, piece: Piece, to: Piece) -> Refusal | None:
    """What card text has against a move, however it comes about."""
    if card := forbidder(state, _journey(state, "move", piece, to)):
        return CARD_TEXT.refuse("forbidden", card=card, action=compound("moving", piece.id))
    return _immobility(state, piece)


def can_stand(state: State, piece: Piece, to: Piece) -> bool:
    """Whether card text could move it there."""
    shapes = ("sector",) if piece.face.is_a("ship") else ("site", "ship")
    return to.id != piece.on and to.face.is_a(*shapes) and not _room_objection(state, piece, to)


def _arrive(state: State, piece: Piece, to: Piece) -> Happening:
    arrival = _journey(state, "arrive", piece, to)
    change(state, piece.id, on=to.id)
    if to.face.is_a("ship"):
        tell_load(state, piece, to)
    return arrival


def relocate(state: State, piece: Piece, to: Piece, rule: Rule) -> None:
    state.tell(rule, "moved", piece=piece.id, origin=str(piece.on), to=to.id)
    arrival = _arrive(state, piece, to)
    state.then(TakeAlong(piece.owner, piece.id, str(piece.on), piece.face.transport))
    announce(state, arrival)


def _own_forces(state: State, seat: str) -> list[str]:
    own = (piece for piece in state.pieces.values() if piece.owner == seat)
    return [piece.id for piece in own if piece.face.is_a(*FORCES)]


@dataclass(frozen=True)
class Move(Action):
    verb: ClassVar[str] = "moving"
    phases: ClassVar[tuple[str, ...]] = ("deploy", "move")
    can_be_answered: ClassVar[bool] = False
    price_rule: ClassVar[Rule] = MOVING

    @classmethod
    def sources(cls, state: State, seat: str) -> list[str]:
        return [*_own_forces(state, seat), *state.row]

    def objection(self, state: State) -> Refusal | None:
        is_early = state.phase == "deploy" and entries(state, v.EarlyMoves)
        if not is_early and (refusal := phase_objection(state, "move")):
            return refusal
        if self.source in state.row:
            return MOVING.refuse("mover-first", place=self.source)
        return _immobility(state, state.pieces[self.source])

    def targets(self, state: State) -> tuple[str, ...]:
        return (*state.row, *(each.id for each in state.pieces.values() if each.face.is_a("ship")))

    def target_objection(self, state: State, target: str) -> Refusal | None:
        return move_objection(state, state.pieces[self.source], state.pieces[target])

    def lack_of_targets(self, state: State) -> Refusal:
        is_ship = state.pieces[self.source].face.is_a("ship")
        if is_ship:
            return SECTOR_TO_SECTOR.refuse("no-other-sector", piece=self.source)
        return SITE_TO_SITE.refuse("nowhere-to-go", piece=self.source)

    def happening(self, state: State) -> Happening:
        return _journey(state, "move", state.pieces[self.source], state.pieces[self.target])

    def price(self, state: State) -> int:
        return MOVE_COST

    def complete_costs(self, state: State) -> None:
        announce(state, self.happening(state))

    def take_effect(self, state: State, pending: Pending) -> None:
        piece, to = state.pieces[self.source], state.pieces[self.target]
        relocate(state, piece, to, kind_of_move(state, state.pieces[str(piece.on)], to) or MOVING)


@dataclass(frozen=True)
class TakeAlong(PlayerDecision[str]):
    """Characters go with a vehicle, and fighters with a ship."""

    prompt: ClassVar[str] = "take-along"
    carrier: str
    origin: str
    left: int

    def is_needed(self, state: State) -> bool:
        if not self.left or self.carrier not in state.pieces:
            return False
        return any(each != DONE for each in self.options(state))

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
        to = state.pieces[str(carrier.on)]
        return hindrance(state, friend, to) or _room_objection(state, friend, to)

    def resolve(self, state: State, choice: str) -> None:
        if choice != DONE:
            left = self.left - 1
            state.tell(TRANSPORT, "taken-along", piece=choice, carrier=self.carrier, left=left)
            to = state.pieces[str(state.pieces[self.carrier].on)]
            arrival = _arrive(state, state.pieces[choice], to)
            state.then(replace(self, left=left))
            announce(state, arrival)
