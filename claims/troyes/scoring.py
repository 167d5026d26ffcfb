def more_cubes_on_an_event_add_nothing(move):
    for gain in move.told("vp-gained"):
        if gain.rule == "open-events":
            yield gain.amount == len([each for each in move.after.row if gain.seat in each.cubes])


def everyone_scores_every_character(move):
    if move.told("game-ends"):
        dealt = [name for player in move.after.players.values() for name in player.characters]
        yield sorted(each.character for each in move.told("character-shown")) == sorted(dealt)
        counted = [each.seat for each in move.told("counted") if each.rule == "character-ladders"]
        yield sorted(counted) == sorted(move.after.seats * len(dealt))


def vp_never_fall_below_zero(move):
    for loss in move.told("vp-lost"):
        yield move.after.players[loss.seat].vp >= 0


def the_most_vp_wins(move):
    if move.told("game-ends"):
        best = max(player.vp for player in move.after.players.values())
        for seat, player in move.after.players.items():
            yield (seat in move.after.outcome.winners) == (player.vp == best)
