"""Control and drains."""


def drains_are_unopposed(move):
    for drain in move.told("drain-begun"):
        there = (piece for piece in move.before.pieces.values() if piece.on == drain.place)
        yield {piece.owner for piece in there if piece.face.is_a("unit", "ship")} == {drain.seat}


def drains_are_free(move):
    if move.told("drain-begun"):
        yield not move.told("paid")


def a_drain_takes_their_icons(move):
    for drain in move.told("drained"):
        place, pieces = move.before.pieces[drain.place], move.before.pieces.values()
        icons = place.face.own_icons if place.owner == drain.seat else place.face.opponent_icons
        icons += sum(p.face.own_icons for p in pieces if (p.on, p.owner) == (place.id, drain.seat))
        added = sum(raised.bonus for raised in move.told("drain-raised"))
        added -= sum(lowered.bonus for lowered in move.told("drain-lowered"))
        asked = move.after.decision
        yield icons + added == (asked.left if asked.prompt == "lose" else 0)


def one_drain_at_each_location(move):
    for drain in move.told("drain-begun"):
        yield (drain.seat, f"draining:{drain.place}") not in move.before.this_turn
