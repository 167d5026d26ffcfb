"""Keywords."""


def transports_take_their_own_kind(move):
    for taken in move.told("taken-along"):
        carrier, rider = (move.before.pieces[each] for each in (taken.carrier, taken.piece))
        yield rider.face.is_a("fighter" if carrier.face.is_a("ship") else "character")
        if arrived := move.after.pieces.get(rider.id):  # Text may strike it as it arrives.
            yield (arrived.owner, arrived.on) == (carrier.owner, carrier.on)


def a_captain_shields_all_aboard(move):
    if move.prompt == "attrition":
        pieces = move.before.pieces.values()
        for ship in (piece for piece in pieces if piece.face.captain):
            aboard = {piece.id: piece.card for piece in pieces if piece.on == ship.id}
            if ship.face.captain in aboard.values():
                yield not {ship.id, *aboard} & set(move.options)
