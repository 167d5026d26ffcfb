def an_action_fights_only_one_event(move):
    if move.told("group-formed") and (placed := move.told("cubes-placed")):
        yield [each.card for each in placed] == [move.choice]


def each_cube_earns_influence(move):
    for placed in move.told("cubes-placed"):
        if placed.seat != "neutral":
            gains = [(each.seat, each.amount) for each in move.told("influence-gained")]
            yield gains == [(placed.seat, placed.cubes)]


def the_last_cube_earns_nothing_extra(move):
    """Whoever places it, the rewards come to no more than the card shows, and follow the cubes."""
    for card, cubes in _countered(move):
        scores = {e.seat: e.amount for e in move.told("vp-gained") if e.rule == "event-rewards"}
        yield sum(scores.values()) <= card.first_vp + card.second_vp
        for rival in set(cubes) - {"neutral"}:
            if cubes.count(rival) >= cubes.count(cubes[-1]):
                yield scores.get(rival, 0) >= scores.get(cubes[-1], 0)


def most_cubes_keeps_the_card(move):
    for card, cubes in _countered(move):
        most = max(map(cubes.count, cubes))
        leader = next(owner for owner in cubes if cubes.count(owner) == most)
        if leader != "neutral" and card.id != "marauding":
            yield card.id in move.after.players[leader].events_won


def nobody_keeps_marauding(move):
    if any(each.card == "marauding" for each in move.told("event-countered")):
        yield (move.after.row[0].card, move.after.row[0].cubes) == ("marauding", ())
        yield all("marauding" not in player.events_won for player in move.after.players.values())


def _countered(move):
    """Each event countered, with all its cubes in the order placed."""
    for countered in move.told("event-countered"):
        cubes = [
            cube for each in move.before.row if each.card == countered.card for cube in each.cubes
        ]
        for placed in move.told("cubes-placed"):
            if placed.card == countered.card:
                cubes += [placed.seat] * placed.cubes
        yield move.before.cards.event(countered.card), cubes
