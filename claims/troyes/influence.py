def influence_does_not_use_up_the_turn(move):
    for spent in move.told("rerolled") + move.told("turned-over") + move.told("recruited"):
        following = move.after.decision
        yield following.prompt in ("turn", "defend") and following.seat == spent.seat


def influence_never_changes_other_dice(move):
    for change in move.told("rerolled") + move.told("turned-over"):
        yield _others(move.after, change.seat) == _others(move.before, change.seat)
    if move.prompt in ("reroll", "turn-over") and move.choice != "done":
        yield move.choice.removeprefix("back:").startswith(f"die:{move.actor}:")


def never_more_than_twelve_citizens(move):
    for seat in (each.seat for each in move.told("recruited")):
        state = move.after
        tradesmen = (card.tradesmen for card in state.workshops.values())
        places = (*state.buildings.values(), *state.lying.values(), *tradesmen)
        yield state.players[seat].supply + sum(place.count(seat) for place in places) <= 12


def influence_above_the_limit_is_lost(move):
    for gain in move.told("influence-gained"):
        yield move.after.players[gain.seat].influence <= 20


def _others(state, seat):
    return [die for die in state.dice if die.district != seat]
