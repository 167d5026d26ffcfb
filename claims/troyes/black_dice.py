def every_symbol_brings_a_black_die(move):
    if move.told("black-die-rolled") and move.told("faces-die"):
        state, rolled = move.after, len(move.after.black_dice)
        in_the_row = sum(state.cards.event(each.card).black_dice for each in state.row)
        # One that has left the row may have struck first.
        has_left = set(state.events_drawn) - {each.card for each in state.row}
        yield rolled >= in_the_row if has_left else rolled == in_the_row


def no_round_is_free_of_black_dice(move):
    if move.told("event-turned-up") and move.after.decision.prompt != "turn-up-event":
        yield any(each.dice > 0 for each in move.told("black-dice-added"))


def the_highest_black_die_goes_first(move):
    if move.told("countered") or move.told("gave-way"):
        highest = max(move.before.black_dice)
        yield move.after.black_dice.count(highest) < move.before.black_dice.count(highest)


def the_start_player_acts_first(move):
    if (move.told("countered") or move.told("gave-way")) and not move.after.black_dice:
        turn = move.after.decision
        if not move.told("dice-ran-out"):
            yield turn.prompt == "turn" and turn.seat == move.before.start_player


def no_help_against_black_dice(move):
    if move.prompt == "defend" and move.choice.startswith(("die:", "cube:")):
        yield move.choice.startswith(f"die:{move.actor}:")


def whoever_can_counter_must(move):
    for loss in move.told("gave-way"):
        own = [die for die in move.before.dice if die.district == loss.seat]
        yield sum(die.value * (2 if die.colour == "red" else 1) for die in own) < loss.value


def giving_way_earns_no_influence(move):
    for loss in move.told("gave-way"):
        yield move.after.players[loss.seat].influence == move.before.players[loss.seat].influence
