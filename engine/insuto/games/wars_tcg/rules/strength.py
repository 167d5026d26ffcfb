"""A card's figures as they stand, with its pilots, its captain and other cards' text."""

from typing import NamedTuple

from insuto.core import Rule
from insuto.games.wars_tcg.rules.in_play import FORCES, beneath, within
from insuto.games.wars_tcg.state import Piece, State

PILOTING = Rule("piloting")
CAPTAIN = Rule("captain")
IMMUNITY = Rule("immunity")


class Figures(NamedTuple):
    power: int
    tactics: int
    defense: int


def piloting(state: State, piece: Piece) -> int:
    return sum(each.face.piloting for each in beneath(state, piece.id))


def figures(state: State, piece: Piece) -> Figures:
    face, pilots = piece.face, piloting(state, piece)
    protection = sum(each.face.bonus.defense for each in beneath(state, piece.id))
    return Figures(
        face.power + pilots + piece.boost, face.tactics + pilots, face.defense + protection
    )


def immunity(state: State, piece: Piece) -> Rule | None:
    """The rule that makes a unit or ship immune to attrition, if any does."""
    if piece.face.immune:
        return IMMUNITY
    ship = piece if piece.face.is_a("ship") else state.pieces[str(piece.on)]
    aboard = (each.card for each in beneath(state, ship.id))
    return CAPTAIN if ship.face.captain in aboard else None


def combatants(state: State, seat: str) -> list[Piece]:
    """A player's units and ships in the battle, passengers included."""
    there = within(state, state.battle.place) if state.battle else ()
    return [each for each in there if each.owner == seat and each.face.is_a(*FORCES)]
