"""Control and drains."""

from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.rules.text.in_force import change_to, entries


def drains_are_unopposed(move):
    for drain in move.told("drain-begun"):
        there = (piece for piece in move.before.pieces.values() if piece.on == drain.place)
        yield {piece.owner for piece in there if piece.face.is_a("unit", "ship")} == {drain.seat}


def drains_are_free(move):
    if move.told("drain-begun") and not entries(move.before, v.Surcharge, "drain"):
        yield not move.told("paid")


def a_drain_takes_their_icons(move):
    for drain in move.told("drained"):
        state, place = move.before, move.before.pieces[drain.place]
        camps = (p for p in state.pieces.values() if (p.on, p.owner) == (place.id, drain.seat))
        icons = place.face.own_icons if place.owner == drain.seat else place.face.opponent_icons
        icons += sum(camp.face.own_icons for camp in camps)
        if not move.told("changed"):  # Text has not just added icons.
            yield drain.amount == icons + change_to(state, "energy_icons", drain.seat, place.id)
        if not entries(state, v.When, "drain"):  # Such text acts before the loss.
            added = sum(raised.bonus for raised in move.told("drain-raised"))
            added -= sum(lowered.bonus for lowered in move.told("drain-lowered"))
            asked = move.after.decision
            yield max(drain.amount + added, 0) == (asked.left if asked.prompt == "lose" else 0)


def one_drain_at_each_location(move):
    for drain in move.told("drain-begun"):
        yield (drain.seat, f"draining:{drain.place}") not in move.before.this_turn
