"""A card's figures as they stand, with its pilots, its captain and other cards' text."""

from typing import NamedTuple

from insuto.core import Rule, unconfirmed
from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.rules.in_play import FORCES, beneath, forces, is_battle_at, within
from insuto.games.wars_tcg.rules.text.in_force import change_to, entries, has_status
from insuto.games.wars_tcg.rules.text.meaning import includes
from insuto.games.wars_tcg.state import Piece, State

PILOTING = Rule("piloting")
CAPTAIN = Rule("captain")
IMMUNITY = Rule("immunity")
CANNOT_BE_DAMAGED = unconfirmed("cannot-be-damaged")

_SWITCHED = {"tactics": "defense", "defense": "tactics"}
_being_reckoned: set[int] = set()
"""A bonus that depends on figures does not count towards those figures, or it would never end."""


class Figures(NamedTuple):
    power: int
    tactics: int
    defense: int


def _from_text(state: State, piece: Piece, name: str) -> int:
    total = 0
    for each in entries(state, v.Gets):
        by = getattr(each.ability, name)
        if by and id(each) not in _being_reckoned:
            _being_reckoned.add(id(each))
            try:
                if includes(each.ability.card, state, each.scope, piece) and each.is_on(state):
                    total += by * each.times(state)
            finally:
                _being_reckoned.remove(id(each))
    return total


def figure(state: State, piece: Piece, name: str) -> int:
    """Never less than nothing. A card that is not in play has what is printed on it."""
    if piece.pile or piece.id not in state.pieces or name in ("cost", "destiny"):
        return int(getattr(piece.face, name))
    if name in _SWITCHED and has_status(state, piece, "switched"):
        name = _SWITCHED[name]
    pilots = piloting(state, piece) if name in ("power", "tactics") else 0
    return max(int(getattr(piece.face, name)) + pilots + _from_text(state, piece, name), 0)


def piloting(state: State, piece: Piece) -> int:
    aboard = beneath(state, piece.id) if piece.face.type == "ship" else ()
    return sum(figure(state, each, "piloting") for each in aboard if each.face.piloting)


def quickdraw(state: State, piece: Piece) -> int:
    return piece.face.quickdraw or int(has_status(state, piece, "quick"))


def figures(state: State, piece: Piece) -> Figures:
    return Figures(*(figure(state, piece, name) for name in Figures._fields))


def battle_destiny(state: State, seat: str) -> int:
    if not (battle := state.battle):
        return 0
    revealed = battle.destiny.get(seat, 0)
    return max(revealed + change_to(state, "battle_destiny", seat, battle.place), 0)


def power_of_cards(state: State, seat: str, place: str) -> int:
    """A player's total power there, but for battle destiny."""
    counted = (e for e in forces(state, seat, place) if not has_status(state, e, "powerless"))
    cards = sum(figure(state, each, "power") for each in counted)
    return cards + change_to(state, "total_power", seat, place)


def total_power(state: State, seat: str, place: str) -> int:
    destiny = battle_destiny(state, seat) if is_battle_at(state, place) else 0
    return max(power_of_cards(state, seat, place) + destiny, 0)


def total_tactics(state: State, seat: str, place: str) -> int:
    counted = forces(state, seat, place)
    if is_battle_at(state, place):
        counted = [each for each in counted if not has_status(state, each, "tactless")]
    cards = sum(figure(state, each, "tactics") for each in counted)
    return max(cards + change_to(state, "total_tactics", seat, place), 0)


def immunity(state: State, piece: Piece) -> Rule | None:
    """The rule that makes a unit or ship immune to attrition, if any does."""
    if has_status(state, piece, "immune"):
        return IMMUNITY
    ship = piece if piece.face.is_a("ship") else state.pieces[str(piece.on)]
    aboard = (each.card for each in beneath(state, ship.id))
    return CAPTAIN if ship.face.captain in aboard else None


def combatants(state: State, seat: str) -> list[Piece]:
    """A player's units and ships in the battle, passengers included."""
    there = within(state, state.battle.place) if state.battle else ()
    return [each for each in there if each.owner == seat and each.face.is_a(*FORCES)]
