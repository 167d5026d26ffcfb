def entering_takes_exactly_one_die(move):
    for group in move.told("group-formed"):
        if move.choice in move.before.buildings:
            yield len(group.dice) == 1


def rolled_dice_stay_where_they_are(move):
    if move.told("citizen-enters") and not move.told("round-ends"):
        yield move.after.dice == move.before.dice


def a_gap_saves_everyone(move):
    for entry in move.told("citizen-enters"):
        row = _ROWS[entry.building][entry.value - 1]
        if any(move.before.buildings[entry.building][space] is None for space in row):
            yield not move.told("pushed-out")


def expelled_citizens_go_home(move):
    if move.told("round-ends") and move.choice == "pass":
        lying = [owner for owners in move.before.lying.values() for owner in owners]
        for seat, player in move.before.players.items():
            yield move.after.players[seat].supply == player.supply + lying.count(seat)
        yield not any(move.after.lying.values())


def nobody_is_expelled_twice(move):
    for expelled in move.told("citizen-lies"):
        if move.choice != f"lying:{expelled.building}" or expelled.owner != move.actor:
            yield expelled.owner not in move.before.lying[expelled.building]


# The spaces of the row that each die value enters.
_ROWS = {
    "palace": [[0], [1], [2], [3], [4], [5]],
    "bishopric": [[0, 1, 2], [3, 4, 5]] * 3,
    "city_hall": [[0, 1], [2, 3], [4, 5], [4, 5], [2, 3], [0, 1]],
}
