"""Movement."""

from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.rules.moving import MOVE_COST
from insuto.games.wars_tcg.rules.text.in_force import entries


def _moves(move, rule):
    """Where from and where to."""
    pieces = move.before.pieces
    return [(pieces[it.origin], pieces[it.to]) for it in move.told("moved") if it.rule == rule]


def every_move_is_paid_for(move):
    if any(each.rule not in ("card-text", "replacing") for each in move.told("moved")):
        phases = ("deploy", "move") if entries(move.before, v.EarlyMoves) else ("move",)
        yield move.before.phase in phases
        if not entries(move.before, v.Costs, "move"):
            yield [paid.amount for paid in move.told("paid")] == [MOVE_COST]


def units_walk_only_next_door(move):
    for origin, to in _moves(move, "site-to-site"):
        steps = move.before.row.index(to.id) - move.before.row.index(origin.id)
        yield abs(steps) == 1 and origin.face.region == to.face.region


def ships_reach_any_sector(move):
    for origin, _ in _moves(move, "sector-to-sector"):
        sectors = {
            place for place in move.before.row if move.before.pieces[place].face.is_a("sector")
        }
        if move.before.phase == "move":  # Text can close a sector at other times.
            yield set(move.options) == sectors - {origin.id}


def units_board_their_own_ships_overhead(move):
    for ends in _moves(move, "boarding"):
        site, ship = ends if ends[0].face.is_a("site") else ends[::-1]
        yield ship.owner == move.actor
        yield move.before.pieces[ship.on].face.region == site.face.region


def passengers_cross_within_a_sector(move):
    for origin, to in _moves(move, "changing-ships"):
        yield (to.owner, to.on) == (origin.owner, origin.on)
